#include "CINE/core/handoff.h"

enum {
    BREAK_IN_TIME = HANDOFF_CUTS | HANDOFF_SETTLES | HANDOFF_IS_ALWAYS_TOLD
};

static const struct {
    const char *name;
    int priority;
    unsigned flags;
} HANDOFFS[HANDOFF_CAUSES] = {
    [HANDOFF_NONE] = {"none", 0, 0},
    [HANDOFF_FOLLOW] = {"follow", 1, 0},
    [HANDOFF_JUMP] = {"jump", 2, 0},
    [HANDOFF_RECENTRE] = {"recentre", 3, 0},
    [HANDOFF_TURN] = {"turn", 4, 0},
    [HANDOFF_CENTER] = {"center", 5, 0},
    [HANDOFF_HIDDEN] = {"hidden", 6, 0},
    [HANDOFF_SCRIPT] = {"script", 7, 0},
    [HANDOFF_ZONE_OUT] = {"zone_out", 8, 0},
    [HANDOFF_ZONE_IN] = {"zone_in", 9, 0},
    [HANDOFF_ARRIVAL] = {"arrival", 10, 0},
    [HANDOFF_TIMELINE] = {"timeline", 11, HANDOFF_IS_OURS},                    /* not in blend */
    [HANDOFF_TIMELINE_CUT] = {"timeline", 12, HANDOFF_IS_OURS | HANDOFF_CUTS}, /* not in blend */
    [HANDOFF_TELEPORT] = {"teleport", 13, HANDOFF_CUTS},
    [HANDOFF_CUTSCENE] = {"cutscene", 14, HANDOFF_CUTS},
    [HANDOFF_DIALOGUE] = {"dialogue", 15, HANDOFF_CUTS | HANDOFF_SETTLES},
    [HANDOFF_REWIND] = {"rewind", 16, BREAK_IN_TIME},
    [HANDOFF_CLOVER] = {"clover", 17, BREAK_IN_TIME},
    [HANDOFF_CUBE] = {"cube", 18, BREAK_IN_TIME | HANDOFF_IS_NEW_CUBE},
    [HANDOFF_LOAD] = {"load", 19, BREAK_IN_TIME | HANDOFF_IS_NEW_CUBE},
};

/* not in blend { */
/* What the other players and cam_free ask. */
static const unsigned MORE_FLAGS[HANDOFF_CAUSES] = {
    [HANDOFF_FOLLOW] = HANDOFF_IS_AIM,
    [HANDOFF_JUMP] = HANDOFF_IS_AIM,
    [HANDOFF_RECENTRE] = HANDOFF_IS_AIM,
    [HANDOFF_TURN] = HANDOFF_IS_AIM,
    [HANDOFF_CENTER] = HANDOFF_IS_AIM,
    [HANDOFF_HIDDEN] = HANDOFF_IS_AIM,
    [HANDOFF_SCRIPT] = HANDOFF_IS_AIM | HANDOFF_TAKES_ANGLE,
    [HANDOFF_ZONE_OUT] = HANDOFF_IS_AIM,
    [HANDOFF_ZONE_IN] = HANDOFF_IS_AIM | HANDOFF_TAKES_ANGLE,
    [HANDOFF_CLOVER] = HANDOFF_MOVES_HERO | HANDOFF_TAKES_ANGLE,
    [HANDOFF_CUBE] = HANDOFF_MOVES_HERO | HANDOFF_TAKES_ANGLE,
    [HANDOFF_LOAD] = HANDOFF_MOVES_HERO,
};
/* } not in blend */

const char *Handoff_Name(HandoffCause cause) {
    return HANDOFFS[cause].name;
}

bool Handoff_Has(HandoffCause cause, HandoffFlag flag) {
    unsigned flags = HANDOFFS[cause].flags;
    flags |= MORE_FLAGS[cause]; /* not in blend */
    return (flags & (unsigned)flag) != 0;
}

HandoffCause Handoff_Stronger(HandoffCause a, HandoffCause b) {
    return HANDOFFS[a].priority > HANDOFFS[b].priority ? a : b;
}
