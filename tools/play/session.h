/* One run of `play`, with or without a window: the stage, and what is going on around it. */
#ifndef PLAY_SESSION_H
#define PLAY_SESSION_H
#include "stage/stage.h"

typedef struct {
    int help, plot, path, bar; /* what is drawn over the stage's frame */
    int notes;                 /* messages too */
    int quits;
} Session;

extern Session g_session;

void Session_Step(const StageInput *input, int32_t dt_ms);
CinePicture Session_Draw(void);

#endif
