/* The cameras of views that the game's own controllers do not drive. */
#ifndef CINE_CHASE_H
#define CINE_CHASE_H
#include "CINE/pose.h"
#include "CINE/region.h"

enum {
    CHASE_CHEST = 600
}; /* how far above someone's feet a camera looks */

typedef int32_t (*ChaseGround)(int32_t x, int32_t z);

typedef struct { /* owned by the caller; all zero starts straight behind the subject, as after a cut */
    int32_t started;
    int32_t alpha, beta, height; /* each times 256, so that a slow approach never stalls */
    int32_t pan, tilt;           /* what the player has added to the yaw and the pitch, as finely */
} Chase;

/* Follows from behind, swinging round as the subject turns and rising to see over the ground.
 * `ground` is NULL indoors, where the camera only keeps the subject in the middle. */
CamPose Chase_Step(Chase *chase, CinePoint feet, int32_t heading, ChaseGround ground, int32_t dt_ms);

/* A stick, held for that time: each in 16.16 from -1 to 1, right and down. It shows at once, and stays. */
void Chase_Steer(Chase *chase, int32_t orbit, int32_t tilt, int32_t dt_ms);

/* For a camera that does not follow a heading: `pose`, turned and tilted by all that was steered. */
CamPose Chase_Steered(const Chase *chase, CamPose pose);

/* Pans the picture just enough to keep `point` clear of the edges of a view that is narrower or lower than
 * the screen for which `pose` was framed. It is continuous, and does nothing while the point is clear. */
void Chase_KeepInView(CineRegion *region, int32_t focal, CamPose pose, CinePoint point);

#endif
