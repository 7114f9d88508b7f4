#include "CINE/blend.h"
#include "CINE/fixed.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    FINE_MS = 4,
    DURATION_MS = 480,
    STEPS = DURATION_MS / FINE_MS
};

/* A plain with a cone 8000 high, a tower, and a long thin wall. */
static int32_t rough_floor(int32_t x, int32_t z, int32_t reach) {
    const int32_t from_peak = CinePoint_Distance((CinePoint){x, 0, z}, (CinePoint){22000, 0, 12000});
    const int32_t ground = Fixed_Clamp(8000 - 2 * from_peak, 0, 8000);
    if (reach != FLOOR_GROUND_ONLY && abs(x - 9000) <= 1200 + reach && abs(z - 20000) <= 1200 + reach)
        return 9000;
    if (reach != FLOOR_GROUND_ONLY && abs(x - 16000) <= 100 + reach && abs(z - 26000) <= 5000 + reach)
        return 5000;
    return ground;
}

static int32_t flat_floor(int32_t x, int32_t z, int32_t reach) {
    return 0 * (x + z + reach);
}

static CamPose clear_pose(uint32_t *seed) {
    CamPose pose = {{0, 1000, 0}, 0, 0, 0, 0};
    do {
        pose.at.x = Test_Random(seed, 8000, 24000);
        pose.at.z = Test_Random(seed, 8000, 24000);
        pose.alpha = Test_Random(seed, 60, 500);
        pose.beta = Test_Random(seed, 0, 4095);
        pose.distance = Test_Random(seed, 5000, 13000);
    } while (!CamClimb_IsClear(pose, rough_floor));
    return pose;
}

typedef struct {
    CamPose shown[STEPS + 1];
    int buried; /* steps with the eye under the floor */
} Flight;

static Flight fly(CamPose from, CamPose to, CineFloor floor_at, CinePoint walk) {
    const CamHandoff how = {.duration_ms = DURATION_MS, .ease.kind = EASE_SMOOTH, .floor_at = floor_at};
    Flight flight = {.buried = 0};
    CamBlend blend;
    CamBlend_Cut(&blend, from);
    CamBlend_Handoff(&blend, to, BLEND_FRAME_MS, &how);
    for (int step = 0; step <= STEPS; step++) {
        flight.shown[step] = CamBlend_Shown(&blend);
        flight.buried +=
            CamClimb_IsClear(to, rough_floor) && !CamClimb_IsClear(flight.shown[step], rough_floor);
        to.at.x += walk.x;
        to.at.z += walk.z;
        CamBlend_Follow(&blend, to, FINE_MS);
    }
    return flight;
}

/* At a kink the speed changes by all of itself in one step, however fine the steps are. */
static int has_kink(const Flight *flight) {
    int32_t top_speed = 0, top_change = 0, speed = 0;
    for (int step = 0; step < STEPS; step++) {
        const int32_t next = CamPose_Eye(flight->shown[step + 1]).y - CamPose_Eye(flight->shown[step]).y;
        top_speed = Fixed_Clamp(abs(next), top_speed, INT32_MAX);
        top_change = Fixed_Clamp(abs(next - speed), top_change, INT32_MAX);
        speed = next;
    }
    enum {
        ROUNDING = 50
    }; /* two steps of pitch at the greatest distance */
    return top_change > top_speed * 2 / 3 + ROUNDING;
}

TEST(between_clear_poses_the_eye_stays_clear_on_a_path_with_no_kink) {
    uint32_t seed = 1;
    int straight_buried = 0;
    for (int round = 0; round < 400; round++) {
        const CamPose from = clear_pose(&seed), to = clear_pose(&seed);
        const Flight flight = fly(from, to, rough_floor, (CinePoint){0, 0, 0});
        straight_buried += fly(from, to, NULL, (CinePoint){0, 0, 0}).buried > 0;
        assert_int_equal(flight.buried, 0);
        assert_false(has_kink(&flight));
        assert_true(CamPose_Equal(flight.shown[0], from));
        assert_true(CamPose_Equal(flight.shown[STEPS], to));
    }
    assert_true(straight_buried > 40);
}

TEST(the_eye_stays_clear_when_the_target_goes_an_unforeseen_way) {
    uint32_t seed = 2;
    for (int round = 0; round < 200; round++) {
        const CamPose from = clear_pose(&seed), to = clear_pose(&seed);
        CinePoint walk = {Test_Random(&seed, -30, 30), 0, 0};
        walk.z = Test_Random(&seed, -30, 30);
        assert_int_equal(fly(from, to, rough_floor, walk).buried, 0);
    }
}

TEST(open_ground_changes_nothing) {
    uint32_t seed = 3;
    for (int round = 0; round < 50; round++) {
        const CamPose from = clear_pose(&seed), to = clear_pose(&seed);
        const Flight guarded = fly(from, to, flat_floor, (CinePoint){0, 0, 0}),
                     straight = fly(from, to, NULL, (CinePoint){0, 0, 0});
        assert_memory_equal(guarded.shown, straight.shown, sizeof straight.shown);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(between_clear_poses_the_eye_stays_clear_on_a_path_with_no_kink),
        cmocka_unit_test(the_eye_stays_clear_when_the_target_goes_an_unforeseen_way),
        cmocka_unit_test(open_ground_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
