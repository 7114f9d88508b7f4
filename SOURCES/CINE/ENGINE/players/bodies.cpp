#include "CINE/ENGINE/players/bodies.h"

#include "CINE/ENGINE/actor.h"
#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/players/slot.h"
#include "CINE/ENGINE/players/spots.h"

enum {
    CINE_BODY_ANIMS = 7,
    CINE_ANIM_ENTRY = 7
};

struct CineBody {
    T_OBJET actor;
    S32 last_joy, last_fire, joy_held; /* the engine keeps these once, for the hero */
    S32 walker, runner;                /* the behaviours that lend their animations */
    S32 running;
    PlayerFall fall;
    Ride ride;
    Stance carrier; /* after his last step, if he stood on one */
    U8 entity[CINE_BODY_ANIMS * CINE_ANIM_ENTRY + 1];
    U32 poses[256]; /* where a change of animation keeps the old pose; the engine's ring goes into saves */
    S32 next_pose;
};

static CineBody s_cine_bodies[PLAYERS_MAX + 1];

/* ---- Lending a body to the engine ---- */

/* Much of this is scratch, but some of it carries over from one actor or tick to the next. */
static void CineBody_KeepGame(Borrowed &game) {
    game.keepBytes(ListObjet, static_cast<size_t>(NbObjets) * sizeof *ListObjet)
        .keep(ListObjet[CINE_BODY_SLOT]);
    game.keep(Input).keep(LastInput).keep(LastMyJoy).keep(LastMyFire).keep(LastJoyFlag).keep(FirstLoop);
    game.keep(FlagHeroOutX).keep(FlagHeroOutZ).keep(PhantomX).keep(PhantomY).keep(Col1).keep(CodeJeu);
    game.keep(LastTriangle)
        .keep(NumDecorsCol)
        .keep(PtrDecorsCol)
        .keep(IndexMapPolyTested)
        .keep(XMap)
        .keep(YMap)
        .keep(ZMap);
    game.keep(Nxw).keep(Nyw).keep(Nzw).keep(OldX).keep(OldY).keep(OldZ).keep(SaveNxw).keep(SaveNyw).keep(
        SaveNzw);
    game.keep(X0).keep(Y0).keep(Z0).keep(ShadowX).keep(ShadowY).keep(ShadowZ).keep(ShadowCol).keep(
        ShadowTestObject);
    game.keep(ParmSampleVolume).keep(ParmSampleFrequence).keep(ParmSampleDecalage);
}

/* The others stay solid, so that a shut door stops a player, but cannot be pushed or hurt.
 * Samples are off because starting one draws from the game's random numbers. */
static T_OBJET *CineBody_Lend(Borrowed &game, CineBody *body) {
    U8 *poses = reinterpret_cast<U8 *>(body->poses);
    CineBody_KeepGame(game);
    for (S32 slot = 0; slot < NbObjets; slot++)
        ListObjet[slot].Flags = (ListObjet[slot].Flags | NO_CHOC) & ~static_cast<U32>(PUSHABLE);
    ListObjet[NUM_PERSO].Obj.Body.Num = -1;
    game.set(SamplesEnable, 0).set(ActionNormal, 0).set(Jumping, 0).set(Pushing, 0).set(FlagClimbing, 0);
    game.set(PtrZoneClimb, static_cast<T_ZONE *>(NULL));
    game.set(Lib3DBufferAnim, poses).set(EndLib3DBufferAnim, poses + sizeof body->poses / 2);
    game.set(PtrLib3DBufferAnim, poses + body->next_pose);
    game.set(AnimNumObj, CINE_BODY_SLOT).set(APtObj, &ListObjet[CINE_BODY_SLOT]);
    *APtObj = body->actor;
    return APtObj;
}

static void CineBody_TakeBack(CineBody *body) {
    body->actor = ListObjet[CINE_BODY_SLOT];
    body->next_pose = static_cast<S32>(PtrLib3DBufferAnim - Lib3DBufferAnim);
}

/* ---- Animations ---- */

/* Writes an entity that has the hero's ways of getting about and none of the acts (sounds, blows, throws)
 * that his own entity ties to their frames. */
static void CineBody_Learn(CineBody *body, T_OBJET *actor) {
    static const U8 ANIMS[CINE_BODY_ANIMS] = {GEN_ANIM_RIEN, GEN_ANIM_MARCHE, GEN_ANIM_RECULE,
                                              GEN_ANIM_GAUCHE, GEN_ANIM_DROITE, GEN_ANIM_TOMBE,
                                              GEN_ANIM_RECEPTION};
    U8 *entry = body->entity;
    for (S32 i = 0; i < CINE_BODY_ANIMS; i++) {
        const S32 runs = body->running && ANIMS[i] == GEN_ANIM_MARCHE;
        actor->PtrFile3D = ListComportement[runs ? body->runner : body->walker].PtrFile3d;
        const S32 anim = SearchAnim(ANIMS[i], CINE_BODY_SLOT);
        const U8 bytes[CINE_ANIM_ENTRY] = {F_ANIM, ANIMS[i], 0, 4, (U8)anim, (U8)(anim >> 8), 0};
        memcpy(entry, bytes, sizeof bytes);
        entry += anim < 0 ? 0 : sizeof bytes;
    }
    *entry = 255;
    actor->PtrFile3D = body->entity;
}

static void CineBody_SetPace(CineBody *body, T_OBJET *actor, S32 running) {
    if (running == body->running)
        return;
    body->running = running;
    CineBody_Learn(body, actor);
    if (actor->GenAnim == GEN_ANIM_MARCHE) {
        actor->GenAnim = NO_ANIM;
        InitAnim(GEN_ANIM_MARCHE, ANIM_REPEAT, CINE_BODY_SLOT);
    }
}

/* Where the hero needs a space suit, so do they. */
static void CineBody_Dress(CineBody *body, T_OBJET *actor) {
    const S32 suit_in = Comportement == C_SCAPH_INT_NORM || Comportement == C_SCAPH_INT_SPOR;
    const S32 suit_out = Comportement == C_SCAPH_EXT_NORM || Comportement == C_SCAPH_EXT_SPOR;
    body->walker = suit_in ? C_SCAPH_INT_NORM : (suit_out ? C_SCAPH_EXT_NORM : C_NORMAL);
    body->runner = suit_in ? C_SCAPH_INT_SPOR : (suit_out ? C_SCAPH_EXT_SPOR : C_SPORTIF);
    body->running = body->last_joy = body->last_fire = body->joy_held = 0;

    InitObject(CINE_BODY_SLOT);
    actor->Flags = OBJ_FALLABLE | CHECK_OBJ_COL | CHECK_BRICK_COL | CHECK_CODE_JEU | NO_CHOC;
    actor->Move = MOVE_MANUAL;
    actor->PtrFile3D = ListComportement[body->walker].PtrFile3d;
    InitBody(ChoiceHeroBody(GEN_BODY_TUNIQUE), CINE_BODY_SLOT);
    CineBody_Learn(body, actor);
    InitAnim(GEN_ANIM_RIEN, ANIM_REPEAT, CINE_BODY_SLOT);
}

/* ---- The host's part ---- */

Spot CineBody_Survey(CinePoint from) {
    static CineBody dummy;
    Borrowed game;
    T_OBJET *actor = CineBody_Lend(game, &dummy);
    CineBody_Dress(&dummy, actor);
    return CineSpot_Survey(*actor, from);
}

/* A carrier takes on riders only as they sink into it, and a lift may have left by then. */
static void CineBody_Board(CineBody *body, T_OBJET *actor) {
    FirstLoop = TRUE;
    AdjustShadowObjects(actor->Obj.X, actor->Obj.Z, INT16_MIN, actor->Obj.Y);
    if (ShadowTestObject == -1)
        return;
    Nxw = OldX = actor->Obj.X;
    Nyw = OldY = actor->Obj.Y;
    Nzw = OldZ = actor->Obj.Z;
    Nyw -= 2;
    CheckObjCol(CINE_BODY_SLOT);
    if (CineActor_Carrier(*actor) != -1)
        body->carrier = CineActor_AsCarrier(ListObjet[actor->CarryBy]);
}

void CineBody_Place(int32_t player, Stance stance) {
    CineBody *body = &s_cine_bodies[player];
    Borrowed game;
    T_OBJET *actor = CineBody_Lend(game, body);
    CineBody_Dress(body, actor);
    CineActor_Put(*actor, stance.at);
    actor->Obj.Beta = Angle_Wrap(stance.beta);
    ClearRealAngle(actor);
    CineBody_Board(body, actor);
    PlayerFall_Stand(&body->fall, actor->Obj.Y);
    CineBody_TakeBack(body);
}

/* His carrier may have been moved by a cutscene, or have gone on while he was left out of one. The engine
 * adds what it has moved in this tick. */
static void CineBody_CatchUpWithCarrier(CineBody *body, T_OBJET *actor) {
    if (CineActor_Carrier(*actor) == -1) {
        if (!(actor->CarryBy & CARRY_BY_DECORS))
            actor->CarryBy = -1;
        return;
    }
    const T_OBJET &carrier = ListObjet[actor->CarryBy];
    Stance tick_start = {{carrier.OldPosX, carrier.OldPosY, carrier.OldPosZ}, body->carrier.beta};
    if (!(carrier.Flags & SPRITE_3D) && carrier.CarryBy == -1)
        tick_start.beta = Angle_Wrap(carrier.OldBeta);
    CineActor_Carry(*actor, &body->ride, body->carrier, tick_start);
}

/* The engine tests only the feet of other actors than the hero. This is its test of his whole height. */
static void CineBody_MindHead(T_OBJET *actor) {
    if (CubeMode != CUBE_INTERIEUR || (ListObjet[NUM_PERSO].Flags & COL_BASSE))
        return;
    Nxw = SaveNxw = actor->Obj.X;
    Nyw = SaveNyw = actor->Obj.Y;
    Nzw = SaveNzw = actor->Obj.Z;
    DoCornerReajustTwinsen(actor->XMin, actor->YMin, actor->ZMin);
    DoCornerReajustTwinsen(actor->XMax, actor->YMin, actor->ZMin);
    DoCornerReajustTwinsen(actor->XMax, actor->YMin, actor->ZMax);
    DoCornerReajustTwinsen(actor->XMin, actor->YMin, actor->ZMax);
    actor->Obj.X = Nxw;
    actor->Obj.Z = Nzw;
}

static void CineBody_Steer(CineBody *body, T_OBJET *actor, uint32_t buttons) {
    Input = LastInput = buttons & I_JOY;
    LastMyJoy = body->last_joy;
    LastMyFire = body->last_fire;
    LastJoyFlag = body->joy_held;
    DoDir(CINE_BODY_SLOT);
    body->last_joy = LastMyJoy;
    body->last_fire = LastMyFire;
    body->joy_held = LastJoyFlag;
    actor->NextGenAnim = GEN_ANIM_RIEN; /* other actors than the hero would walk on after landing */
}

bool CineBody_Step(int32_t player, uint32_t buttons) {
    CineBody *body = &s_cine_bodies[player];
    Borrowed game;
    T_OBJET *actor = CineBody_Lend(game, body);
    CineBody_CatchUpWithCarrier(body, actor);
    CineBody_SetPace(body, actor, (buttons & PLAYER_RUN) != 0);
    CineBody_Steer(body, actor, buttons);
    actor->OldPosX = actor->Obj.X;
    actor->OldPosY = actor->Obj.Y;
    actor->OldPosZ = actor->Obj.Z;
    PtrDoAnim(CINE_BODY_SLOT);
    CineBody_MindHead(actor);
    if (CineActor_Carrier(*actor) != -1)
        body->carrier = CineActor_AsCarrier(ListObjet[actor->CarryBy]);
    ObjectSetInterFrame(&actor->Obj); /* drawing would do it, but on a copy */

    const bool survives = PlayerFall_Step(&body->fall, actor->Obj.Y, (actor->WorkFlags & FALLING) != 0);
    const bool alive = survives && actor->LifePoint > 0;
    CineBody_TakeBack(body);
    return alive;
}

const T_OBJET *CineBody_Actor(int32_t player) {
    return player == 1 || Coop_IsActive() ? &CineSlot_Actor(player) : &s_cine_bodies[player].actor;
}

Stance CineBody_Stance(int32_t player) {
    return CineActor_Stance(*CineBody_Actor(player));
}

bool CineBody_ActorStance(int32_t slot, Stance *stance) {
    if (slot >= NbObjets || ListObjet[slot].Obj.Body.Num == -1 || (ListObjet[slot].Flags & INVISIBLE))
        return false;
    *stance = CineActor_Stance(ListObjet[slot]);
    return true;
}

bool CineBody_IsHeroAway(void) {
    const S32 carrier = CineActor_Carrier(ListObjet[NUM_PERSO]);
    Stance stance;
    return !CineBody_ActorStance(NUM_PERSO, &stance) || NumCube == NUM_CUBE_PHANTOM ||
           Comportement == C_BUGGY || (carrier != -1 && ListObjet[carrier].Move == MOVE_WAGON);
}

int32_t CineBody_Room(void) {
    return MAX_OBJETS - NbObjets;
}
