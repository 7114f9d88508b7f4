/* Where nothing may blend, every frame is the stock engine's. */
#include "support/engine.h"
#include "support/places.h"
#include "support/test.h"

/* A sudden change of picture: walking makes about 600. */
enum {
    JUMP = 5000
};

static void assert_untouched(EnginePair pair) {
    assert_same_frames(pair.stock, pair.patched);
    assert_string_equal(Engine_State(pair.stock), Engine_State(pair.patched));
}

static void assert_cuts_as_stock(EnginePair pair, const char *reasons) {
    assert_untouched(pair);
    assert_string_equal(Engine_Reasons(pair.patched, 12), reasons);
    assert_true(Engine_PeakChange(pair.stock, 12, INT32_MAX) > JUMP);
}

TEST(with_the_blend_off) {
    assert_cuts_as_stock(Engine_RunBoth("ticks = 60\n" BEFORE_LATCHING_ZONE
                                        "0 = cam_blend 0\n12 = input up 30\n50 = " CENTER_CAMERA "\n"),
                         "cut:zone_in cut:zone_out cut:center");
}

TEST(with_a_length_of_0_or_1) {
    assert_cuts_as_stock(Engine_RunBoth("ticks = 25\n" AT_START "0 = cam_blend_dur 0\n12 = " QUARTER_TURN "\n"
                                        "18 = cam_blend_dur 1; " CENTER_CAMERA "\n"),
                         "cut:turn cut:center");
}

TEST(on_a_route_with_no_handoff) {
    const EnginePair pair = Engine_RunBoth("ticks = 170\nrain = yes\n" NORTH_AT(
        16384, 4000,
        0) "12 = input up 40\n"
           "52 = input up+left 30\n82 = input right 30\n112 = input down 20\n135 = camnudge 30 4 20\n");
    assert_untouched(pair);
    assert_string_equal(Engine_Reasons(pair.patched, 12), "");
}

TEST(with_the_classic_camera) {
    assert_cuts_as_stock(Engine_RunBoth("ticks = 240\n[script]\n12 = input up 200\n215 = " QUARTER_TURN
                                        "\n225 = " CENTER_CAMERA "\n"),
                         "cut:zone_in cut:turn cut:center");
}

TEST(in_an_interior) {
    assert_cuts_as_stock(Engine_RunBoth("ticks = 260\n" AT_START
                                        "0 = cube 2\n3 = teleport 14000 256 15872 3072\n12 = input up 180\n"
                                        "200 = " CENTER_CAMERA "\n220 = teleport 11000 256 18000\n"),
                         "cut:recentre cut:center cut:zone_in");
}

TEST(in_a_cutscene_and_under_its_retracting_bars) {
    const EngineRun *probe =
        Engine_Run(STOCK, "ticks = 200\nkeep = 199\n" BEFORE_CUTSCENE "12 = input up 30\n");
    const EnginePair pair =
        Engine_RunBoth("ticks = 250\n" BEFORE_CUTSCENE "12 = input up 30\n199 = " QUARTER_TURN "\n");
    /* The script is over at tick 199, and a bar is still up. */
    assert_int_equal(Engine_Number(probe, "camera.cine"), 0);
    assert_int_equal(Engine_Number(probe, "vars_cube.0"), 2);
    assert_int_equal(Engine_Pixels(probe, Engine_FrameNumber(probe, 199)).pixels[320] & 0xFFFFFF, 0);
    assert_cuts_as_stock(pair, "cut:cutscene");
}

TEST(when_a_script_moves_the_camera_and_speaks_in_one_tick) {
    assert_cuts_as_stock(Engine_RunBoth("ticks = 70\n" BEFORE_SPEECH "12 = input up 30\n20+60 = press esc\n"),
                         "cut:dialogue");
}

TEST(across_a_change_of_cube) {
    assert_cuts_as_stock(Engine_RunBoth("ticks = 70\n" BEFORE_NORTH_CUBE "12 = input up 50\n"), "cut:cube");
    assert_cuts_as_stock(
        Engine_RunBoth("ticks = 90\n" SOUTH_AT(12700, 8192, 3072) "12 = input up 30\n60 = cube 0\n"),
        "cut:cube");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(with_the_blend_off),
        cmocka_unit_test(with_a_length_of_0_or_1),
        cmocka_unit_test(on_a_route_with_no_handoff),
        cmocka_unit_test(with_the_classic_camera),
        cmocka_unit_test(in_an_interior),
        cmocka_unit_test(in_a_cutscene_and_under_its_retracting_bars),
        cmocka_unit_test(when_a_script_moves_the_camera_and_speaks_in_one_tick),
        cmocka_unit_test(across_a_change_of_cube),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
