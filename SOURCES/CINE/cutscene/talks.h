/* Private to playback: the talk at which a run stands. */
#ifndef CINE_TALKS_H
#define CINE_TALKS_H
#include "CINE/cutscene/run.h"
#include "CINE/cutscene/talk.h"

typedef struct { /* all zero for none */
    const TimelineAct *act;
    Talk talk;
    Menu menu;
    bool is_ready; /* a frame has shown the cutscene as it stands at the act */
    bool is_open;
} Talks;

/* Once a frame, after the run has moved. */
void Talks_Follow(Talks *talks, Run *run);
/* Lets the run go on from an open talk. `row` is the answer, and means nothing for a line. */
void Talks_End(Talks *talks, Run *run, int32_t row);
/* Gives the answers of a run to the one that is about to take its place, and be sought to the same
 * instant. */
void Talks_PassOnAnswers(const Run *run);

#endif
