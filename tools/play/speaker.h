/* A scene's sounds and music. */
#ifndef PLAY_SPEAKER_H
#define PLAY_SPEAKER_H
#include "stage/stage.h"

/* For StageSetup: NULL where there is no sound device. */
const StageAudio *Speaker_Open(void);
/* After Stage_Stop. */
void Speaker_Close(void);

#endif
