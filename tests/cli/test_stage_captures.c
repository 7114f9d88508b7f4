/* Captures of the stage, which hold the director from end to end. `make golden` renews tests/golden. */
#include "common/memory.h"
#include "support/engine.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

static void assert_golden(const char *name) {
    const RunResult result =
        RUN_CINE("compare", Scratch_Keep(Memory_Format(CINE_SOURCE_DIR "/tests/golden/%s", name)),
                 Engine_RunFile(STAGE, name, NULL)->folder);
    assert_status(result, 0);
}

TEST(the_zones_are_as_in_the_golden_capture) {
    assert_golden("zones");
}

TEST(so_is_the_sample_mod) {
    assert_golden("gate");
}

TEST(so_are_the_players) {
    assert_golden("players");
}

TEST(the_frames_that_differ_from_cuts_are_exactly_the_blends) {
    const char *const route =
        "ticks = 200\nsize = 320x200\n" SOUTH_AT(16384, 14000, 0) "12 = input up 180; cam_blend %d\n";
    const EngineRun *cuts = Engine_Run(STAGE, route, 0), *blends = Engine_Run(STAGE, route, 1);
    assert_string_equal(Engine_Reasons(blends, 13), "blend:zone_in blend:zone_out");
    for (int32_t tick = 13; tick < 200; tick++)
        assert_int_equal(Engine_Frame(cuts, tick)->hash != Engine_Frame(blends, tick)->hash,
                         Engine_Frame(blends, tick)->blending);
    assert_true(2 * Engine_PeakChange(blends, 13, 199) < Engine_PeakChange(cuts, 13, 199));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_zones_are_as_in_the_golden_capture),
        cmocka_unit_test(so_is_the_sample_mod),
        cmocka_unit_test(so_are_the_players),
        cmocka_unit_test(the_frames_that_differ_from_cuts_are_exactly_the_blends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
