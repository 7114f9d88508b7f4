#include "CINE/ENGINE/players/coop_host.h"

#include "CINE/ENGINE/actor.h"
#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/players/bodies.h"
#include "CINE/ENGINE/players/moves.h"
#include "CINE/ENGINE/players/senses.h"
#include "CINE/ENGINE/players/slot.h"

/* ---- Gear ---- */

static bool CineCoop_Owns(HeroWeapon weapon) {
    enum {
        WHOLE_PISTOL = 2
    };
    return ListVarGame[CineSense_WeaponFlag(weapon)] > 0 &&
           (weapon != WEAPON_PISTOL || TabInv[FLAG_PISTOLASER].IdObj3D == WHOLE_PISTOL);
}

/* As the game's keys do it, and only when they would. */
static void CineCoop_Wear(int32_t player, Gear gear) {
    const CineHeld held(player);
    const T_OBJET &actor = ListObjet[NUM_PERSO];
    const U8 weapon = CineSense_WeaponFlag(gear.weapon);
    if (actor.Move != MOVE_MANUAL || (actor.WorkFlags & SKATING) || actor.Obj.Body.Num == -1)
        return;
    if (gear.behaviour != Comportement) {
        SetComportement(static_cast<U8>(gear.behaviour));
        if (player == 1 && Comportement <= C_DISCRET) /* the game has labels for no others */
            IncrustComportement(Comportement);
    }
    if (Comportement > C_DISCRET || weapon == Weapon)
        return;
    Weapon = weapon;
    InitBody(GEN_BODY_TUNIQUE, NUM_PERSO);
    if (Weapon == FLAG_SABRE)
        InitAnim(GEN_ANIM_DEGAINE, ANIM_THEN, NUM_PERSO);
}

/* ---- Bodies ---- */

static void CineCoop_Place(int32_t player, Stance stance, int32_t life, Gear gear) {
    const CineHeld held(player);
    T_OBJET &actor = ListObjet[NUM_PERSO];
    Borrowed game;
    game.set(FlagLoadGame, 0).set(FlagReinit, 0);
    CineSlot_Clear();
    actor.Flags |= OBJ_FALLABLE | CHECK_ZONE | CHECK_OBJ_COL | CHECK_BRICK_COL | CHECK_CODE_JEU;
    actor.Move = MOVE_MANUAL;
    actor.LifePoint = static_cast<S16>(life);
    actor.GenBody = GEN_BODY_TUNIQUE;
    actor.NextGenAnim = GEN_ANIM_RIEN;
    actor.ObjCol = 255;
    Weapon = CineSense_WeaponFlag(gear.weapon);
    SetComportement(static_cast<U8>(gear.behaviour));
    CineActor_Put(actor, stance.at);
    actor.Obj.Beta = actor.OldBeta = stance.beta;
    actor.ZoneSce = static_cast<S16>(CineSense_Zones(stance.at).scenario);
    ClearRealAngle(&actor);
    ShadowYHero = actor.Obj.Y;
    ValideHero = actor;
    CineSense_NoteEdge(player, false);
    CineMove_ForgetHurts(player);
}

/* Each has a corner of his own beside the rider, as far as the carrier reaches. */
static void CineCoop_PlaceAboard(int32_t player, int32_t rider, int32_t life, Gear gear) {
    enum {
        STRIDE = 300
    };
    const S32 slot = CineActor_Carrier(CineSlot_Actor(rider));
    Stance stance = CineActor_Stance(CineSlot_Actor(rider));
    if (slot == -1) {
        CineCoop_Place(player, stance, life, gear);
        return;
    }
    const T_OBJET &carrier = ListObjet[slot];
    const CinePoint hub = CineActor_Stance(carrier).at;
    stance.at.x = Fixed_Clamp(stance.at.x + (player % 2 ? STRIDE : -STRIDE), hub.x + carrier.XMin * 2 / 3,
                              hub.x + carrier.XMax * 2 / 3);
    stance.at.z = Fixed_Clamp(stance.at.z + (player > 2 ? STRIDE : -STRIDE), hub.z + carrier.ZMin * 2 / 3,
                              hub.z + carrier.ZMax * 2 / 3);
    CineCoop_Place(player, stance, life, gear);

    /* The engine keeps a rider's bearing and distance from the hub in these two. */
    T_OBJET &actor = CineSlot_Actor(player);
    actor.CarryBy = static_cast<S16>(slot);
    actor.OldBeta = Angle_Wrap(GetAngle2D(hub.x, hub.z, stance.at.x, stance.at.z) - carrier.Obj.Beta);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    actor.PtrZoneRail = reinterpret_cast<T_ZONE *>(
        static_cast<uintptr_t>(Distance2D(hub.x, hub.z, stance.at.x, stance.at.z)));
}

static bool CineCoop_TakeBackAction(int32_t player) {
    const CineHeld held(player);
    const bool acts = ActionNormal == 1;
    ActionNormal = FALSE;
    return acts;
}

static void CineCoop_TurnBack(int32_t player) {
    T_OBJET &actor = CineSlot_Actor(player);
    const CinePoint before = {actor.OldPosX, actor.OldPosY, actor.OldPosZ};
    CineActor_Put(actor, before);
    actor.ZoneSce = static_cast<S16>(CineSense_Zones(before).scenario);
}

static void CineCoop_Withdraw(int32_t player) {
    const CineHeld held(player);
    if (ProtectActif)
        ToggleSortProtection();
    if (ListObjet[NUM_PERSO].SampleAlways)
        HQ_StopOneSample(static_cast<U32>(ListObjet[NUM_PERSO].SampleAlways));
    for (S32 extra = 0; extra < MAX_EXTRAS; extra++)
        if (CineSlot_IsBoundTo(extra, player))
            ListExtra[extra].Sprite = -1;
    MagicBall = ExtraConque = -1;
}

static Stance CineCoop_Stance(int32_t player) {
    return CineActor_Stance(CineSlot_Actor(player));
}

static Spot CineCoop_Survey(int32_t player, CinePoint from) {
    const CineHeld held(player);
    return CineBody_Survey(from);
}

const CoopHost *CineCoop_Host(void) {
    static CoopHost host;
    host.sense = CineSense_Player;
    host.stance = CineCoop_Stance;
    host.grip = CineSense_Grip;
    host.look_at = CineSense_Place;
    host.survey_for = CineCoop_Survey;
    host.owns = CineCoop_Owns;
    host.place = CineCoop_Place;
    host.place_aboard = CineCoop_PlaceAboard;
    host.wear = CineCoop_Wear;
    host.take_back_action = CineCoop_TakeBackAction;
    host.turn_back = CineCoop_TurnBack;
    host.bequeath = CineSlot_Bequeath;
    host.withdraw = CineCoop_Withdraw;
    host.holder = CineSlot_Holder;
    host.hold = CineSlot_Hold;
    return &host;
}
