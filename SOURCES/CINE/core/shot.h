/* What a cutscene wants of the screen. Playback says so before the world moves, and the director passes it
 * on, so that playback, the split and the players never call each other. The camera's pose is not in it: that
 * is asked for at the draw, when the actors stand where they will be seen. */
#ifndef CINE_SHOT_H
#define CINE_SHOT_H
#include "CINE/layout.h"
#include "CINE/pose.h"

#include <stdbool.h>

typedef struct {
    bool has_camera;
    bool has_screen; /* its layout stands in for the player's, even if that is LAYOUT_OFF */
    Layout layout;
    /* View N follows actors[N - 1], a slot or -1 for an overview. Past the count, the first view is the
     * hero's and the others are overviews. */
    int32_t actors[LAYOUT_MAX_VIEWS], actor_count;
    uint32_t
        cuts; /* goes up each time that the picture must jump, and carries on from one cutscene to the next */
} Shot;

typedef struct { /* a timeline's camera, at the draw; all zero is none */
    bool is_given;
    CamPose pose;
    int32_t lens;    /* as Playhead_Lens */
    int32_t zoom;    /* as Lens_Zoom */
    CinePoint shake; /* this counts even while the camera is the game's */
} AuthoredCamera;

#endif
