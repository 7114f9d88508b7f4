/* A camera, as the engine's seven values. */
#ifndef CINE_POSE_H
#define CINE_POSE_H
#include <stdint.h>

typedef struct {
    int32_t x, y, z; /* scene units; y is up */
} CinePoint;

typedef struct {
    CinePoint at;               /* the point looked at */
    int32_t alpha, beta, gamma; /* pitch, yaw and roll; 4096 to the turn */
    int32_t distance;           /* from the eye to `at` */
} CamPose;

/* Where the camera stands. With beta 0 it is on the +Z side of `at`, with 1024 on the -X side. */
CinePoint CamPose_Eye(CamPose pose);
/* Angles that differ by whole turns are equal. */
int CamPose_Equal(CamPose a, CamPose b);
/* The straight-line distance, rounded down. */
int32_t CinePoint_Distance(CinePoint a, CinePoint b);
/* not in blend { */
/* `share` of the way from a to b, in 16.16. */
CinePoint CinePoint_Mix(CinePoint a, CinePoint b, int32_t share);
/* The camera that has `to` where this one has `from`, from a yaw that is `turn` further round. */
CamPose CamPose_Carry(CamPose pose, CinePoint from, CinePoint to, int32_t turn);
/* } not in blend */

#endif
