#include "CINE/chase.h"
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "support/test.h"

#include <stdlib.h>

static const CinePoint FEET = {16000, 0, 16000};

static int32_t flat(int32_t x __attribute__((unused)), int32_t z __attribute__((unused))) {
    return 0;
}

static int32_t ridge(int32_t x __attribute__((unused)), int32_t z) {
    return z > 11000 && z < 13000 ? 4000 : 0;
}

TEST(it_starts_behind_the_subject_whichever_way_that_faces) {
    for (int32_t heading = 0; heading < ANGLE_TURN; heading += 128) {
        const CinePoint eye = CamPose_Eye(Chase_Step(&(Chase){0}, FEET, heading, flat, 16));
        assert_true(abs(Angle_Arc(Angle_Heading(FEET.x - eye.x, FEET.z - eye.z), heading)) <= 1);
    }
}

static int32_t beta_after(int32_t milliseconds, int32_t dt_ms) {
    Chase chase = {0};
    CamPose pose = Chase_Step(&chase, FEET, 2148, flat, dt_ms);
    for (int32_t time = 0; time < milliseconds; time += dt_ms)
        pose = Chase_Step(&chase, FEET, 1548, flat, dt_ms);
    return pose.beta;
}

TEST(it_swings_the_short_way_at_the_same_pace_at_any_frame_rate) {
    assert_int_equal(beta_after(0, 16), 3996);
    assert_in_range(beta_after(528, 16), 290, 330);
    assert_true(abs(beta_after(528, 8) - beta_after(528, 33)) < 10);
    assert_int_equal(beta_after(8000, 16), 500);
}

TEST(it_rises_to_see_over_a_ridge) {
    const CinePoint low = CamPose_Eye(Chase_Step(&(Chase){0}, FEET, 0, flat, 16));
    const CinePoint high = CamPose_Eye(Chase_Step(&(Chase){0}, FEET, 0, ridge, 16));
    assert_true((low.y - CHASE_CHEST) * 4000 / (FEET.z - low.z) + CHASE_CHEST < 4000);
    assert_true((high.y - CHASE_CHEST) * 4000 / (FEET.z - high.z) + CHASE_CHEST > 4000);
}

TEST(a_stick_shows_at_once_and_stays) {
    Chase chase = {0};
    const CamPose before = Chase_Step(&chase, FEET, 0, flat, 16);
    Chase_Steer(&chase, FIXED_ONE, -FIXED_ONE, 400);
    for (int frame = 0; frame < 200; frame++) {
        const CamPose pose = Chase_Step(&chase, FEET, 0, flat, 16);
        assert_int_equal(pose.beta - before.beta, 450);
        assert_int_equal(pose.alpha - before.alpha, -125);
    }
}

TEST(a_narrow_view_pans_smoothly_to_keep_its_subject) {
    const CamPose pose = {{0, 0, 0}, 0, 0, 0, 6000};
    int32_t last_centre = 150;
    for (int32_t x = 0; x < 10000; x += 10) {
        CineRegion region = CineRegion_FromRect((CineRect){0, 0, 300, 460});
        Chase_KeepInView(&region, 600, pose, (CinePoint){x, 0, 0});
        assert_true(abs(region.centre_x - last_centre) <= 1);
        assert_int_equal(region.centre_y, 230);
        if (x <= 900)
            assert_int_equal(region.centre_x, 150);
        if (x <= 3200)
            assert_in_range(region.centre_x + x / 10, 150, 240);
        last_centre = region.centre_x;
    }
    assert_int_equal(last_centre, 150);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_starts_behind_the_subject_whichever_way_that_faces),
        cmocka_unit_test(it_swings_the_short_way_at_the_same_pace_at_any_frame_rate),
        cmocka_unit_test(it_rises_to_see_over_a_ridge),
        cmocka_unit_test(a_stick_shows_at_once_and_stays),
        cmocka_unit_test(a_narrow_view_pans_smoothly_to_keep_its_subject),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
