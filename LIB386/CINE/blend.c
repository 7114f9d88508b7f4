#include "CINE/blend.h"

#include "CINE/fixed.h"
#include "CINE/flow.h"

#include <stdlib.h>

enum {
    FIRST_ANGLE = 3,
    LAST_ANGLE = 5,
    VALUE_LIMIT = 1 << 24,      /* far outside any scene, and small enough that no sum here overflows */
    SUDDEN_SPEED = 48,          /* what a camera can gain from rest in a frame: more than the hero's walk */
    EASY_FLOW = 8 * FLOW_PIXEL, /* in a frame: the pace of a blend that may take its time */
    STILL_MS = 24               /* a target unchanged for longer than one step of the game has stopped */
};

static int32_t *channel(CamPose *pose, int index) {
    int32_t *const values[BLEND_CHANNELS] = {&pose->at.x, &pose->at.y, &pose->at.z, &pose->alpha,
                                             &pose->beta, &pose->gamma, &pose->distance};
    return values[index];
}

static int is_angle(int index) {
    return index >= FIRST_ANGLE && index <= LAST_ANGLE;
}

static int32_t limited(int64_t value) {
    return Fixed_Clamp(value, -VALUE_LIMIT, VALUE_LIMIT);
}

/* to - from, with angles by the shortest arc. */
static CamPose difference(CamPose to, CamPose from) {
    for (int i = 0; i < BLEND_CHANNELS; i++) {
        const int32_t a = *channel(&from, i), b = *channel(&to, i);
        *channel(&to, i) = is_angle(i) ? Angle_Arc(a, b) : limited((int64_t)b - a);
    }
    return to;
}

/* pose + step * times / per */
static CamPose moved(CamPose pose, CamPose step, int32_t times, int32_t per) {
    for (int i = 0; i < BLEND_CHANNELS; i++)
        *channel(&pose, i) =
            limited(*channel(&pose, i) + Fixed_Divide((int64_t)*channel(&step, i) * times, per));
    return pose;
}

static int32_t progress(int32_t ms, int32_t of_ms) {
    return ms >= of_ms ? FIXED_ONE : (int32_t)((int64_t)ms * FIXED_ONE / of_ms);
}

/* Any curve but the usual one is somebody's choice of pace, and is kept as it is. */
static int32_t along_way(const CamBlend *blend, int32_t t) {
    const int32_t eased = Ease_At(blend->ease, t);
    return blend->ease.kind == EASE_SMOOTH ? CamWay_Along(&blend->way, eased) : eased;
}

/* The push adds a swell that starts at the pushed speed and ends at rest. */
static int32_t offset_at(const CamBlend *blend, int32_t offset, int32_t push, int32_t span_ms, int32_t ms) {
    const int32_t t = progress(ms, span_ms), rest = FIXED_ONE - t;
    const int64_t eased = (int64_t)offset * (FIXED_ONE - along_way(blend, t));
    const int64_t sum = eased + (int64_t)push * ms / BLEND_FRAME_MS * Fixed_Scale(rest, rest);
    const int overshoots = (eased > 0 && sum < 0) || (eased < 0 && sum > 0);
    return overshoots ? 0 : limited(Fixed_Divide(sum, FIXED_ONE));
}

static CamPose shown_at(const CamBlend *blend, CamPose target, int32_t ms) {
    if (ms >= blend->duration_ms)
        return target;
    CamPose offset = blend->offset, push = blend->push;
    for (int i = 0; i < BLEND_CHANNELS; i++) {
        const int32_t value =
            limited((int64_t)*channel(&target, i) +
                    offset_at(blend, *channel(&offset, i), *channel(&push, i), blend->span_ms[i], ms));
        *channel(&target, i) = is_angle(i) ? Angle_Wrap(value) : value;
    }
    target.distance = Fixed_Clamp(target.distance, 0, VALUE_LIMIT);
    const int32_t t = progress(ms, blend->duration_ms);
    return CamClimb_Apply(blend->climb, CamWay_Apply(&blend->way, target, along_way(blend, t)), t);
}

int CamBlend_IsRunning(const CamBlend *blend) {
    return blend->elapsed_ms < blend->duration_ms;
}

static CamPose shown_over(const CamBlend *blend, CamPose target) {
    const CamPose shown = shown_at(blend, target, blend->elapsed_ms);
    const int guarded =
        CamBlend_IsRunning(blend) && blend->floor_at && CamClimb_IsClear(target, blend->floor_at);
    return guarded ? CamClimb_Rescue(shown, blend->floor_at) : shown;
}

CamPose CamBlend_Shown(const CamBlend *blend) {
    return shown_over(blend, blend->target);
}

void CamBlend_Cut(CamBlend *blend, CamPose target) {
    *blend = (CamBlend){.target = target};
}

static void pass_time(CamBlend *blend, int32_t dt_ms) {
    blend->still_ms = Fixed_Clamp((int64_t)blend->still_ms + dt_ms, 0, VALUE_LIMIT);
    blend->elapsed_ms = Fixed_Clamp((int64_t)blend->elapsed_ms + dt_ms, 0, blend->duration_ms);
    const int32_t quarter = blend->duration_ms / 4;
    blend->departure = CamBlend_IsRunning(blend)
                           ? Fixed_Clamp(blend->departure + progress(dt_ms, quarter), 0,
                                         progress(blend->duration_ms - blend->elapsed_ms, quarter))
                           : 0;
}

/* Real motion builds up over some frames, so one sudden step, as of a short teleport, is hardly any speed. */
static CamPose believable(CamPose speed, CamPose before) {
    for (int i = 0; i < BLEND_CHANNELS; i++) {
        const int32_t most = 2 * abs(*channel(&before, i)) + SUDDEN_SPEED;
        *channel(&speed, i) = Fixed_Clamp(*channel(&speed, i), -most, most);
    }
    return speed;
}

/* Speed is measured from change to change, since a fast display draws several frames for each step of the
 * game. */
static void track(CamBlend *blend, CamPose target) {
    const CamPose none = {{0, 0, 0}, 0, 0, 0, 0};
    if (!CamPose_Equal(target, blend->target)) {
        if (blend->still_ms > 0)
            blend->drift =
                believable(moved(none, difference(target, blend->target), BLEND_FRAME_MS, blend->still_ms),
                           blend->drift);
        blend->still_ms = 0;
    } else if (blend->still_ms > STILL_MS) {
        blend->drift = none;
        blend->still_ms = STILL_MS;
    }
    blend->target = target;
}

void CamBlend_Follow(CamBlend *blend, CamPose target, int32_t dt_ms) {
    pass_time(blend, dt_ms);
    track(blend, target);
}

/* The shown camera's change in a frame, were the target at `target`. */
static CamPose shown_speed(const CamBlend *blend, CamPose target) {
    const int32_t ms = Fixed_Clamp(blend->elapsed_ms - BLEND_FRAME_MS / 2, 0, VALUE_LIMIT);
    if (!CamBlend_IsRunning(blend))
        return blend->drift;
    return difference(shown_at(blend, moved(target, blend->drift, 1, 1), ms + BLEND_FRAME_MS),
                      shown_at(blend, target, ms));
}

/* Fits one value's carried speed to its offset. A curve that starts in motion supplies some of that speed
 * itself, and a value that would pass its target arrives early instead. */
static void fit_push(CamBlend *blend, int index) {
    enum {
        INSTANT = 64
    };
    const int64_t offset = *channel(&blend->offset, index);
    int32_t *push = channel(&blend->push, index);
    blend->span_ms[index] = blend->duration_ms;
    if (offset * *push >= 0)
        return;
    const int64_t own =
        llabs(offset) * Ease_At(blend->ease, INSTANT) * BLEND_FRAME_MS / INSTANT / blend->duration_ms;
    const int32_t speed = Fixed_Clamp(abs(*push) - own, 0, abs(*push));
    *push = *push < 0 ? -speed : speed;
    if (speed)
        blend->span_ms[index] =
            Fixed_Clamp(3 * llabs(offset) * BLEND_FRAME_MS / speed, 1, blend->duration_ms);
}

static void plan_way(CamBlend *blend, const CamHandoff *how) {
    const CamPose none = {{0, 0, 0}, 0, 0, 0, 0};
    const int32_t longest_ms =
        Fixed_Clamp(how->longest_ms, blend->duration_ms, BLEND_MAX_FRAMES * BLEND_FRAME_MS);
    const WayEnds ends = {blend->target, blend->offset,
                          moved(none, blend->drift, longest_ms, BLEND_FRAME_MS).at, how->subject};
    blend->way = CamWay_Plan(&ends, how->obstacles);
    blend->offset.beta += blend->way.turns * ANGLE_TURN;
    blend->duration_ms =
        Fixed_Clamp((int64_t)blend->way.flow / EASY_FLOW * BLEND_FRAME_MS, blend->duration_ms, longest_ms);
}

static void plan_climb(CamBlend *blend, CineFloor floor_at) {
    const CamPose walk = {blend->drift.at, 0, 0, 0, 0};
    CamPose path[CLIMB_STEPS + 1];
    for (int step = 0; step <= CLIMB_STEPS; step++) {
        const int32_t ms = blend->duration_ms * step / CLIMB_STEPS;
        path[step] = shown_at(blend, moved(blend->target, walk, ms, BLEND_FRAME_MS), ms);
    }
    blend->climb = CamClimb_Plan(path, floor_at);
    blend->floor_at = CamClimb_IsClear(path[0], floor_at) ? floor_at : NULL;
}

int CamBlend_Handoff(CamBlend *blend, CamPose target, int32_t dt_ms, const CamHandoff *how) {
    pass_time(blend, dt_ms);
    CamPose expected = moved(blend->target, blend->drift, blend->still_ms, BLEND_FRAME_MS);
    CamPose drift = {how->drift, 0, 0, 0, 0};
    for (int i = FIRST_ANGLE; how->keeps_angles && i <= LAST_ANGLE; i++) {
        *channel(&expected, i) = *channel(&target, i);
        *channel(&drift, i) = *channel(&blend->drift, i);
    }
    if (CamPose_Equal(target, blend->target) || CamPose_Equal(target, expected)) {
        track(blend, target);
        return 0;
    }
    *blend = (CamBlend){.target = target,
                        .drift = drift,
                        .offset = difference(shown_over(blend, expected), target),
                        .push = moved(shown_speed(blend, expected), drift, -1, 1),
                        .duration_ms = Fixed_Clamp(how->duration_ms, 0, BLEND_MAX_FRAMES * BLEND_FRAME_MS),
                        .ease = how->ease,
                        .departure = how->duration_ms > 0 ? blend->departure : 0};
    if (CamBlend_IsRunning(blend)) {
        if (how->obstacles)
            plan_way(blend, how);
        for (int i = 0; i < BLEND_CHANNELS; i++)
            fit_push(blend, i);
        if (how->floor_at)
            plan_climb(blend, how->floor_at);
    }
    return 1;
}
