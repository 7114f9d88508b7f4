/* The sound of a video that is made on the stage. */
#ifndef CINE_CAPTURE_STAGE_SOUND_H
#define CINE_CAPTURE_STAGE_SOUND_H
#include "capture/video.h"
#include "stage/stage.h"

/* For StageSetup. NULL after a fault. */
const StageAudio *StageSound_Open(Faults *faults);
/* Mixes the `step` milliseconds that go with a tick's picture. They last until the next call. */
VideoFrame StageSound_With(CinePicture picture, int32_t step);
/* After Stage_Stop. */
void StageSound_Close(void);

#endif
