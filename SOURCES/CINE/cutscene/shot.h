/* Private to playback: what a running cutscene wants of the screen, and its camera. */
#ifndef CINE_CUTSCENE_SHOT_H
#define CINE_CUTSCENE_SHOT_H
#include "CINE/cutscene/run.h"

Shot Shot_Of(const Run *run);
/* Of any element that is a camera. */
AuthoredCamera Shot_Camera(const Run *run, int32_t element);
/* For each view of the split, the [camera NAME] that it shows. */
void Shot_ViewCameras(const Run *run, AuthoredCamera cameras[LAYOUT_MAX_VIEWS]);
/* Returns false while its actor is not to be seen. */
bool Shot_Anchor(const Run *run, TimelineAnchor anchor, CinePoint *point);
CinePoint Shot_OverHead(int32_t slot);

#endif
