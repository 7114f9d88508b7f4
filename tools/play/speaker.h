/* A scene's sounds and music. */
#ifndef PLAY_SPEAKER_H
#define PLAY_SPEAKER_H
#include "stage/stage.h"

/* For StageSetup: NULL where there is no sound device. */
const StageAudio *Speaker_Open(void);
/* The same, for a video: nothing is mixed but by Speaker_Render, which is a FrameMixer. */
const StageAudio *Speaker_OpenUnheard(void);
void Speaker_Render(int16_t *out, int32_t frames);
/* Before each tick, with its milliseconds. From the first call on, the sound waits when the picture does. */
void Speaker_Advance(int32_t elapsed);
/* After Stage_Stop. */
void Speaker_Close(void);

#endif
