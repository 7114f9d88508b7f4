/* Private to playback: the camera of a running scene. */
#ifndef CINE_PLAYBACK_CAMERA_H
#define CINE_PLAYBACK_CAMERA_H
#include "CINE/playback_scene.h"

/* As Cutscene_Camera. */
int Scene_Camera(const Scene *scene, CamPose *pose);

#endif
