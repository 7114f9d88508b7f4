#include "CINE/clearance.h"

#include "CINE/fixed.h"

enum {
    SPACING = 128,     /* of the points at which the ground is felt */
    LEVEL_REACH = 256, /* within this the ground counts in full */
    BEND = 1024        /* ground so far past LEVEL_REACH counts as so much lower */
};

/* How far a point lies under a bowl that rests on the ground about it. */
static int32_t depth_under_bowl(CinePoint point, CineFloor floor_at, int32_t reach) {
    int32_t top = INT32_MIN;
    for (int32_t z = -reach; z <= reach; z += SPACING)
        for (int32_t x = -reach; x <= reach; x += SPACING) {
            const int32_t away = CinePoint_Distance((CinePoint){0, 0, 0}, (CinePoint){x, 0, z});
            const int32_t past = away > LEVEL_REACH ? away - LEVEL_REACH : 0;
            if (away <= reach)
                top = Fixed_Clamp(floor_at(point.x + x, point.z + z, FLOOR_GROUND_ONLY) - past * past / BEND,
                                  top, INT32_MAX);
        }
    return top - point.y;
}

/* A point looked at that is buried rises with the eye, or a flight through a hill would stare at its turf. */
static CamPose raised(CamPose pose, CineFloor floor_at, int32_t reach, int32_t lift) {
    const int32_t both = Fixed_Clamp(depth_under_bowl(pose.at, floor_at, reach), 0, lift);
    pose.at.y += both;
    return both == lift ? pose : CamClimb_Lift(pose, lift - both);
}

/* not in blend { */
CamPose Clearance_Shot(CamPose pose, CineFloor floor_at) {
    enum {
        SHOT_REACH = 2304,
        SHOT_ROOM = CLEARANCE_LEAST + 100, /* the rest allows for the rounding of a lifted pitch */
        KNEE = 200                         /* a lift sets in over twice this height */
    };
    const int32_t need = depth_under_bowl(CamPose_Eye(pose), floor_at, SHOT_REACH) + SHOT_ROOM;
    if (need <= -KNEE)
        return pose;
    return raised(pose, floor_at, SHOT_REACH,
                  need >= KNEE ? need : (need + KNEE) * (need + KNEE) / (4 * KNEE));
}
/* } not in blend */

CamPose Clearance_Guard(CamPose pose, CineFloor floor_at, int32_t share) {
    const int32_t need = depth_under_bowl(CamPose_Eye(pose), floor_at, LEVEL_REACH) + CLEARANCE_LEAST;
    return need > 0 ? raised(pose, floor_at, LEVEL_REACH, Fixed_Scale(need, share)) : pose;
}
