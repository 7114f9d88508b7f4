#include "CINE/fixed.h"
#include "CINE/pose.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>

static const double RADIANS = 6.283185307179586 / ANGLE_TURN;

TEST(sine_matches_libm_at_every_angle) {
    for (int32_t angle = -ANGLE_TURN; angle <= ANGLE_TURN; angle++) {
        assert_true(fabs(Angle_Sin(angle) - sin(angle * RADIANS) * FIXED_ONE) <= 1);
        assert_true(fabs(Angle_Cos(angle) - cos(angle * RADIANS) * FIXED_ONE) <= 1);
    }
}

TEST(heading_undoes_sine_and_cosine) {
    for (int32_t angle = 0; angle < ANGLE_TURN; angle++)
        assert_int_equal(Angle_Heading(Angle_Sin(angle), Angle_Cos(angle)), angle);
    assert_int_equal(Angle_Heading(0, 0), 0);
}

TEST(arcs_take_the_short_way) {
    assert_int_equal(Angle_Arc(4000, 100), 196);
    assert_int_equal(Angle_Arc(100, 4000), -196);
    assert_int_equal(Angle_Arc(INT32_MIN, INT32_MAX), -1);
}

TEST(square_root_rounds_down) {
    uint32_t seed = 1;
    for (int i = 0; i < 1000; i++) {
        const uint64_t root = (uint64_t)Test_Random(&seed, 1, INT32_MAX);
        assert_int_equal(Fixed_Sqrt(root * root), root);
        assert_int_equal(Fixed_Sqrt(root * root - 1), root - 1);
    }
}

TEST(the_eye_stands_where_the_engine_puts_it) {
    const CinePoint eye = CamPose_Eye((CamPose){{21504, 1536, 20480}, 170, 3072, 0, 10000});
    assert_true(CinePoint_Distance(eye, (CinePoint){31164, 4114, 20480}) < 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sine_matches_libm_at_every_angle),
        cmocka_unit_test(heading_undoes_sine_and_cosine),
        cmocka_unit_test(arcs_take_the_short_way),
        cmocka_unit_test(square_root_rounds_down),
        cmocka_unit_test(the_eye_stands_where_the_engine_puts_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
