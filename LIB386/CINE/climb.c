#include "CINE/climb.h"

#include "CINE/fixed.h"

#include <stddef.h>

enum {
    HEADROOM = 1000,  /* kept under the eye in mid-blend, so that the ground does not rush past */
    SIDE_ROOM = 600,  /* kept from buildings; more than the eye moves in a step, so that no wall is missed */
    SIGHT_ROOM = 600, /* kept between the ground and the line of sight while climbing */
    RESCUE_ROOM = 64, /* more than the eye moves when its pitch is rounded */
    MAX_LIFT = 30000, /* above any ground that the engine can store */
    TAPER_STEPS = CLIMB_STEPS / 4
};

/* 3t^2 - 2t^3: a climb's ramps can be short, so they speed up for all of their first half. */
static int32_t smooth(int32_t t) {
    t = Fixed_Clamp(t, 0, FIXED_ONE);
    return Fixed_Scale(Fixed_Scale(t, t), 3 * FIXED_ONE - 2 * t);
}

/* The two ends are the game's own shots and may be as tight as they like, so all room shrinks towards
 * them. */
static int32_t taper(int step) {
    return smooth((step < CLIMB_STEPS - step ? step : CLIMB_STEPS - step) * FIXED_ONE / TAPER_STEPS);
}

static int32_t depth(CamPose pose, CineFloor floor_at, int32_t reach) {
    const CinePoint eye = CamPose_Eye(pose);
    return floor_at(eye.x, eye.z, reach) - eye.y;
}

/* The lift from which the far half of the line of sight clears the ground. */
static int32_t lift_to_see(CamPose pose, CineFloor floor_at) {
    const CinePoint eye = CamPose_Eye(pose);
    int32_t most = 0;
    for (int32_t part = FIXED_ONE / 2; part <= FIXED_ONE; part += FIXED_ONE / 16) {
        const int32_t ground =
            floor_at(Fixed_Mix(pose.at.x, eye.x, part), Fixed_Mix(pose.at.z, eye.z, part), FLOOR_GROUND_ONLY);
        const int64_t eye_y = pose.at.y + ((int64_t)ground + SIGHT_ROOM - pose.at.y) * FIXED_ONE / part;
        most = Fixed_Clamp(eye_y - eye.y, most, MAX_LIFT);
    }
    return most;
}

/* The slowest ramp, from the end of the path where `need` starts, that stays above every need. */
static int32_t slowest_ramp(const int32_t *need, ptrdiff_t direction, int32_t height) {
    int32_t steps = CLIMB_STEPS - 1;
    for (int32_t step = 1; step < steps; step++)
        while (Fixed_Scale(height, smooth(step * FIXED_ONE / steps)) < need[step * direction])
            steps--;
    return steps * FIXED_ONE / CLIMB_STEPS;
}

CamClimb CamClimb_Plan(const CamPose path[CLIMB_STEPS + 1], CineFloor floor_at) {
    /* An end that is itself buried, or under a roof, excuses as much of the path beside it. */
    const int32_t first = Fixed_Clamp(depth(path[0], floor_at, 0), 0, MAX_LIFT);
    const int32_t last = Fixed_Clamp(depth(path[CLIMB_STEPS], floor_at, 0), 0, MAX_LIFT);
    int32_t need[CLIMB_STEPS + 1] = {0};
    int blocked = 0;
    for (int step = 1; step < CLIMB_STEPS; step++) {
        need[step] = depth(path[step], floor_at, Fixed_Scale(SIDE_ROOM, taper(step))) +
                     Fixed_Scale(HEADROOM, taper(step)) -
                     Fixed_Mix(first, last, step * FIXED_ONE / CLIMB_STEPS);
        blocked |= need[step] > 0;
    }
    CamClimb climb = {0, 0, 0};
    if (!blocked)
        return climb;
    for (int step = 1; step < CLIMB_STEPS; step++) {
        need[step] =
            Fixed_Clamp(need[step], Fixed_Scale(lift_to_see(path[step], floor_at), taper(step)), MAX_LIFT);
        climb.height = Fixed_Clamp(need[step], climb.height, MAX_LIFT);
    }
    climb.rise = slowest_ramp(need, 1, climb.height);
    climb.fall = slowest_ramp(need + CLIMB_STEPS, -1, climb.height);
    return climb;
}

CamPose CamClimb_Lift(CamPose pose, int32_t lift) {
    const int32_t level = Fixed_Scale(pose.distance, Angle_Cos(pose.alpha));
    const int32_t up = Fixed_Scale(pose.distance, Angle_Sin(pose.alpha)) + lift;
    pose.alpha = Angle_Heading(up, level);
    pose.distance = CinePoint_Distance((CinePoint){0, 0, 0}, (CinePoint){level, up, 0});
    return pose;
}

CamPose CamClimb_Apply(CamClimb climb, CamPose pose, int32_t t) {
    if (!climb.height || t <= 0 || t >= FIXED_ONE)
        return pose;
    /* Each ramp is at full height by the time of the greatest need, so they never overlap. */
    const int32_t up = smooth((int32_t)((int64_t)t * FIXED_ONE / climb.rise));
    const int32_t down = smooth((int32_t)((int64_t)(FIXED_ONE - t) * FIXED_ONE / climb.fall));
    return CamClimb_Lift(pose, Fixed_Scale(climb.height, up < down ? up : down));
}

int CamClimb_IsClear(CamPose pose, CineFloor floor_at) {
    return depth(pose, floor_at, 0) < 0;
}

CamPose CamClimb_Rescue(CamPose pose, CineFloor floor_at) {
    /* Rounding moves the lifted eye a little on the map, perhaps onto higher ground. */
    for (int tries = 0; tries < 4 && !CamClimb_IsClear(pose, floor_at); tries++)
        pose = CamClimb_Lift(pose, Fixed_Clamp(depth(pose, floor_at, 0), 0, MAX_LIFT) + RESCUE_ROOM);
    return pose;
}
