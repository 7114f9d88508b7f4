/* The course of a scene's camera: on a small map, and in the picture the course of the point that it looks
 * at. */
#ifndef PLAY_CAMERA_PATH_H
#define PLAY_CAMERA_PATH_H
#include "CINE/playhead.h"

void CameraPath_Draw(CinePicture frame, const Playhead *head);

#endif
