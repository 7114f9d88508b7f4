/* Private to playback: from one cutscene of a chain to the next. */
#ifndef CINE_PLAY_NEXT_H
#define CINE_PLAY_NEXT_H
#include "CINE/cutscene/play_state.h"

/* Both return false after saying why not, with no cutscene running. The second is for each frame in which the
 * host is on its way to the cutscene's cube. */
bool PlayNext_Open(int32_t index, Opening opening);
bool PlayNext_Arrive(void);
/* For a run that is over. */
void PlayNext_HandOver(void);

#endif
