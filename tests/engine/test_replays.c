/* Blending changes nothing that a recording depends on, whichever engine made it. */
#include "support/engine.h"
#include "support/places.h"
#include "support/run.h"
#include "support/test.h"

/* Into the fair's zone, whose blend shows the sentry when the game does not, and recentring among the
 * extras. */
#define THROUGH_FAIR BEFORE_FAIR_ZONE "12 = input up 110\n130 = " CENTER_CAMERA "\n"

/* A stock engine passes over a recording's lines for us. */
static void assert_replays_both_ways(const char *settings, const char *script, const char *reason) {
    const EnginePair recorded = Engine_RunBoth("ticks = 170\nrecord = yes\n" SMALL "%s%s", settings, script);
    const char *const replay = SMALL "%sreplay = %s\n";
    const EngineRun *on_patched =
        Engine_Run(PATCHED, replay, settings, Engine_Path(recorded.stock, "recording.rec"));
    assert_replayed(recorded.stock, on_patched);
    assert_replayed(recorded.patched,
                    Engine_Run(STOCK, replay, settings, Engine_Path(recorded.patched, "recording.rec")));
    assert_int_equal(recorded.stock->index.end.draws, recorded.patched->index.end.draws);
    assert_contains(Engine_Reasons(on_patched, 12), reason);
}

TEST(past_extras_flows_and_a_script_that_asks_what_is_drawn) {
    assert_replays_both_ways("", THROUGH_FAIR, "blend:zone_in blend:zone_out");
}

TEST(in_rain) {
    assert_replays_both_ways("rain = yes\n", THROUGH_FAIR, "blend:zone_in blend:zone_out");
}

TEST(with_a_sound_device) {
    assert_replays_both_ways("rain = yes\nsound = dummy\n", THROUGH_FAIR, "blend:zone_in blend:zone_out");
}

TEST(with_a_hero_whom_the_game_finds_hidden) {
    assert_replays_both_ways("rain = yes\n", ORBIT_BEHIND_BARN, "blend:hidden");
}

/* The picture stays on the far side of the barn for a while, where the game's own camera is not. */
TEST(with_a_blend_that_hides_him) {
    assert_replays_both_ways("rain = yes\n",
                             "[cfg]\nFollowCamBlendDur = 150\n" ORBIT_BEHIND_BARN "60 = " QUARTER_TURN "\n",
                             "blend:turn");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(past_extras_flows_and_a_script_that_asks_what_is_drawn),
        cmocka_unit_test(in_rain),
        cmocka_unit_test(with_a_sound_device),
        cmocka_unit_test(with_a_hero_whom_the_game_finds_hidden),
        cmocka_unit_test(with_a_blend_that_hides_him),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
