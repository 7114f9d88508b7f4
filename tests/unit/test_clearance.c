/* An authored eye stays above the test island's ground. */
#include "CINE/clearance.h"
#include "CINE/fixed.h"
#include "support/test.h"
#include "world/terrain.h"

#include <stdlib.h>

static Terrain s_terrain;

static int32_t ground(int32_t x, int32_t z, int32_t reach __attribute__((unused))) {
    return Fixed_Clamp(Terrain_Height(&s_terrain, x, z), 0, INT32_MAX);
}

static CamPose random_pose(uint32_t *seed) {
    CamPose pose = {.gamma = 0};
    pose.at.x = Test_Random(seed, 0, 32767);
    pose.at.y = Test_Random(seed, -2000, 5000);
    pose.at.z = Test_Random(seed, 0, 65535);
    pose.alpha = Angle_Wrap(Test_Random(seed, -1200, 1200));
    pose.beta = Test_Random(seed, 0, 4095);
    pose.distance = Test_Random(seed, 0, 12000);
    return pose;
}

TEST(every_pose_ends_clear_and_one_with_room_is_left_alone) {
    uint32_t seed = 1;
    int untouched = 0;
    for (int round = 0; round < 1500; round++) {
        const CamPose pose = random_pose(&seed), shown = Clearance_Shot(pose, ground);
        const CinePoint eye = CamPose_Eye(shown);
        assert_true(eye.y - ground(eye.x, eye.z, 0) >= CLEARANCE_LEAST);
        assert_true(CamPose_Equal(Clearance_Guard(shown, ground, FIXED_ONE), shown));
        untouched += CamPose_Equal(pose, shown) ? 1 : 0;
    }
    assert_true(untouched > 500);
}

TEST(a_small_step_of_the_pose_is_a_small_step_of_the_picture) {
    uint32_t seed = 2;
    for (int round = 0; round < 1500; round++) {
        CamPose pose = random_pose(&seed);
        const CamPose before = Clearance_Shot(pose, ground);
        pose.at.x += Test_Random(&seed, -8, 8);
        pose.at.z += Test_Random(&seed, -8, 8);
        const CamPose after = Clearance_Shot(pose, ground);
        assert_in_range(CinePoint_Distance(CamPose_Eye(before), CamPose_Eye(after)), 0, 80);
        assert_in_range(CinePoint_Distance(before.at, after.at), 0, 80);
    }
}

int main(void) {
    Terrain_Build(&s_terrain);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pose_ends_clear_and_one_with_room_is_left_alone),
        cmocka_unit_test(a_small_step_of_the_pose_is_a_small_step_of_the_picture),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
