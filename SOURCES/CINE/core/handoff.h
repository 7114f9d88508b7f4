/* The reasons for which a camera jumps. */
#ifndef CINE_HANDOFF_H
#define CINE_HANDOFF_H
#include <stdbool.h>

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
    HANDOFF_ARRIVAL, /* coming outside */
    /* not in blend { */
    HANDOFF_TIMELINE, /* a timeline takes the camera or gives it back */
    HANDOFF_TIMELINE_CUT,
    /* } not in blend */
    HANDOFF_TELEPORT,
    HANDOFF_CUTSCENE, /* one of the game's own */
    HANDOFF_DIALOGUE,
    HANDOFF_REWIND, /* the clock went back */
    HANDOFF_CLOVER,
    HANDOFF_CUBE,
    HANDOFF_LOAD,
    HANDOFF_CAUSES
} HandoffCause;

typedef enum {
    HANDOFF_CUTS = 1 << 0,           /* whatever the settings say */
    HANDOFF_SETTLES = 1 << 1,        /* the game takes a few frames to aim after it, and those cut too */
    HANDOFF_IS_ALWAYS_TOLD = 1 << 2, /* it is reported even if the camera has not moved */
    HANDOFF_IS_NEW_CUBE = 1 << 3,
    /* not in blend { */
    HANDOFF_IS_OURS = 1 << 4,    /* it changes the picture, and not who holds the game's camera */
    HANDOFF_MOVES_HERO = 1 << 5, /* he is somewhere else now, so the other players join him */
    HANDOFF_IS_AIM = 1 << 6,     /* the game has only aimed its camera, which cam_free may undo */
    HANDOFF_TAKES_ANGLE = 1 << 7 /* cam_free gives the player's angle back after it */
    /* } not in blend */
} HandoffFlag;

/* As captures store it. */
const char *Handoff_Name(HandoffCause cause);
bool Handoff_Has(HandoffCause cause, HandoffFlag flag);
/* Which of two that fall in one frame names it. */
HandoffCause Handoff_Stronger(HandoffCause a, HandoffCause b);

#endif
