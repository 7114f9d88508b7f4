/* Handoffs glide, and leave the stock engine's picture behind them. */
#include "CINE/fixed.h"
#include "support/engine.h"
#include "support/places.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    BLEND_TICKS = 60
};

static void assert_peak_at_most(EnginePair pair, const char *what, int32_t tick, int32_t percent) {
    const int32_t stock = Engine_PeakChange(pair.stock, tick, tick + BLEND_TICKS + 1);
    const int32_t patched = Engine_PeakChange(pair.patched, tick, tick + BLEND_TICKS + 1);
    print_message("%s: peak picture change %.1f against stock's %.1f, which is %.3f\n", what,
                  patched / 1000.0, stock / 1000.0, (double)patched / stock);
    assert_in_range(patched, 1, stock * percent / 100);
}

/* Up the road, and then Center camera on a hero who stands. */
static EnginePair walk(void) {
    static EnginePair pair;
    if (!pair.stock)
        pair = Engine_RunBoth("ticks = 480\n" AT_START "5 = input up 375\n410 = " CENTER_CAMERA "\n");
    return pair;
}

TEST(a_latching_zone_in_and_out_changes_the_picture_a_quarter_as_fast) {
    const int32_t in = Engine_TickOf(walk().patched, "blend:zone_in");
    assert_int_equal(Engine_TickOf(walk().patched, "blend:zone_out"), in + 1);
    assert_peak_at_most(walk(), "latching zone", in, 25);
}

static void assert_forced_zone(const char *reason, int32_t tick) {
    assert_string_equal(Engine_Frame(walk().patched, tick)->reason, reason);
    assert_peak_at_most(walk(), reason, tick, 25);
}

TEST(so_does_the_way_into_a_forced_zone) {
    assert_forced_zone("blend:zone_in", 229);
}

TEST(so_does_the_way_out_of_it) {
    assert_forced_zone("blend:zone_out", 341);
}

TEST(so_does_center_camera) {
    assert_peak_at_most(walk(), "Center camera", Engine_TickOf(walk().patched, "blend:center"), 25);
}

TEST(after_each_blend_the_frames_are_stocks) {
    assert_differs_in_blends(walk());
    assert_int_equal(Engine_Compare(walk().stock, walk().patched)->range_count, 4);
}

TEST(in_rain_too) {
    assert_differs_in_blends(
        Engine_RunBoth("ticks = 215\nrain = yes\n" BEFORE_FORCED_ZONE "12 = input up 150\n"));
}

static void assert_blends(const char *script, const char *reasons) {
    const EnginePair pair = Engine_RunBoth("ticks = 150\nsize = 320x240\n%s", script);
    assert_string_equal(Engine_Reasons(pair.patched, 12), reasons);
    assert_differs_in_blends(pair);
    assert_false(Engine_Frame(pair.patched, 149)->blending);
}

TEST(every_kind_of_handoff_blends) {
    assert_blends(AT_START "12 = " QUARTER_TURN "\n", "blend:turn");
    assert_blends(BEFORE_GLANCE "12 = input up 90\n", "blend:script");
    assert_blends(ORBIT_BEHIND_BARN, "blend:hidden blend:follow");
    assert_blends(BEFORE_HILL_ZONE "12 = input up 30\n", "blend:zone_in");
}

TEST(a_hook_blends_even_a_tiny_offset_and_the_net_only_a_jump) {
    assert_blends(AT_START "12 = teleport 16384 1024 8192 20; " CENTER_CAMERA "\n", "blend:center");
    assert_blends(AT_START "12 = teleport 16384 1024 5600 0\n", "blend:jump");
    const EnginePair step = Engine_RunBoth("ticks = 20\n" AT_START "12 = teleport 16384 1024 5800 0\n");
    assert_same_frames(step.stock, step.patched);
}

TEST(the_yaw_takes_the_short_way_through_zero) {
    /* The camera's yaw is 2048 less the hero's heading: 4000, and then 100. */
    const EngineRun *run = Engine_Run(
        PATCHED,
        "ticks = 45\n" SOUTH_AT(16384, 8192, 2144) "12 = teleport 16384 1024 8192 1948; " CENTER_CAMERA "\n");
    int32_t travelled = 0;
    assert_int_equal(Engine_Frame(run, 11)->shown.beta, 4000);
    for (int32_t tick = 12; tick < 45; tick++) {
        const int32_t step =
            Angle_Arc(Engine_Frame(run, tick - 1)->shown.beta, Engine_Frame(run, tick)->shown.beta);
        assert_in_range(step, 0, 20);
        travelled += step;
    }
    assert_int_equal(travelled, 196);
}

TEST(a_handoff_in_mid_blend_goes_on_from_the_screen) {
    const EnginePair pair =
        Engine_RunBoth("ticks = 90\n" AT_START "12 = " QUARTER_TURN "\n26 = " CENTER_CAMERA "\n");
    assert_string_equal(Engine_Reasons(pair.patched, 12), "blend:turn blend:center");
    assert_true(Engine_Frame(pair.patched, 26)->change <= Engine_PeakChange(pair.patched, 12, 25) * 11 / 10);
    assert_differs_in_blends(pair);
}

TEST(a_small_teleport_lends_the_next_blend_no_speed) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 45\nsize = 320x240\n" AT_START
                                               "12 = teleport 14400 1024 8192 0\n13 = " CENTER_CAMERA "\n");
    assert_string_equal(Engine_Reasons(run, 12), "blend:center");
    for (int32_t tick = 12; tick < 45; tick++)
        assert_in_range(Engine_Frame(run, tick)->shown.at.x, 14400 - 400, 14400 + 400);
}

TEST(a_blend_closes_in_on_a_hero_who_walks_on) {
    const EngineRun *run = walk().patched;
    int32_t end = 341;
    while (Engine_Frame(run, end)->blending)
        end++;
    const int32_t start = (2 * 341 + end) / 3;
    int32_t gap = INT32_MAX;
    for (int32_t tick = start; tick <= end; tick++) {
        const IndexFrame *frame = Engine_Frame(run, tick);
        assert_in_range(CinePoint_Distance(frame->shown.at, frame->controller.at), 0, gap);
        gap = CinePoint_Distance(frame->shown.at, frame->controller.at);
    }
    assert_int_equal(gap, 0);
    assert_true(Engine_Frame(run, end)->controller.at.z > Engine_Frame(run, start)->controller.at.z + 500);
}

TEST(a_blend_lasts_the_same_game_time_at_any_step) {
    static const int32_t STEPS[] = {8, 16, 33};
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        const int32_t step = STEPS[i];
        const EnginePair pair = Engine_RunBoth("ticks = %d\nstep = %d\nsize = 320x240\n" AT_START
                                               "0 = cam_blend_dur 30\n%d = " QUARTER_TURN " 4\n",
                                               900 / step, step, 300 / step);
        const int32_t ms = Engine_Compare(pair.stock, pair.patched)->frames_differing * step;
        print_message("step %d ms: the blend lasts %d ms\n", step, ms);
        assert_in_range(abs(ms - 30 * 16), 0, step);
        assert_differs_in_blends(pair);
    }
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_latching_zone_in_and_out_changes_the_picture_a_quarter_as_fast),
        cmocka_unit_test(so_does_the_way_into_a_forced_zone),
        cmocka_unit_test(so_does_the_way_out_of_it),
        cmocka_unit_test(so_does_center_camera),
        cmocka_unit_test(after_each_blend_the_frames_are_stocks),
        cmocka_unit_test(in_rain_too),
        cmocka_unit_test(every_kind_of_handoff_blends),
        cmocka_unit_test(a_hook_blends_even_a_tiny_offset_and_the_net_only_a_jump),
        cmocka_unit_test(the_yaw_takes_the_short_way_through_zero),
        cmocka_unit_test(a_handoff_in_mid_blend_goes_on_from_the_screen),
        cmocka_unit_test(a_small_teleport_lends_the_next_blend_no_speed),
        cmocka_unit_test(a_blend_closes_in_on_a_hero_who_walks_on),
        cmocka_unit_test(a_blend_lasts_the_same_game_time_at_any_step),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
