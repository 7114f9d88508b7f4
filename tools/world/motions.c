#include "world/motions.h"

#include "CINE/fixed.h"

/* The engine takes an actor's speed from these steps, and a script's waits from these times, so
   changing either moves the ticks of the walk.
   Pitches: root, trunk, thighs, arms, shins; the left one of each pair first. */
/* clang-format off */
#define STRIDE(ms, step, turn, swing, lean)                                          \
    {{ms, step, turn, {0, lean, -(swing), swing, swing, -(swing), 60, (swing) / 2}}, \
     {ms, step, turn, {0, lean, 0, -(swing) / 2, 0, 0, 0, 2 * (swing)}},             \
     {ms, step, turn, {0, lean, swing, -(swing), -(swing), swing, (swing) / 2, 60}}, \
     {ms, step, turn, {0, lean, -(swing) / 2, 0, 0, 0, 2 * (swing), 0}}}

static const MotionKey motions[MOTION_COUNT][MOTION_MAX_KEYS] = {
    [MOTION_IDLE] = {
        {192, 0, 0, {0}},
        {640, 0, 0, {0, 20, 0, 0, -50, -50, 0, 0}},
        {448, 0, 0, {0}}},
    [MOTION_WALK] = STRIDE(192, 384, 0, 330, 40),
    [MOTION_BACK] = STRIDE(192, -192, 0, 200, -30),
    [MOTION_LEFT] = STRIDE(192, 0, 256, 100, 0),
    [MOTION_RIGHT] = STRIDE(192, 0, -256, 100, 0),
    [MOTION_GESTURE] = {
        {192, 0, 0, {0, -30, 0, 0, 80, -1700, 0, 0}},
        {192, 0, 0, {0, 0, 0, 0, 0, -1100, 0, 0}}},
    [MOTION_RUN] = STRIDE(128, 512, 0, 520, 170),
    [MOTION_SNEAK] = STRIDE(288, 240, 0, 240, 420),
    [MOTION_JUMP] = {
        {128, 0, 0, {0, 250, -300, -300, 500, 500, 600, 600}},
        {256, 700, 0, {0, 60, -800, -500, -1500, -1500, 1200, 1100}},
        {192, 500, 0, {0, 120, -200, 100, -500, -500, 300, 300}}},
    [MOTION_THROW] = {
        {320, 0, 0, {0, 80, 0, 0, -300, 500, 0, 0}},
        {192, 0, 0, {0, -80, 0, 0, 200, -1600, 0, 0}},
        {320, 0, 0, {0}}},
    [MOTION_FLAIL] = {
        {192, 0, 0, {0, -100, -300, 200, -1900, -1200, 500, 200}},
        {192, 0, 0, {0, 100, 200, -300, -1200, -1900, 200, 500}},
        {192, 0, 0, {0, -100, -300, 200, -1900, -1200, 500, 200}},
        {192, 0, 0, {0, 100, 200, -300, -1200, -1900, 200, 500}}},
    [MOTION_SLUMP] = {
        {256, 0, 0, {0, -200, 0, 0, -900, -900, 0, 0}},
        {512, 0, 0, {0, 900, -200, -200, -900, -900, 400, 400}}},
};
/* clang-format on */

Motion Motion_OfAction(int entity, int action) {
    if (action == ACTION_WALK && entity == ENTITY_RUNNING_HERO)
        return MOTION_RUN;
    if (action == ACTION_WALK && entity == ENTITY_SNEAKING_HERO)
        return MOTION_SNEAK;
    switch (action) {
    case ACTION_IDLE:
        return MOTION_IDLE;
    case ACTION_WALK:
        return MOTION_WALK;
    case ACTION_BACK:
        return MOTION_BACK;
    case ACTION_LEFT:
        return MOTION_LEFT;
    case ACTION_RIGHT:
        return MOTION_RIGHT;
    case ACTION_JUMP:
        return MOTION_JUMP;
    case ACTION_THROW:
        return MOTION_THROW;
    case ACTION_FALL:
    case ACTION_DROWN:
        return MOTION_FLAIL;
    case ACTION_DIE:
        return MOTION_SLUMP;
    default:
        return MOTION_GESTURE;
    }
}

const MotionKey *Motion_Keys(Motion motion, int *count) {
    *count = 1;
    while (*count < MOTION_MAX_KEYS && motions[motion][*count].ms)
        ++*count;
    return motions[motion];
}

void Motion_Sample(Motion motion, int32_t ms, int32_t pitch[LIMB_COUNT]) {
    int count, next = 0;
    const MotionKey *keys = Motion_Keys(motion, &count);
    int32_t length = keys[0].ms;
    for (int i = 1; i < count; i++)
        length += keys[i].ms;
    for (ms %= length; ms >= keys[next].ms; next++)
        ms -= keys[next].ms;
    const MotionKey *from = &keys[next ? next - 1 : count - 1];
    for (int limb = 0; limb < LIMB_COUNT; limb++)
        pitch[limb] = Fixed_Mix(from->pitch[limb], keys[next].pitch[limb], ms * FIXED_ONE / keys[next].ms);
}
