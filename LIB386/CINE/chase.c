#include "CINE/chase.h"

#include "CINE/fixed.h"
#include "CINE/lens.h"

enum {
    FINE = 256,
    DISTANCE = 10500,
    LOOK_AHEAD = 1500,
    LOW_ALPHA = 330,
    HIGH_ALPHA = 850,
    ALPHA_STEP = 20,
    /* As the game's own right stick: its range of pitch, and its speeds in a second. */
    LOWEST_TILT = 150,
    HIGHEST_TILT = 600,
    ORBIT_SPEED = 1125,
    TILT_SPEED = 312,
    CLEARANCE = 400,
    SIGHT_SAMPLES = 8,
    /* The time in which each gap shrinks to about a third. */
    SWING_MS = 450,
    RISE_MS = 200,
    HEIGHT_MS = 120
};

static int32_t closed(int32_t gap, int32_t dt_ms, int32_t lag_ms) {
    return (int32_t)Fixed_Divide((int64_t)gap * dt_ms, (int64_t)lag_ms + dt_ms);
}

static int32_t coarse(int32_t value) {
    return (int32_t)Fixed_Divide(value, FINE);
}

static int sees(CamPose pose, CinePoint chest, ChaseGround ground) {
    const CinePoint eye = CamPose_Eye(pose);
    for (int32_t sample = 2; sample <= SIGHT_SAMPLES; sample++) {
        const int32_t along = FIXED_ONE * sample / SIGHT_SAMPLES;
        if (ground(Fixed_Mix(chest.x, eye.x, along), Fixed_Mix(chest.z, eye.z, along)) + CLEARANCE >
            Fixed_Mix(chest.y, eye.y, along))
            return 0;
    }
    return 1;
}

static int32_t clear_alpha(CamPose pose, int32_t least, CinePoint chest, ChaseGround ground) {
    pose.alpha = least;
    while (pose.alpha < HIGH_ALPHA && !sees(pose, chest, ground))
        pose.alpha += ALPHA_STEP;
    return pose.alpha;
}

CamPose Chase_Step(Chase *chase, CinePoint feet, int32_t heading, ChaseGround ground, int32_t dt_ms) {
    const CinePoint chest = {feet.x, feet.y + CHASE_CHEST, feet.z};
    const int32_t behind = Angle_Wrap(ANGLE_TURN / 2 - heading + coarse(chase->pan)), fresh = !chase->started;
    if (fresh)
        *chase = (Chase){1, LOW_ALPHA * FINE, behind * FINE, chest.y * FINE, 0, 0};
    dt_ms = Fixed_Clamp(dt_ms, 0, INT32_MAX);

    const int32_t beta = coarse(chase->beta);
    chase->beta += closed((beta + Angle_Arc(beta, behind)) * FINE - chase->beta, dt_ms, SWING_MS);
    chase->beta = (chase->beta + ANGLE_TURN * FINE) % (ANGLE_TURN * FINE);
    chase->height += closed(chest.y * FINE - chase->height, dt_ms, HEIGHT_MS);

    CamPose pose = {
        {chest.x, coarse(chase->height), chest.z}, 0, Angle_Wrap(coarse(chase->beta)), 0, DISTANCE};
    if (ground) {
        pose.at.x += Fixed_Scale(LOOK_AHEAD, Angle_Sin(pose.beta));
        pose.at.z -= Fixed_Scale(LOOK_AHEAD, Angle_Cos(pose.beta));
        const int32_t rise =
            clear_alpha(pose, LOW_ALPHA + coarse(chase->tilt), chest, ground) * FINE - chase->alpha;
        chase->alpha += fresh ? rise : closed(rise, dt_ms, RISE_MS);
    }
    pose.alpha = coarse(chase->alpha);
    return pose;
}

void Chase_Steer(Chase *chase, int32_t orbit, int32_t tilt, int32_t dt_ms) {
    if (!chase->started)
        return;
    dt_ms = Fixed_Clamp(dt_ms, 0, 1000);
    const int32_t turn = Fixed_Scale(ORBIT_SPEED * FINE * dt_ms / 1000, orbit) + ANGLE_TURN * FINE;
    chase->pan = (chase->pan + turn) % (ANGLE_TURN * FINE);
    chase->beta = (chase->beta + turn) % (ANGLE_TURN * FINE);
    const int32_t tilted = Fixed_Clamp(chase->tilt + Fixed_Scale(TILT_SPEED * FINE * dt_ms / 1000, tilt),
                                       (LOWEST_TILT - LOW_ALPHA) * FINE, (HIGHEST_TILT - LOW_ALPHA) * FINE);
    chase->alpha += tilted - chase->tilt;
    chase->tilt = tilted;
}

CamPose Chase_Steered(const Chase *chase, CamPose pose) {
    const int32_t alpha = Angle_Arc(0, pose.alpha);
    pose.beta = Angle_Wrap(pose.beta + coarse(chase->pan));
    pose.alpha =
        Angle_Wrap(Fixed_Clamp(alpha + coarse(chase->tilt), alpha < LOWEST_TILT ? alpha : LOWEST_TILT,
                               alpha > HIGHEST_TILT ? alpha : HIGHEST_TILT));
    return pose;
}

/* Past a whole view's length the point is no longer what the shot is about, and the pan eases back. */
static int32_t pan(int32_t offset, int32_t size) {
    const int32_t room = size * 3 / 10, pixels = (int32_t)Fixed_Divide(offset, LENS_PIXEL);
    const int32_t excess = (pixels < 0 ? -pixels : pixels) - room;
    const int32_t amount = Fixed_Clamp(excess > size ? 2 * size - excess : excess, 0, size);
    return pixels < 0 ? amount : -amount;
}

void Chase_KeepInView(CineRegion *region, int32_t focal, CamPose pose, CinePoint point) {
    LensOffset offset;
    if (Lens_Project(focal, pose, point, &offset)) {
        region->centre_x += pan(offset.x, region->rect.w);
        region->centre_y += pan(offset.y, region->rect.h);
    }
}
