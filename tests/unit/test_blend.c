#include "CINE/blend.h"
#include "CINE/fixed.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    FRAME = BLEND_FRAME_MS,
    FRAMES = 30
};

static const CamHandoff SMOOTH = {.duration_ms = FRAMES * FRAME, .ease.kind = EASE_SMOOTH};
static const CamPose START = {{1000, 500, 2000}, 300, 4000, 0, 10000};

static CamPose random_pose(uint32_t *seed) {
    CamPose pose;
    pose.at.x = Test_Random(seed, 0, 32767);
    pose.at.y = Test_Random(seed, 0, 6000);
    pose.at.z = Test_Random(seed, 0, 32767);
    pose.alpha = Test_Random(seed, 0, 900);
    pose.beta = Test_Random(seed, 0, 4095);
    pose.gamma = Test_Random(seed, -100, 100);
    pose.distance = Test_Random(seed, 3000, 20000);
    return pose;
}

static CamBlend blend_between(CamPose from, CamPose to, const CamHandoff *how) {
    CamBlend blend;
    CamBlend_Cut(&blend, from);
    assert_true(CamBlend_Handoff(&blend, to, FRAME, how));
    return blend;
}

TEST(yaw_takes_the_shortest_arc) {
    CamPose to = START;
    to.beta = 100;
    CamBlend blend = blend_between(START, to, &SMOOTH);
    int32_t travelled = 0;
    for (int32_t before = START.beta; CamBlend_IsRunning(&blend); before = CamBlend_Shown(&blend).beta) {
        CamBlend_Follow(&blend, to, FRAME);
        const int32_t step = Angle_Arc(before, CamBlend_Shown(&blend).beta);
        assert_in_range(step, 0, 9);
        assert_in_range(CamBlend_Shown(&blend).beta, 0, 4095);
        travelled += step;
    }
    assert_int_equal(travelled, 196);
}

TEST(yaw_never_reverses_when_the_target_passes_the_half_turn) {
    CamPose to = START;
    to.beta = START.beta + 2000;
    CamBlend blend = blend_between(START, to, &SMOOTH);
    for (int32_t before = START.beta; CamBlend_IsRunning(&blend); before = CamBlend_Shown(&blend).beta) {
        to.beta += 60;
        CamBlend_Follow(&blend, to, FRAME);
        assert_in_range(Angle_Arc(before, CamBlend_Shown(&blend).beta), 60, 150);
    }
}

TEST(it_starts_on_the_old_picture_and_ends_on_the_live_target_in_time_at_any_frame_rate) {
    uint32_t seed = 1;
    for (int round = 0; round < 300; round++) {
        const CamPose from = random_pose(&seed);
        const int32_t dt = Test_Random(&seed, 1, 50);
        CamPose to = random_pose(&seed);
        CamBlend blend = blend_between(from, to, &SMOOTH);
        assert_true(CamPose_Equal(CamBlend_Shown(&blend), from));
        int32_t ms = 0;
        for (; CamBlend_IsRunning(&blend); ms += dt) {
            to.at.z += 2 * dt;
            CamBlend_Follow(&blend, to, dt);
        }
        const CamPose shown = CamBlend_Shown(&blend);
        assert_in_range(ms, FRAMES * FRAME, FRAMES * FRAME + dt - 1);
        assert_memory_equal(&shown, &to, sizeof to);
        assert_int_equal(blend.departure, 0);
    }
}

TEST(orbit_and_zoom_come_through_whole_in_mid_blend) {
    uint32_t seed = 2;
    CamPose still = random_pose(&seed), steered = still;
    CamBlend left = blend_between(START, still, &SMOOTH), right = left;
    for (int frame = 0; frame < FRAMES; frame++) {
        steered.beta += Test_Random(&seed, -1500, 1500);
        steered.distance += Test_Random(&seed, 0, 400);
        CamBlend_Follow(&left, still, FRAME);
        CamBlend_Follow(&right, steered, FRAME);
        assert_int_equal(Angle_Arc(CamBlend_Shown(&left).beta, CamBlend_Shown(&right).beta),
                         Angle_Arc(still.beta, steered.beta));
        assert_int_equal(CamBlend_Shown(&right).distance - CamBlend_Shown(&left).distance,
                         steered.distance - still.distance);
    }
}

/* Steps to `to` once, and returns how far the shown x moved. */
static int32_t step_x(CamBlend *blend, CamPose to, const CamHandoff *how) {
    const int32_t before = CamBlend_Shown(blend).at.x;
    if (how)
        CamBlend_Handoff(blend, to, FRAME, how);
    else
        CamBlend_Follow(blend, to, FRAME);
    return CamBlend_Shown(blend).at.x - before;
}

TEST(a_walking_camera_carries_its_speed_into_a_blend) {
    CamPose walking = START, shot = START;
    CamBlend blend;
    CamBlend_Cut(&blend, walking);
    for (int frame = 0; frame < 3; frame++) {
        walking.at.x += 100;
        step_x(&blend, walking, NULL);
    }
    shot.at.x -= 1000;
    assert_int_equal(step_x(&blend, shot, &SMOOTH), 100);
    assert_in_range(step_x(&blend, shot, NULL), 85, 100);
}

TEST(an_interrupted_blend_keeps_its_speed_and_never_passes_its_target) {
    uint32_t seed = 3;
    for (int round = 0; round < 1000; round++) {
        const CamPose from = random_pose(&seed), first = random_pose(&seed), second = random_pose(&seed);
        CamBlend blend = blend_between(from, first, &SMOOTH);
        int32_t speed = 0;
        for (int frames = Test_Random(&seed, 1, FRAMES - 1); frames > 0; frames--)
            speed = step_x(&blend, first, NULL);
        /* The smooth curve changes speed by 1/110 of its way in a frame. */
        const int32_t across = step_x(&blend, second, &SMOOTH),
                      gap = CamBlend_Shown(&blend).at.x - second.at.x;
        assert_true(abs(across - speed) <= abs(first.at.x - from.at.x) / 110 + 4);
        const int32_t after = step_x(&blend, second, NULL);
        if (abs(gap) > 10 * abs(across))
            assert_true(abs(after - across) <=
                        (abs(first.at.x - from.at.x) + abs(gap)) / 110 + abs(across) / 8 + 3);
        while (CamBlend_IsRunning(&blend)) {
            step_x(&blend, second, NULL);
            assert_true((int64_t)gap * (CamBlend_Shown(&blend).at.x - second.at.x) >= 0);
        }
    }
}

TEST(a_handoff_that_moves_nothing_starts_nothing_and_a_tiny_one_does) {
    CamPose near_by = START;
    CamBlend blend;
    CamBlend_Cut(&blend, START);
    assert_false(CamBlend_Handoff(&blend, START, FRAME, &SMOOTH));
    assert_false(CamBlend_IsRunning(&blend));
    near_by.at.y += 3;
    assert_true(CamBlend_Handoff(&blend, near_by, FRAME, &SMOOTH));
    assert_true(CamPose_Equal(CamBlend_Shown(&blend), START));
}

TEST(extreme_values_overflow_nothing) {
    uint32_t seed = 4;
    CamBlend blend = {0};
    for (int round = 0; round < 3000; round++) {
        CamHandoff how = {.duration_ms = Test_Random(&seed, 0, 12000),
                          .ease = {(EaseKind)(round % 5), 10000, 40000, 0, -40000},
                          .keeps_angles = round % 2};
        CamPose to = random_pose(&seed);
        to.at.x = Test_Random(&seed, INT32_MIN, INT32_MAX);
        to.beta = Test_Random(&seed, INT32_MIN, INT32_MAX);
        CamBlend_Handoff(&blend, to, Test_Random(&seed, 0, 40), &how);
        CamBlend_Follow(&blend, to, round % 50 ? 1 : INT32_MAX);
        assert_true(CamBlend_Shown(&blend).distance >= 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(yaw_takes_the_shortest_arc),
        cmocka_unit_test(yaw_never_reverses_when_the_target_passes_the_half_turn),
        cmocka_unit_test(it_starts_on_the_old_picture_and_ends_on_the_live_target_in_time_at_any_frame_rate),
        cmocka_unit_test(orbit_and_zoom_come_through_whole_in_mid_blend),
        cmocka_unit_test(a_walking_camera_carries_its_speed_into_a_blend),
        cmocka_unit_test(an_interrupted_blend_keeps_its_speed_and_never_passes_its_target),
        cmocka_unit_test(a_handoff_that_moves_nothing_starts_nothing_and_a_tiny_one_does),
        cmocka_unit_test(extreme_values_overflow_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
