#include "CINE/ease.h"
#include "CINE/fixed.h"
#include "support/test.h"

#include <math.h>

static Ease parsed(const char *text) {
    Ease ease;
    assert_true(Ease_Parse(text, &ease));
    return ease;
}

static void assert_curve(const char *text, const double expected[4]) {
    static const double TIMES[] = {0.1, 0.25, 0.5, 0.75};
    for (int i = 0; i < 4; i++)
        assert_true(fabs(Ease_At(parsed(text), (int32_t)(TIMES[i] * FIXED_ONE)) / 65536.0 - expected[i]) <
                    0.001);
}

TEST(curves_match_their_definitions) {
    assert_curve("1,0,0,1", (double[]){0.0038, 0.0297, 0.5, 0.9703});
    assert_curve("0.42, 0, .58, 1", (double[]){0.0197, 0.1292, 0.5, 0.8708});
    assert_curve("Smooth", (double[]){0.0408, 0.2083, 0.5, 0.7917});
    assert_curve("in", (double[]){0.01, 0.0625, 0.25, 0.5625});
    assert_curve("OUT", (double[]){0.19, 0.4375, 0.75, 0.9375});
    assert_curve(" linear ", (double[]){0.1, 0.25, 0.5, 0.75});
}

TEST(any_bezier_survives_being_written_and_lands_exactly) {
    uint32_t seed = 2;
    for (int i = 0; i < 500; i++) {
        Ease ease = {EASE_BEZIER, 0, 0, 0, 0};
        ease.x1 = Test_Random(&seed, 0, 100) * 100;
        ease.y1 = Test_Random(&seed, -40000, 40000);
        ease.x2 = Test_Random(&seed, 0, 10000);
        ease.y2 = Test_Random(&seed, -4, 4) * 10000;
        char text[EASE_TEXT_SIZE];
        Ease_Format(ease, text);
        const Ease again = parsed(text);
        assert_memory_equal(&again, &ease, sizeof ease);
        assert_int_equal(Ease_At(ease, 0), 0);
        assert_int_equal(Ease_At(ease, FIXED_ONE), FIXED_ONE);
        assert_in_range(Ease_At(ease, Test_Random(&seed, 0, FIXED_ONE)) + 4 * FIXED_ONE, 0, 8 * FIXED_ONE);
    }
}

TEST(other_text_is_refused) {
    static const char *const BAD[] = {"",        "smoothly",         "1,0,0", "1,0,0,1,1", "2,0,0,1",
                                      "0,5,1,1", "99999999999,0,0,1"};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++) {
        Ease ease = {EASE_OUT, 0, 0, 0, 0};
        assert_false(Ease_Parse(BAD[i], &ease));
        assert_int_equal(ease.kind, EASE_OUT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(curves_match_their_definitions),
        cmocka_unit_test(any_bezier_survives_being_written_and_lands_exactly),
        cmocka_unit_test(other_text_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
