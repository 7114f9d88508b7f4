/* Where a point of the scene falls on the screen, as the engine projects it. */
#ifndef CINE_LENS_H
#define CINE_LENS_H
#include "CINE/pose.h"

enum {
    LENS_PIXEL = 256,  /* offsets are in 256ths of a pixel */
    LENS_ISOMETRIC = 0 /* as a focal length: an interior's projection, which ignores the angles */
};

typedef struct {
    int32_t x, y; /* right and down from where the look-at point falls */
} LensOffset;

/* A vector along the camera's axes, in scene units: x to the right, y up, z away from the eye. */
CinePoint Lens_Turn(CamPose pose, CinePoint vector);
/* `focal` is in pixels. Returns 0, leaving *offset, for a point that is not ahead of the eye. */
int Lens_Project(int32_t focal, CamPose pose, CinePoint point, LensOffset *offset);

#endif
