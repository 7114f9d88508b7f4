/* Private to playback: what a running cutscene wants of the screen, and its camera. */
#ifndef CINE_CUTSCENE_SHOT_H
#define CINE_CUTSCENE_SHOT_H
#include "CINE/cutscene/run.h"

Shot Shot_Of(const Run *run);
/* Only while the shot has the camera. */
CamPose Shot_Pose(const Run *run);

#endif
