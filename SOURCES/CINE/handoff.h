/* The reasons for which a camera jumps. */
#ifndef CINE_HANDOFF_H
#define CINE_HANDOFF_H

/* Where a frame has several, the later one in this list names it. */
typedef enum {
    HANDOFF_NONE,
    HANDOFF_FOLLOW,   /* the follow camera aimed itself, which is a handoff if another had the camera */
    HANDOFF_JUMP,     /* none was named, but the camera moved too far */
    HANDOFF_RECENTRE, /* the classic camera's snap at the screen's edge, or an interior's scroll */
    HANDOFF_TURN,     /* the quarter-turn key */
    HANDOFF_CENTER,   /* Center camera */
    HANDOFF_HIDDEN,   /* the recentre on a hero who is wholly hidden */
    HANDOFF_SCRIPT,
    HANDOFF_ZONE_OUT,
    HANDOFF_ZONE_IN,
    HANDOFF_ARRIVAL,  /* coming outside */
    HANDOFF_TIMELINE, /* a timeline takes the camera or gives it back */

    /* These cut. */
    HANDOFF_TIMELINE_CUT,
    HANDOFF_TELEPORT,
    HANDOFF_CUTSCENE,
    HANDOFF_DIALOGUE,
    HANDOFF_REWIND, /* the clock went back */
    HANDOFF_CLOVER,
    HANDOFF_CUBE,
    HANDOFF_LOAD
} HandoffCause;

#endif
