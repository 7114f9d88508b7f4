/* What a cutscene does to the scripts of the cube's actors: it holds a Life script at our opcode, and it may
 * leave an actor where his Track script cannot steer him to its point. Both last through a save. */
#ifndef CINE_SCRIPTS_H
#define CINE_SCRIPTS_H
#include "CINE/core/core.h"

#include <stdbool.h>

enum {
    SCRIPTS_OPCODE = 240,
    SCRIPTS_SLOTS = 100
};

/* For the host. */

typedef struct {
    const uint8_t *bytes;
    int32_t size;
    int32_t start; /* where each of its turns begins; another script may change that while it is held */
    int32_t at;    /* the next opcode */
} LifeScript;

/* Before each opcode. Returns true if the script's turn is to end here. One that was held and now goes on is
 * put back on our opcode, which the game steps over like any that it does not know. */
bool Scripts_Waits(int32_t slot, LifeScript *script);

/* A cutscene has moved this actor, and he has not reached a point of his track since. */
bool Scripts_IsAstray(int32_t slot);
void Scripts_SetAstray(int32_t slot, bool is_astray);
/* A track steers by turning at a fixed rate while the actor walks on, so he goes round for ever a point that
 * lies inside his turning circle. Both speeds are per second, and `stance` has the heading that he moves
 * in. */
bool Scripts_WouldCircle(Stance stance, CinePoint point, int32_t walking_speed, int32_t turning_speed);

/* For the rest of the director. */

/* The game has replaced its scripts. */
void Scripts_Forget(void);
/* The slot whose script waits for the playing chain, or -1. */
void Scripts_HoldForChain(int32_t slot);
bool Scripts_IsOneHeldForChain(void);
/* For a save: the first comes before the ending is shown, and the second puts the outcome into the story's
 * notes and then undoes it. */
void Scripts_Keep(void);
void Scripts_NoteAndRestore(void);
/* After a load. */
void Scripts_TakeNotes(void);

#endif
