/* Where a point of the scene falls on the screen, as the engine projects it. */
#ifndef CINE_LENS_H
#define CINE_LENS_H
#include "CINE/pose.h"

enum {
    LENS_PIXEL = 256,      /* offsets are in 256ths of a pixel */
    LENS_INDOOR_SHIFT = 9, /* the pixels by which the engine draws a room left of a view's centre */
    LENS_ISOMETRIC = 0     /* as a focal length: an interior's projection, which ignores the angles */
};

/* Angles of view, from the top of the screen to the bottom. */
enum {
    LENS_SHOT_FOV = 496, /* the game's at 480 lines */
    LENS_NARROWEST_FOV = 114,
    LENS_WIDEST_FOV = 1138
};

typedef struct {
    int32_t x, y; /* right and down from where the look-at point falls */
} LensOffset;

/* The focal length that stands for a room drawn so many times as large. At 1 it is LENS_ISOMETRIC. */
int32_t Lens_ForRoom(int32_t scale);
/* That scale again, or 0 for a lens of the outdoors. */
int32_t Lens_RoomScale(int32_t focal);

/* A vector along the camera's axes, in scene units: x to the right, y up, z away from the eye. */
CinePoint Lens_Turn(CamPose pose, CinePoint vector);
/* `focal` is in pixels. Returns 0, leaving *offset, for a point that is not ahead of the eye. */
int Lens_Project(int32_t focal, CamPose pose, CinePoint point, LensOffset *offset);

/* How many times longer the focal length is at an angle of view than at LENS_SHOT_FOV, in 16.16. */
int32_t Lens_Zoom(int32_t fov);
/* The angle of view, within the limits, that is nearest to a zoom. */
int32_t Lens_Fov(int32_t zoom);

#endif
