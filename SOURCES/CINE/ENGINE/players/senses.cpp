#include "CINE/ENGINE/players/senses.h"

#include "CINE/ENGINE/actor.h"
#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/players/slot.h"
#include "CINE/ENGINE/players/spots.h"

static struct {
    bool is_foe[MAX_OBJETS];
    bool is_at_edge[PLAYERS_MAX + 1];
} s_cine_senses;

/* ---- Actors ---- */

void CineSense_ForgetFoes(void) {
    memset(&s_cine_senses, 0, sizeof s_cine_senses);
}

void CineSense_NoteFoe(S32 slot) {
    if (slot > NUM_PINGOUIN && slot < NbObjets)
        s_cine_senses.is_foe[slot] = true;
}

bool CineSense_Fights(S32 slot) {
    enum {
        UNHURTABLE = 51
    };
    const T_OBJET &actor = ListObjet[slot];
    const bool chases = actor.Move == MOVE_FOLLOW && actor.Info3 == NUM_PERSO;
    return (actor.WorkFlags & (OK_HIT | OK_SUPER_HIT)) || ListObjet[NUM_PERSO].HitBy == slot ||
           (actor.Armure < UNHURTABLE && (chases || actor.HitBy == NUM_PERSO));
}

static bool CineSense_IsDoor(const T_OBJET &actor) {
    return (actor.Flags & SPRITE_3D) && (actor.Flags & SPRITE_CLIP);
}

bool CineSense_SeesAll(S32 slot) {
    return s_cine_senses.is_foe[slot] || CineSense_IsDoor(ListObjet[slot]);
}

void CineSense_NoteEdge(int32_t player, bool is_at_edge) {
    s_cine_senses.is_at_edge[player] = is_at_edge;
}

/* One whom the story may have something to do with. */
static bool CineSense_IsCharacter(S32 slot) {
    const T_OBJET &actor = ListObjet[slot];
    const bool has_script = actor.OffsetLife > 0 || (actor.OffsetLife == 0 && *actor.PtrLife != LM_END);
    return (has_script || CineSense_IsDoor(actor)) && !s_cine_senses.is_foe[slot] &&
           !(actor.WorkFlags & OBJ_DEAD) && actor.Obj.Body.Num != -1;
}

static S32 CineSense_NearestCharacter(CinePoint to, S32 reach) {
    S32 nearest = COOP_NONE, least = reach * reach;
    for (S32 slot = NUM_PINGOUIN + 1; slot < NbObjets; slot++) {
        const T_OBJ_3D &body = ListObjet[slot].Obj;
        const S32 dx = body.X - to.x, dz = body.Z - to.z;
        if (abs(dx) < reach && abs(dz) < reach && abs(body.Y - to.y) < reach && dx * dx + dz * dz < least &&
            CineSense_IsCharacter(slot)) {
            nearest = slot;
            least = dx * dx + dz * dz;
        }
    }
    return nearest;
}

/* ---- Places ---- */

CineZonesAt CineSense_Zones(CinePoint feet) {
    const S32 y = SDL_max(feet.y, 0); /* zones stop at sea level */
    CineZonesAt found = {-1, false, false};
    for (const T_ZONE *zone = ListZone; zone < ListZone + NbZones; zone++) {
        if (!ZonePointInBox(feet.x, y, feet.z, zone->X0, zone->Y0, zone->Z0, zone->X1, zone->Y1, zone->Z1))
            continue;
        if (zone->Type == CINE_ZONE_SCENARIO)
            found.scenario = zone->Num;
        found.has_exit = found.has_exit || (zone->Type == CINE_ZONE_EXIT && (zone->Info7 & ZONE_ON));
        found.has_sign = found.has_sign || zone->Type == CINE_ZONE_SIGN;
    }
    return found;
}

/* One number for a scenario zone and a trigger's area together, which is COOP_NONE where there is neither. */
static int32_t CineSense_StoryZone(const CineZonesAt &zones, CinePoint feet) {
    return zones.scenario + (Triggers_AreaAt(feet) + 1) * (INT16_MAX + 2);
}

/* A door that is closing counts as standing where it will stop. */
static bool CineSense_Bars(const T_OBJET &actor, CinePoint feet) {
    enum {
        SHOULDER = 150,
        KNEE = 2 * SIZE_BRICK_Y
    };
    if (!(actor.Flags & SPRITE_3D) || (actor.Flags & (OBJ_CARRIER | PUSHABLE)) || actor.Obj.Body.Num == -1)
        return false;
    const bool closes = (actor.WorkFlags & AUTO_STOP_DOOR) && !actor.DoorWidth;
    const S32 x = feet.x - (closes ? actor.Obj.LastAnimStepX : actor.Obj.X), y = feet.y + KNEE - actor.Obj.Y,
              z = feet.z - (closes ? actor.Obj.LastAnimStepZ : actor.Obj.Z);
    return x + SHOULDER > actor.XMin && x - SHOULDER < actor.XMax && y >= actor.YMin && y <= actor.YMax &&
           z + SHOULDER > actor.ZMin && z - SHOULDER < actor.ZMax;
}

PlaceSense CineSense_Place(CinePoint feet) {
    enum {
        SOLID = 1,
        SHIN = SIZE_BRICK_Y + 1
    };
    const CineZonesAt zones = CineSense_Zones(feet);
    PlaceSense place = {CineSense_StoryZone(zones, feet), zones.has_exit, false, false};
    for (S32 slot = NUM_PINGOUIN + 1; slot < NbObjets && !place.is_shut; slot++)
        place.is_shut = CineSense_Bars(ListObjet[slot], feet);

    Borrowed game;
    game.keep(XMap).keep(YMap).keep(ZMap).keep(PtrDecorsCol).set(NumDecorsCol, -1);
    if (CubeMode == CUBE_INTERIEUR) {
        place.is_shut = place.is_shut || WorldColBrick(feet.x, feet.y + SHIN, feet.z) == SOLID;
        place.has_floor = WorldColBrick(feet.x, feet.y - 1, feet.z) != 0;
    } else if (WorldColBrickDecors(feet.x, feet.y + SHIN, feet.z, feet.x + 1, feet.y + SHIN + 1,
                                   feet.z + 1)) {
        place.is_shut = true;
    }
    return place;
}

/* ---- Players ---- */

U8 CineSense_WeaponFlag(HeroWeapon weapon) {
    static const U8 FLAGS[WEAPON_COUNT] = {FLAG_BALLE_MAGIQUE, FLAG_DART, FLAG_SARBACANE, FLAG_CONQUE,
                                           FLAG_GANT, FLAG_PISTOLASER, FLAG_SABRE};
    return FLAGS[weapon];
}

static Gear CineSense_Gear(const CineHeroGlobals &own) {
    Gear gear = {static_cast<HeroBehaviour>(own.Comportement), WEAPON_BALL};
    for (S32 weapon = 0; weapon < WEAPON_COUNT; weapon++)
        if (CineSense_WeaponFlag(static_cast<HeroWeapon>(weapon)) == own.Weapon)
            gear.weapon = static_cast<HeroWeapon>(weapon);
    return gear;
}

static bool CineSense_Touches(const T_OBJET &actor, const CineHeroGlobals &own, CinePoint at) {
    enum {
        ARM = 1200
    };
    if (actor.ObjCol < NbObjets && actor.ObjCol != actor.CarryBy && CineSense_IsCharacter(actor.ObjCol))
        return (own.LastMyJoy & (I_UP | I_DOWN)) != 0;
    return own.Comportement == C_AGRESSIF && (own.LastMyFire & I_ACTION_M) &&
           CineSense_NearestCharacter(at, ARM) != COOP_NONE;
}

PlayerSense CineSense_Player(int32_t player) {
    const T_OBJET &actor = CineSlot_Actor(player);
    const CineHeroGlobals own = CineSlot_Globals(player);
    const S32 carrier = CineActor_Carrier(actor);
    const bool flies = (own.Comportement == C_PROTOPACK || own.Comportement == C_JETPACK) &&
                       actor.GenAnim == GEN_ANIM_MARCHE;
    const bool is_loose = (actor.WorkFlags & (FALLING | SKATING)) ||
                          ((actor.WorkFlags & ANIM_MASTER_GRAVITY) && !flies) || own.FlagClimbing;
    PlayerSense sense = PlayerSense();
    sense.stance = CineActor_Stance(actor);
    sense.life = actor.LifePoint;
    sense.gear = CineSense_Gear(own);
    sense.is_carried = carrier != -1;
    sense.is_on_wagon = carrier != -1 && ListObjet[carrier].Move == MOVE_WAGON;
    sense.is_on_ground = !is_loose && !flies && carrier == -1 && !CineSpot_IsHarmful(actor.CodeJeu >> 4);
    sense.is_steered = (own.LastMyJoy & (I_UP | I_DOWN)) != 0;
    sense.can_be_stopped = sense.is_steered && !is_loose && carrier == -1;
    sense.acts = own.ActionNormal == 1 || (player == 1 && InventoryAction >= 0);
    sense.touches = CineSense_Touches(actor, own, sense.stance.at);
    sense.near = CineSense_NearestCharacter(sense.stance.at, COOP_REACH);
    sense.has_company = sense.near != COOP_NONE && !(ListObjet[sense.near].Flags & SPRITE_3D);
    sense.jumps = actor.GenAnim == GEN_ANIM_SAUTE;

    const CineZonesAt zones = CineSense_Zones(sense.stance.at);
    sense.zone = CineSense_StoryZone(zones, sense.stance.at);
    sense.is_at_sign = zones.has_sign;
    sense.is_at_exit = zones.has_exit || s_cine_senses.is_at_edge[player];
    return sense;
}

StoryGrip CineSense_Grip(int32_t player) {
    const U32 weighs = OBJ_FALLABLE | CHECK_OBJ_COL | CHECK_BRICK_COL;
    const T_OBJET &actor = CineSlot_Actor(player);
    const U8 behaviour = CineSlot_Globals(player).Comportement;
    const S32 carrier = CineActor_Carrier(actor);
    const PlaybackStatus timeline = Playback_Status();
    const bool is_driven = timeline.busy && actor.FlagAnim == ANIM_FINAL;
    if (CinemaMode || Players_AreLeftOut() || timeline.locks_controls || is_driven)
        return GRIP_CUTSCENE;
    if (behaviour == C_BUGGY || actor.Obj.Body.Num == -1 || (actor.Flags & INVISIBLE) ||
        NumCube == NUM_CUBE_PHANTOM)
        return GRIP_VEHICLE;
    if (carrier != -1 && ListObjet[carrier].Move == MOVE_WAGON && ListObjet[carrier].SRot)
        return GRIP_WAGON;
    if (actor.Move != MOVE_MANUAL || ListObjet[NUM_PERSO].OffsetTrack != -1 || timeline.waiting ||
        (actor.Flags & weighs) != weighs || behaviour == C_DOUBLE || behaviour == C_SKELETON)
        return GRIP_SCRIPT;
    return NumObjFollow == NUM_PERSO ? GRIP_NONE : GRIP_CAMERA;
}
