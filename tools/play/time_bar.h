/* The playing scene's time bar, along the bottom of the frame: a row of acts for each kind of element. */
#ifndef PLAY_TIME_BAR_H
#define PLAY_TIME_BAR_H
#include "CINE/cutscene/cutscene.h"

/* For a status with a playhead. Returns the height that it took. */
int32_t TimeBar_Draw(CinePicture frame, const PlaybackStatus *status);
/* The mouse, in a frame of that size. A press on the bar scrubs, and so does dragging on from one. */
void TimeBar_Press(int32_t x, int32_t y, int32_t w, int32_t h);
void TimeBar_Drag(int32_t x, int32_t w);

#endif
