/* Plays one play in both engines, and makes sure of what it finds. */
#ifndef CINE_VERIFY_TRIAL_H
#define CINE_VERIFY_TRIAL_H
#include "verify/judge.h"
#include "verify/random_play.h"

typedef struct {
    Finding finding;
    char *route;       /* that shows it; NULL if nothing was found */
    bool is_seen_once; /* it did not come back in a second run */
} Evidence;

typedef struct {
    Evidence of[SIDES]; /* against each engine */
    int32_t step;
    Tallies tallies;
    bool is_whole; /* false if the bench was stopped before there was a verdict */
} Trial;

/* Makes the survey of its cube unless that is made, then makes the play and runs it. A route that shows a
 * fault in the patched engine is cut down in up to `tries` more runs. */
Trial Trial_Run(const Bench *bench, Survey *survey, PlayChoice choice, int32_t tries);
void Trial_Free(Trial *trial);

#endif
