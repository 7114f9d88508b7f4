#include "CINE/ENGINE/cutscene/motion.h"

#include "CINE/ENGINE/actor.h"
#include "CINE/ENGINE/borrow.h"

static bool CineMotion_IsInBuggy(const T_OBJET &actor) {
    return actor.Move == MOVE_BUGGY || actor.Move == MOVE_BUGGY_MANUAL;
}

static void CineMotion_StopClocks(T_OBJET &actor) {
    actor.BoundAngle.Move.LastTimer = TimerRefHR;
    if (CineMotion_IsInBuggy(actor)) {
        ListBuggy[0].LastTimer = static_cast<S32>(TimerRefHR);
        ListBuggy[0].Speed = ListBuggy[0].SpeedInc = 0;
    }
}

/* ---- Resting ---- */

/* The engine changes its picture only as a part of its whole step, so it takes one that meets nothing. */
static void CineMotion_AnimateSprite(U8 slot) {
    T_OBJET &actor = ListObjet[slot];
    Borrowed still;
    still.keep(actor.Obj.X).keep(actor.Obj.Y).keep(actor.Obj.Z).keep(actor.Col).keep(actor.CodeJeu);
    still.set(actor.SRot, 0).set(actor.CarryBy, -1).set(actor.Move, NO_MOVE).set(actor.WorkFlags, 0);
    still.set(actor.Flags, SPRITE_3D | ANIM_3DS);
    PtrDoAnim(slot);
}

static void CineMotion_AnimateFigure(T_OBJET &actor) {
    Borrowed still;
    still.keep(actor.Obj.X).keep(actor.Obj.Y).keep(actor.Obj.Z);
    still.keep(actor.Obj.Alpha).keep(actor.Obj.Beta).keep(actor.Obj.Gamma);
    ObjectSetInterDep(&actor.Obj);
    if (actor.WorkFlags & MANUAL_INTER_FRAME) /* a vehicle's pose is not worked out as it is drawn */
        ObjectSetInterFrame(&actor.Obj);
}

void CineMotion_Rest(U8 slot) {
    T_OBJET &actor = ListObjet[slot];
    CineMotion_StopClocks(actor);
    if (actor.Obj.Body.Num == -1)
        return;
    if ((actor.Flags & SPRITE_3D) && (actor.Flags & ANIM_3DS))
        CineMotion_AnimateSprite(slot);
    else if (!(actor.Flags & SPRITE_3D) && actor.Obj.Anim.Num != -1)
        CineMotion_AnimateFigure(actor);
}

/* ---- Going on ---- */

static void CineMotion_ResumeCircle(T_OBJET &actor) {
    const S32 x = ListBrickTrack[actor.Info3].X, z = ListBrickTrack[actor.Info3].Z;
    actor.Info = static_cast<S32>(Distance2D(x, z, actor.Obj.X, actor.Obj.Z));
    actor.Info1 = GetAngle2D(x, z, actor.Obj.X, actor.Obj.Z);
    actor.Info2 = 0; /* the game then starts its clock at his next turn */
}

/* The wagon forgets the bend that it was in, and takes up its speed on the rail that it now has. */
static void CineMotion_Rerail(T_OBJET &wagon) {
    wagon.Info = 0;
    wagon.Info1 = -1;
}

/* The game keeps the empty buggy's place apart from its actor. */
static void CineMotion_Park(const T_OBJET &buggy) {
    ListBuggy[0].X = buggy.Obj.X;
    ListBuggy[0].Y = buggy.Obj.Y;
    ListBuggy[0].Z = buggy.Obj.Z;
    ListBuggy[0].Beta = buggy.Obj.Beta;
    ListBuggy[0].Cube = NumCube;
}

void CineMotion_Resume(S32 slot, bool was_moved) {
    T_OBJET &actor = ListObjet[slot];
    CineMotion_StopClocks(actor);
    if (actor.Move == MOVE_CIRCLE || actor.Move == MOVE_CIRCLE2)
        CineMotion_ResumeCircle(actor);
    if (was_moved && IsBuggyPresent() && slot == NUM_BUGGY && actor.Obj.Body.Num != -1)
        CineMotion_Park(actor);
    if (actor.Flags & SPRITE_3D)
        return;
    if (actor.Move == MOVE_WAGON) {
        if (was_moved)
            CineMotion_Rerail(actor);
    } else if (actor.WorkFlags & TRACK_MASTER_ROT) { /* his track waits until he has turned that far */
        InitBoundAngleMove(&actor.BoundAngle, actor.SRot, actor.Obj.Beta, actor.BoundAngle.End);
    } else {
        ClearRealAngle(&actor);
    }
}

/* ---- The hero ---- */

static bool CineMotion_MayLeave(const T_OBJET &carrier) {
    const bool has_moved = carrier.Obj.X != carrier.OldPosX || carrier.Obj.Y != carrier.OldPosY ||
                           carrier.Obj.Z != carrier.OldPosZ;
    return has_moved || carrier.OffsetTrack != -1 || (carrier.Move == MOVE_WAGON && carrier.SRot);
}

HeroState CineMotion_OfHero(void) {
    const T_OBJET &hero = ListObjet[NUM_PERSO];
    const U16 anim = hero.GenAnim;
    const bool flies = (Comportement == C_PROTOPACK || Comportement == C_JETPACK) && anim == GEN_ANIM_MARCHE;
    const bool climbs = FlagClimbing || anim == GEN_ANIM_MONTE || anim == GEN_ANIM_DESCEND ||
                        anim == GEN_ANIM_ECHELLE || anim == GEN_ANIM_ECHDESC;
    HeroState state = {HERO_FREE, CineActor_Carrier(hero)};
    if (flies || climbs || CineMotion_IsInBuggy(hero))
        state.business =
            hero.Move == MOVE_MANUAL || hero.Move == MOVE_BUGGY_MANUAL ? HERO_STEERS : HERO_RIDES;
    else if (Jumping || (hero.WorkFlags & (FALLING | SKATING | ANIM_MASTER_GRAVITY)))
        state.business = HERO_IN_AIR;
    else if (state.carrier != -1 && CineMotion_MayLeave(ListObjet[state.carrier]))
        state.business = HERO_RIDES;
    return state;
}
