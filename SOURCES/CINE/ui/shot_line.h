/* A shot as a line of a timeline. */
#ifndef CINE_UI_SHOT_LINE_H
#define CINE_UI_SHOT_LINE_H
#include "CINE/playhead.h"

#include <stdbool.h>

typedef struct {
    CamPose pose;
    int32_t fov; /* an angle; 0 says nothing of the lens */
    bool is_indoors;
} FramedShot;

typedef struct {
    int32_t time;
    char text[200];
} ShotLine;

/* Cuts to the shot at that time. */
ShotLine ShotLine_Cut(FramedShot shot, int32_t time);
/* Glides to it, from when the camera last came to rest until the playhead's time. With no time to glide in,
 * it cuts. */
ShotLine ShotLine_Glide(FramedShot shot, const Playhead *head);

#endif
