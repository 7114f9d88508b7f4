/* Private to playback: the way that a chain has taken, so that no loop can hold the player for ever. */
#ifndef CINE_COURSE_H
#define CINE_COURSE_H
#include "CINE/scene_chain.h"

typedef struct { /* all zero to begin with */
    ChainSet begun;
    bool has_looped;  /* every cutscene can then be skipped */
    bool leaves_loop; /* one of an endless loop's cutscenes was skipped, so it does not go round again */
    ChainSet unasked; /* those whose choices took their defaults, with nobody to answer */
    int32_t hurried;  /* cutscenes in a row that were skipped, or that took no time */
} Course;

void Course_NoteSkip(Course *course, const SceneChain *chain, int32_t index);
/* Time has passed in a cutscene, or the player has answered. */
void Course_NoteProgress(Course *course);
/* Both are for going from the cutscene `from` to `next`, and return that, or TIMELINE_NONE if the chain is to
 * end instead. The second is for when nobody sees either. */
int32_t Course_GoOn(Course *course, const SceneChain *chain, int32_t from, int32_t next);
int32_t Course_GoOnUnseen(Course *course, const SceneChain *chain, int32_t from, int32_t next);

#endif
