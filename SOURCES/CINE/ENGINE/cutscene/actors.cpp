#include "CINE/ENGINE/cutscene/actors.h"

#include "CINE/ENGINE/cutscene/checkpoint.h"
#include "CINE/ENGINE/cutscene/scripts.h"
#include "CINE/ENGINE/game.h"

/* The flags that a driven actor has of us, and gets back afterwards. */
static const U32 CINE_DRIVEN_FLAGS = NO_CHOC | INVISIBLE | OBJ_BACKGROUND;

static struct CineRole {
    U32 flags;
    U16 anim; /* to go on with: a track moves its actor only through the walk that it has started */
    bool driven, own;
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
    s_cine_cast[slot].flags = actor.Flags & CINE_DRIVEN_FLAGS;
    s_cine_cast[slot].anim = goes_on ? actor.GenAnim : static_cast<U16>(GEN_ANIM_RIEN);
    actor.WorkFlags &= ~static_cast<U32>(FALLING | SKATING | OK_HIT | OK_SUPER_HIT);
    actor.CarryBy = -1;
    if (actor.Flags & OBJ_BACKGROUND)
        FirstTime = AFF_ALL_FLIP;
    if (slot == NUM_PERSO)
        ActionNormal = Jumping = Pushing = FALSE;
}

static S32 CineCast_Base(S32 x, S32 z) {
    return CubeMode == CUBE_EXTERIEUR ? CalculAltitudeObjet(x, z, 0) : 0;
}

ActorPlace CineCast_Place(int32_t slot) {
    const T_OBJ_3D &body = ListObjet[slot].Obj;
    const ActorPlace place = {{body.X, body.Y - CineCast_Base(body.X, body.Z), body.Z}, body.Beta & 4095};
    return place;
}

CinePoint CineCast_Point(int32_t slot) {
    const T_OBJ_3D &body = ListObjet[slot].Obj;
    return CineGame_Point(body.X, body.Y, body.Z);
}

void CineCast_Drive(int32_t slot, ActorPlace place, bool visible) {
    const bool outdoors = CubeMode == CUBE_EXTERIEUR;
    const S32 far_side = (outdoors ? SIZE_CUBE_X : SIZE_CUBE_X - 1) * SIZE_BRICK_XZ - 1;
    T_OBJET &actor = ListObjet[slot];
    if (!s_cine_cast[slot].driven && slot == NUM_PERSO && actor.LifePoint <= 0)
        return; /* a chain that his death cuts short leaves him to die where he is */
    if (!s_cine_cast[slot].driven)
        CineCast_Take(slot);
    actor.Flags = (actor.Flags & ~CINE_DRIVEN_FLAGS) | NO_CHOC | (visible ? 0 : INVISIBLE);
    actor.OldPosX = actor.Obj.X = Fixed_Clamp(place.pos.x, 0, far_side);
    actor.OldPosZ = actor.Obj.Z = Fixed_Clamp(place.pos.z, 0, far_side);
    actor.OldPosY = actor.Obj.Y =
        Fixed_Clamp(static_cast<int64_t>(place.pos.y) + CineCast_Base(actor.Obj.X, actor.Obj.Z), 0,
                    outdoors ? INT16_MAX : (SIZE_CUBE_Y - 1) * SIZE_BRICK_Y);
    actor.OldBeta = actor.Obj.Beta = place.beta & 4095;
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
    if (!(actor.Flags & SPRITE_3D))
        ClearRealAngle(&actor);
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
    game.keep(SearchPtrAnimAction).keep(IndexMapPolyTested).keep(XMap).keep(YMap).keep(ZMap);
    game.keep(PtrLib3DBufferAnim);
    CineCheckpoint_Keep(game);
}

bool CineCast_Step(U8 slot) {
    T_OBJET &actor = ListObjet[slot];
    if (!s_cine_cast[slot].driven || actor.LifePoint <= 0) {
        if (slot == NUM_PERSO)
            CineCheckpoint_BeforeTurn();
        CineScripts_KeepOnTrack(slot);
        return false;
    }
    if (!(actor.Flags & SPRITE_3D) && actor.Obj.Anim.Num != -1 && actor.Obj.Body.Num != -1) {
        Borrowed still;
        still.keep(actor.Obj.X)
            .keep(actor.Obj.Y)
            .keep(actor.Obj.Z)
            .keep(actor.Obj.Alpha)
            .keep(actor.Obj.Beta)
            .keep(actor.Obj.Gamma);
        ObjectSetInterDep(&actor.Obj);
    }
    if (actor.OffsetLife != -1)
        DoLife(slot);
    return true;
}
