#include "CINE/ENGINE/cutscene/scripts.h"

/* The cube's file has the length of each script just before it. */
static int32_t CineScripts_Size(const U8 *script) {
    return script[-2] | script[-1] << 8;
}

bool Cine_LifeWaits(U8 slot) {
    T_OBJET &actor = ListObjet[slot];
    LifeScript script = {actor.PtrLife, CineScripts_Size(actor.PtrLife), actor.OffsetLife,
                         static_cast<int32_t>(PtrPrg - actor.PtrLife)};
    const bool waits = Scripts_Waits(slot, &script);
    PtrPrg = actor.PtrLife + script.at;
    return waits;
}

/* In units a second, over the part of his animation that repeats. */
static int32_t CineScripts_WalkingSpeed(const T_OBJET &actor) {
    enum {
        FRAMES,
        GROUPS,
        LOOP_FRAME,
        HEAD = 4
    };
    enum {
        DURATION = 0,
        STEP_FORWARD = 3,
        WORDS = 4
    };
    const S16 *anim = actor.Obj.Anim.Num == -1
                          ? NULL
                          : static_cast<const S16 *>(GivePtrAnim(static_cast<S32>(actor.Obj.Anim.Num)));
    int64_t distance = 0, time = 0;
    for (ptrdiff_t frame = anim ? anim[LOOP_FRAME] : 0; anim && frame < anim[FRAMES]; frame++) {
        const S16 *key = anim + HEAD + frame * WORDS * (1 + anim[GROUPS]);
        time += key[DURATION];
        distance += key[STEP_FORWARD];
    }
    return time > 0 ? static_cast<int32_t>(distance * 1000 / time) : 0;
}

void CineScripts_KeepOnTrack(S32 slot) {
    enum {
        REACH = 500
    }; /* within which the game counts a point as reached */
    T_OBJET &actor = ListObjet[slot];
    if (!Scripts_IsAstray(slot) || actor.OffsetTrack < 0)
        return;
    const U8 *opcode = actor.PtrTrack + actor.OffsetTrack;
    if (*opcode != TM_GOTO_POINT && *opcode != TM_GOTO_SYM_POINT)
        return;
    const S32 backwards = *opcode == TM_GOTO_SYM_POINT ? ANGLE_TURN / 2 : 0;
    const CinePoint point = {ListBrickTrack[opcode[1]].X, actor.Obj.Y, ListBrickTrack[opcode[1]].Z};
    const Stance stance = {{actor.Obj.X, actor.Obj.Y, actor.Obj.Z}, Angle_Wrap(actor.Obj.Beta + backwards)};
    if (CinePoint_Distance(stance.at, point) <= REACH) {
        Scripts_SetAstray(slot, false);
    } else if (Scripts_WouldCircle(stance, point, CineScripts_WalkingSpeed(actor), actor.SRot)) {
        actor.Obj.Beta = Angle_Wrap(Angle_Heading(point.x - stance.at.x, point.z - stance.at.z) + backwards);
        ClearRealAngle(&actor);
    }
}

void CineScripts_Release(S32 slot) {
    const T_OBJET &actor = ListObjet[slot];
    Scripts_SetAstray(slot, !(actor.Flags & SPRITE_3D) && CineScripts_Size(actor.PtrTrack) > 1);
    CineScripts_KeepOnTrack(slot);
}
