/* cam_free on the engine's globals: puts the player's angle back before the follow camera runs. */
#ifndef CINE_ENGINE_FREE_CAMERA_H
#define CINE_ENGINE_FREE_CAMERA_H
#include "CINE/ENGINE/engine.h"

/* Once the follow camera has run. It ends what Cine_BeforeCamera began. */
void CineFree_AfterCamera(void);

#endif
