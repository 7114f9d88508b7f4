#include "CINE/ENGINE/cutscene/actors.h"

#include "CINE/ENGINE/actor.h"
#include "CINE/ENGINE/cutscene/checkpoint.h"
#include "CINE/ENGINE/cutscene/ground.h"
#include "CINE/ENGINE/cutscene/motion.h"
#include "CINE/ENGINE/cutscene/scripts.h"
#include "CINE/ENGINE/game.h"

/* The flags that a driven actor has of us, and gets back afterwards. */
static const U32 CINE_DRIVEN_FLAGS = NO_CHOC | INVISIBLE | OBJ_BACKGROUND | OBJ_IN_WATER;

static struct CineRole {
    U32 flags;
    U16 anim; /* to go on with: a track moves its actor only through the walk that it has started */
    bool driven, own, was_moved;
    S32 carrier; /* that he stood on when he was taken, or -1 */
    Ride ride;   /* of one who is not driven, on one who is */
} s_cine_cast[MAX_OBJETS];

bool CineCast_HasActor(int32_t slot) {
    return NumCube >= 0 && slot >= 0 && slot < NbObjets && !s_cine_cast[slot].own &&
           !(ListObjet[slot].WorkFlags & OBJ_DEAD);
}

bool CineCast_HasEntity(int32_t entity) {
    char path[ADELINE_MAX_PATH];
    GetResPath(path, sizeof path, RESS_HQR_NAME);
    const U32 *offsets = reinterpret_cast<const U32 *>(BufferFile3D);
    return static_cast<U32>(entity) < offsets[0] / sizeof *offsets &&
           offsets[entity] < static_cast<U32>(HQF_ResSize(path, RESS_FILE3D));
}

/* Its number in the game's archive, or -1 if the actor has none. */
static S32 CineCast_FindAnim(int32_t slot, int32_t anim) {
    const bool may_have =
        slot >= 0 && anim >= 0 && anim <= UINT16_MAX && !(ListObjet[slot].Flags & SPRITE_3D);
    return may_have ? SearchAnim(static_cast<U16>(anim), slot) : -1;
}

bool CineCast_HasAnim(int32_t slot, int32_t anim) {
    return CineCast_FindAnim(slot, anim) != -1;
}

/* InitAnim would also set off the sounds, blows and throws that the entity ties to the animation. */
static void CineCast_Play(int32_t slot, int32_t anim, U8 kind) {
    T_OBJET &actor = ListObjet[slot];
    actor.FlagAnim = kind;
    S32 number = CineCast_FindAnim(slot, anim);
    if (number == -1) {
        anim = GEN_ANIM_RIEN;
        number = CineCast_FindAnim(slot, anim);
    }
    if (number == -1)
        return;
    actor.PtrAnimAction = SearchPtrAnimAction;
    actor.GenAnim = actor.NextGenAnim = static_cast<U16>(anim);
    actor.Obj.Anim.Num = -1;
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the engine takes the number in place of a pointer
    ObjectInitAnim(&actor.Obj, reinterpret_cast<void *>(static_cast<uintptr_t>(number)));
}

void CineCast_Animate(int32_t slot, int32_t anim) {
    CineCast_Play(slot, anim, ANIM_FINAL);
}

static void CineCast_Take(int32_t slot) {
    T_OBJET &actor = ListObjet[slot];
    const bool goes_on = slot != NUM_PERSO && actor.FlagAnim == ANIM_REPEAT && !(actor.WorkFlags & FALLING);
    if (slot == NUM_PERSO)
        CineCheckpoint_NoteFooting();
    s_cine_cast[slot].driven = true;
    s_cine_cast[slot].was_moved = false;
    s_cine_cast[slot].carrier = CineActor_Carrier(actor);
    s_cine_cast[slot].flags = actor.Flags & CINE_DRIVEN_FLAGS;
    s_cine_cast[slot].anim = goes_on ? actor.GenAnim : static_cast<U16>(GEN_ANIM_RIEN);
    actor.WorkFlags &= ~static_cast<U32>(FALLING | SKATING | ANIM_MASTER_GRAVITY | OK_HIT | OK_SUPER_HIT);
    if (actor.Flags & OBJ_BACKGROUND)
        FirstTime = AFF_ALL_FLIP;
    if (slot == NUM_PERSO)
        ActionNormal = Jumping = Pushing = FlagClimbing = FALSE;
}

ActorPlace CineCast_Place(int32_t slot) {
    const Stance stance = CineActor_Stance(ListObjet[slot]);
    const ActorPlace place = {stance.at, stance.beta};
    return place;
}

CinePoint CineCast_Point(int32_t slot) {
    const T_OBJ_3D &body = ListObjet[slot].Obj;
    return CineGame_Point(body.X, body.Y, body.Z);
}

/* Scripts can make two actors carry each other, so `depth` ends the descent. */
static void CineCast_CarryRiders(S32 carrier, Stance before, S32 depth) {
    enum {
        TALLEST_STACK = 8
    };
    const Stance after = CineActor_AsCarrier(ListObjet[carrier]);
    for (S32 slot = 0; slot < NbObjets && depth < TALLEST_STACK; slot++) {
        T_OBJET &rider = ListObjet[slot];
        if (rider.CarryBy != carrier || s_cine_cast[slot].driven || (rider.WorkFlags & OBJ_DEAD))
            continue;
        const Stance rider_before = CineActor_AsCarrier(rider);
        CineActor_Carry(rider, &s_cine_cast[slot].ride, before, after);
        CineCast_CarryRiders(slot, rider_before, depth + 1);
    }
}

static void CineCast_Move(int32_t slot, ActorPlace place) {
    T_OBJET &actor = ListObjet[slot];
    const Stance before = CineActor_AsCarrier(actor);
    CineActor_Put(actor, place.pos);
    if (!(actor.Flags & SPRITE_3D)) /* a door would lose the way that it slides */
        actor.Obj.Beta = Angle_Wrap(place.beta);
    const Stance after = CineActor_AsCarrier(actor);
    if (CinePoint_Distance(before.at, after.at) > 0 || before.beta != after.beta) {
        s_cine_cast[slot].was_moved = true;
        actor.CarryBy = -1;
        CineCast_CarryRiders(slot, before, 0);
    }
    if (actor.CarryBy == -1) /* a rider keeps his spot on the carrier there */
        actor.OldBeta = actor.Obj.Beta;
}

void CineCast_Drive(int32_t slot, ActorPlace place, bool visible) {
    T_OBJET &actor = ListObjet[slot];
    if (!s_cine_cast[slot].driven && slot == NUM_PERSO && actor.LifePoint <= 0)
        return; /* a chain that his death cuts short leaves him to die where he is */
    if (!s_cine_cast[slot].driven)
        CineCast_Take(slot);
    CineCast_Move(slot, place);
    actor.Flags = (actor.Flags & ~CINE_DRIVEN_FLAGS) | NO_CHOC | (visible ? 0 : INVISIBLE);
    if (CineGround_IsWading(CineCast_Point(slot)))
        actor.Flags |= OBJ_IN_WATER;
}

static void CineCast_Kill(int32_t slot) {
    T_OBJET &actor = ListObjet[slot];
    CheckCarrier(static_cast<U8>(slot));
    actor.WorkFlags |= OBJ_DEAD;
    actor.LifePoint = 0;
    actor.Obj.Body.Num = actor.ZoneSce = -1;
}

void CineCast_Release(int32_t slot, bool killed) {
    T_OBJET &actor = ListObjet[slot];
    if (!s_cine_cast[slot].driven)
        return;
    s_cine_cast[slot].driven = false;
    actor.Flags = (actor.Flags & ~CINE_DRIVEN_FLAGS) | s_cine_cast[slot].flags;
    CineCast_Play(slot, s_cine_cast[slot].anim, ANIM_REPEAT);
    CineMotion_Resume(slot, s_cine_cast[slot].was_moved);
    if (actor.Flags & OBJ_BACKGROUND)
        FirstTime = AFF_ALL_FLIP;
    if (slot == NUM_PERSO) {
        StartYFalling = 0;
        LastJoyFlag = TRUE;
        CineCheckpoint_Ask();
    }
    if (killed && slot != NUM_PERSO)
        CineCast_Kill(slot);
    else
        CineScripts_Release(slot);
}

int32_t CineCast_Add(int32_t entity) {
    if (NbObjets >= CINE_BODY_SLOT)
        return -1;
    const U8 slot = static_cast<U8>(NbObjets++);
    T_OBJET &actor = ListObjet[slot];
    InitObject(slot);
    actor.IndexFile3D = entity;
    actor.PtrFile3D = LoadFile3D(entity);
    actor.OffsetLife = -1;
    actor.Flags = NO_CHOC | INVISIBLE;
    InitBody(GEN_BODY_NORMAL, slot);
    CineCast_Take(slot);
    CineCast_Animate(slot, GEN_ANIM_RIEN);
    s_cine_cast[slot].own = true;
    return slot;
}

void CineCast_Remove(int32_t slot) {
    s_cine_cast[slot].driven = s_cine_cast[slot].own = false;
    NbObjets = slot;
}

void CineCast_Keep(Borrowed &game) {
    game.keep(NbObjets).keepBytes(ListObjet, sizeof *ListObjet * MAX_OBJETS).keep(s_cine_cast);
    game.keep(FirstTime).keep(StartYFalling).keep(LastJoyFlag).keep(ActionNormal).keep(Jumping).keep(Pushing);
    game.keep(FlagClimbing).keep(ListBuggy);
    game.keep(SearchPtrAnimAction).keep(IndexMapPolyTested).keep(XMap).keep(YMap).keep(ZMap);
    game.keep(PtrLib3DBufferAnim).keepBytes(BufferAnim, SIZE_BUFFER_ANIM);
    CineCheckpoint_Keep(game);
}

static bool CineCast_WaitsForRider(S32 slot) {
    for (S32 rider = 0; rider < NbObjets && (ListObjet[slot].Flags & OBJ_CARRIER); rider++)
        if (s_cine_cast[rider].driven && s_cine_cast[rider].carrier == slot)
            return true;
    return false;
}

/* A carrier whose rider is driven stands still, and must seem so to its other riders. */
static void CineCast_Hold(T_OBJET &carrier) {
    carrier.OldPosX = carrier.Obj.X;
    carrier.OldPosY = carrier.Obj.Y;
    carrier.OldPosZ = carrier.Obj.Z;
    if (carrier.CarryBy == -1)
        carrier.OldBeta = carrier.Obj.Beta;
}

bool CineCast_Step(U8 slot) {
    T_OBJET &actor = ListObjet[slot];
    const bool waits = !s_cine_cast[slot].driven && CineCast_WaitsForRider(slot);
    if (!(s_cine_cast[slot].driven || waits) || actor.LifePoint <= 0) {
        if (slot == NUM_PERSO)
            CineCheckpoint_BeforeTurn();
        CineScripts_KeepOnTrack(slot);
        return false;
    }
    if (waits)
        CineCast_Hold(actor);
    CineMotion_Rest(slot);
    if (actor.OffsetLife != -1)
        DoLife(slot);
    return true;
}
