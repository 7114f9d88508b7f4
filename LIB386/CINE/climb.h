/* Lifts a blend's eye over the hills and buildings in its way. The eye keeps its course on the map and
 * still looks at the same point; it rises, holds and sinks again along one smooth curve. */
#ifndef CINE_CLIMB_H
#define CINE_CLIMB_H
#include "CINE/pose.h"

enum {
    FLOOR_GROUND_ONLY = -1
};

/* The height that an eye at (x, z) must be above: the ground, or the top of any building within `reach`. */
typedef int32_t (*CineFloor)(int32_t x, int32_t z, int32_t reach);

enum {
    CLIMB_STEPS = 64
};

typedef struct {        /* all zero is no climb */
    int32_t height;     /* the greatest lift */
    int32_t rise, fall; /* the 16.16 parts of the blend that going up and coming down take */
} CamClimb;

/* `path` is the blend without a climb, at even times from its start to its end. */
CamClimb CamClimb_Plan(const CamPose path[CLIMB_STEPS + 1], CineFloor floor_at);
/* The pose at 16.16 time t of the blend, lifted. */
CamPose CamClimb_Apply(CamClimb climb, CamPose pose, int32_t t);
/* Moves the eye straight up. It still looks at the same point. */
CamPose CamClimb_Lift(CamPose pose, int32_t lift);
int CamClimb_IsClear(CamPose pose, CineFloor floor_at);
/* Lifts the eye just clear, for when the target has gone another way than the plan foresaw. */
CamPose CamClimb_Rescue(CamPose pose, CineFloor floor_at);

#endif
