/* The actors' scripts, as lists of steps that end with STEP_END. */
#ifndef WORLD_SCRIPT_H
#define WORLD_SCRIPT_H
#include <stdint.h>

/* A Life script runs from the top on every tick. It is a list of rules: some IF steps, then the DO
   steps that run when all of them hold. A Track script, of TRACK steps, resumes where it stopped.
   The comments name a step's operands. */
typedef enum {
    STEP_END,

    IF_HERO_IN,     /* scenario zone */
    IF_HERO_NOT_IN, /* scenario zone */
    IF_HERO_WITHIN, /* distance */
    IF_ACTION_KEY,  /* 1 down, 0 up */
    IF_CUBE_VAR,    /* variable, value */
    IF_GAME_VAR,    /* variable, value */
    IF_LABEL,       /* the last label that the actor's own Track passed */
    IF_NOT_LABEL,   /* label */
    IF_DISPLAYED,   /* slot, 1 or 0 */

    DO_SET_CUBE_VAR, /* variable, value */
    DO_ADD_CUBE_VAR, /* variable, amount */
    DO_SET_GAME_VAR, /* variable, value */
    DO_ADD_GAME_VAR, /* variable, amount */
    DO_START_TRACK,
    DO_ANIMATE,       /* slot, action */
    DO_HERO_CONTROL,  /* 1 gives the player the hero, 0 takes him away */
    DO_SAY,           /* text */
    DO_SOUND,         /* sample */
    DO_CINEMA,        /* 1 or 0 */
    DO_CAMERA_FOLLOW, /* slot */
    DO_CAMERA_CENTER, /* quarter turns from behind the hero */
    DO_SPRAY,         /* track point: starts the fountain's particle flow there */
    DO_DROP_COIN,
    DO_TIMELINE, /* opcode 240, which a stock engine steps over */

    TRACK_LABEL,          /* label */
    TRACK_ANIMATE,        /* action */
    TRACK_FINISH_MOTION,  /* waits for the animation's end */
    TRACK_GO_TO,          /* track point; it only steers, so a walk must be playing */
    TRACK_TURN_AT_RANDOM, /* the widest turn */

    STEP_KIND_COUNT
} StepKind;

typedef struct {
    StepKind kind;
    int16_t a, b;
} Step;

#endif
