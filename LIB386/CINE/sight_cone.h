/* What a camera can see, for passing over whole parts of a landscape. */
#ifndef CINE_SIGHT_CONE_H
#define CINE_SIGHT_CONE_H
#include "CINE/pose.h"

#include <stdbool.h>

typedef struct {
    int32_t focal, farthest;
    int32_t reach[4]; /* in pixels from the centre to the left, right, bottom and top of the picture */
    int32_t slant[4]; /* from the eye to each of those sides, in pixels */
} SightCone;

SightCone SightCone_Make(int32_t focal, int32_t farthest, const int32_t reach[4]);
/* Whether any of a ball may be in the picture. Its centre is relative to the eye: x to the right, y upwards
 * and z ahead. */
bool SightCone_MaySee(const SightCone *cone, CinePoint centre, int32_t radius);

#endif
