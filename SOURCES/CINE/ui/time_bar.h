/* The playing scene's time bar, along the bottom of the frame: a row of acts for each kind of element. */
#ifndef CINE_UI_TIME_BAR_H
#define CINE_UI_TIME_BAR_H
#include "CINE/cutscene/cutscene.h"

/* For a status with a playhead. Returns the height that it took. */
int32_t TimeBar_Draw(CinePicture frame, const PlaybackStatus *status);
/* For the mouse: whether that row of the frame is the bar's, and going to the time at that column. */
bool TimeBar_Holds(int32_t y, int32_t frame_h);
void TimeBar_ScrubTo(int32_t x, int32_t frame_w);

#endif
