/* The course of a scene's camera: on a small map, and in the picture the course of the point that it looks
 * at. */
#ifndef CINE_UI_CAMERA_PATH_H
#define CINE_UI_CAMERA_PATH_H
#include "CINE/playhead.h"
#include "CINE/view.h"

void CameraPath_Draw(CinePicture frame, const Playhead *head, const CineView *view);

#endif
