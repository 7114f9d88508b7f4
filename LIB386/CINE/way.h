/* The way that a blend takes, and its pace along it. Of a few that rise, stand back or turn the other way
 * round, it takes the one that moves the picture least and keeps the subject in sight. It then goes slowest
 * where the picture moves most. */
#ifndef CINE_WAY_H
#define CINE_WAY_H
#include "CINE/obstacles.h"

enum {
    WAY_STEPS = 16
};

typedef struct {                 /* all zero is straight, at an even pace */
    int32_t rise;                /* the pitch that is added at the crest */
    int32_t reach;               /* the 16.16 share of the distance that is */
    int32_t crest;               /* 16.16: how far past the middle of the way that is */
    int32_t turns;               /* whole turns added to the yaw's offset: -1, 0 or 1 */
    int32_t lead[WAY_STEPS + 1]; /* 16.16: how far it is ahead of an even pace, at even parts of the blend */
    int32_t flow;                /* of the whole way, as Glimpse_Flow */
} CamWay;

typedef struct {
    CamPose target, offset; /* as in CamBlend */
    CinePoint walk;         /* how far the target will move meanwhile */
    CinePoint subject;      /* the point to keep in sight */
} WayEnds;

CamWay CamWay_Plan(const WayEnds *ends, const Obstacles *obstacles);
/* Both in 16.16: how much of the way lies behind at that progress of the blend. */
int32_t CamWay_Along(const CamWay *way, int32_t progress);
/* Takes a pose of the straight way, so far along, to this one. */
CamPose CamWay_Apply(const CamWay *way, CamPose pose, int32_t along);

#endif
