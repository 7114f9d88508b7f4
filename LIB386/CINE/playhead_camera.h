/* Private to the playhead: the acts of its cameras. */
#ifndef CINE_PLAYHEAD_CAMERA_H
#define CINE_PLAYHEAD_CAMERA_H
#include "CINE/playhead_state.h"

void Cameras_Start(Playhead *head, int32_t element);
void Cameras_Fire(Playhead *head, const TimelineAct *act);

#endif
