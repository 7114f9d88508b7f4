#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "support/test.h"

#include <stdlib.h>

static void assert_falls_at(int32_t focal, CamPose pose, CinePoint point, int32_t x, int32_t y) {
    LensOffset offset;
    assert_true(Lens_Project(focal, pose, point, &offset));
    assert_int_equal(Fixed_Divide(offset.x, LENS_PIXEL), x);
    assert_int_equal(Fixed_Divide(offset.y, LENS_PIXEL), y);
}

TEST(points_fall_where_perspective_puts_them) {
    assert_falls_at(600, (CamPose){{0, 0, 0}, 0, 0, 0, 6000}, (CinePoint){1000, 500, 0}, 100, -50);
    assert_falls_at(600, (CamPose){{0, 0, 0}, 0, 0, 0, 6000}, (CinePoint){1000, 0, -6000}, 50, 0);
    assert_falls_at(600, (CamPose){{0, 0, 0}, 0, 1024, 0, 6000}, (CinePoint){0, 0, 1000}, 100, 0);
    assert_falls_at(600, (CamPose){{0, 0, 0}, 1024, 0, 0, 6000}, (CinePoint){0, 0, -1000}, 0, -100);
    assert_falls_at(600, (CamPose){{0, 0, 0}, 0, 0, 1024, 6000}, (CinePoint){1000, 0, 0}, 0, -100);
}

TEST(an_interior_ignores_the_angles) {
    const CamPose pose = {{512, 0, 512}, 300, 700, 0, 9000};
    assert_falls_at(LENS_ISOMETRIC, pose, (CinePoint){1024, 0, 512}, 24, 12);
    assert_falls_at(LENS_ISOMETRIC, pose, (CinePoint){512, 256, 1024}, -24, -3);
    assert_falls_at(Lens_ForRoom(3), pose, (CinePoint){512, 256, 1024}, -72, -9);
}

TEST(the_eye_lies_on_the_cameras_axis_and_sees_nothing_behind_it) {
    uint32_t seed = 9;
    for (int i = 0; i < 300; i++) {
        CamPose pose = {{0, 0, 0}, 0, 0, 0, 10000};
        pose.alpha = Test_Random(&seed, -1000, 1000);
        pose.beta = Test_Random(&seed, 0, 4095);
        const CinePoint eye = CamPose_Eye(pose), seen = Lens_Turn(pose, eye);
        assert_true(abs(seen.x) <= 2 && abs(seen.y) <= 2 && abs(seen.z + pose.distance) <= 2);
        LensOffset offset;
        assert_false(Lens_Project(600, pose, (CinePoint){2 * eye.x, 2 * eye.y, 2 * eye.z}, &offset));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(points_fall_where_perspective_puts_them),
        cmocka_unit_test(an_interior_ignores_the_angles),
        cmocka_unit_test(the_eye_lies_on_the_cameras_axis_and_sees_nothing_behind_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
