/* Keeps a camera's eye above the ground. The result depends on the pose and the land alone, and changes
 * continuously with the pose. Buildings do not count, since a shot may well stand under a roof or a tree. */
#ifndef CINE_CLEARANCE_H
#define CINE_CLEARANCE_H
#include "CINE/climb.h"

enum {
    CLEARANCE_LEAST = 300 /* under the eye: enough to keep the ground out of the near plane */
};

/* Lifts the eye only as far as it must go, and only by the 16.16 `share` of that. */
CamPose Clearance_Guard(CamPose pose, CineFloor floor_at, int32_t share);
/* not in blend { */
/* For an authored shot. It starts to rise gently and ahead of a slope. A pose with room stays as it is, and
 * Clearance_Guard leaves the result alone. */
CamPose Clearance_Shot(CamPose pose, CineFloor floor_at);
/* } not in blend */

#endif
