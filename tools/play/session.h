/* One run of `play`, with or without a window: the stage, and what is going on around it. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H
#include "stage/stage.h"

void Session_Step(const StageInput *input, int32_t dt_ms);
CinePicture Session_Draw(void);

#endif
