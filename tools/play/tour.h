/* A short, scripted showing of the product, after which the user has the controls. */
#ifndef PLAY_TOUR_H
#define PLAY_TOUR_H
#include "stage/stage.h"

void Tour_Start(void);
/* Before each tick. While it runs it replaces the user's input, and Esc, Space or Enter ends it. */
void Tour_Step(StageInput *input, int32_t dt_ms);
/* NULL when it is not running. */
const char *Tour_Caption(void);
/* Whether the present frame is one of those that tell the tour as stills. */
bool Tour_IsAtStill(void);
/* Whether a step of it went wrong, which has been said. */
bool Tour_Failed(void);

void Tour_PlaySample(void);

#endif
