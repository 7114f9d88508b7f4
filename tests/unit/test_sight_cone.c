#include "CINE/sight_cone.h"
#include "support/test.h"

static const int32_t REACH[] = {320, 200, 240, 100};
enum {
    FOCAL = 600,
    FARTHEST = 30000
};

static bool is_in_picture(CinePoint point) {
    const int64_t x = (int64_t)point.x * FOCAL, y = (int64_t)point.y * FOCAL, z = point.z;
    return z > 0 && z < FARTHEST && -x <= REACH[0] * z && x <= REACH[1] * z && -y <= REACH[2] * z &&
           y <= REACH[3] * z;
}

TEST(a_ball_round_any_point_of_the_picture_may_be_seen_and_most_others_are_not) {
    const SightCone cone = SightCone_Make(FOCAL, FARTHEST, REACH);
    uint32_t seed = 1;
    int shown = 0, passed_over = 0;
    for (int i = 0; i < 100000; i++) {
        const CinePoint point = {Test_Random(&seed, -20000, 20000), Test_Random(&seed, -15000, 15000),
                                 Test_Random(&seed, -9000, 40000)};
        const CinePoint centre = {point.x + Test_Random(&seed, -900, 900),
                                  point.y + Test_Random(&seed, -900, 900),
                                  point.z + Test_Random(&seed, -900, 900)};
        const bool may_see = SightCone_MaySee(&cone, centre, CinePoint_Distance(point, centre) + 1);
        if (is_in_picture(point)) {
            assert_true(may_see);
            shown++;
        }
        passed_over += may_see ? 0 : 1;
    }
    assert_true(shown > 5000);
    assert_true(passed_over > 80000);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ball_round_any_point_of_the_picture_may_be_seen_and_most_others_are_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
