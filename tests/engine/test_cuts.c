/* What must cut also ends a running blend: from that tick on, the frames are the stock engine's. */
#include "support/engine.h"
#include "support/places.h"
#include "support/test.h"

/* A blend that would outlast each route. */
#define LONG_BLEND "11 = cam_blend_dur 600; cam_blend_ease linear\n12 = " CENTER_CAMERA "\n"

static void assert_ends_blend(EnginePair pair, const char *reason) {
    int32_t cut = Engine_FrameNumber(pair.patched, 13);
    while (cut < pair.patched->index.count && pair.patched->index.frames[cut].blending)
        cut++;
    assert_string_equal(Engine_Frame(pair.patched, 12)->reason, "blend:center");
    assert_true(Engine_Frame(pair.patched, 14)->blending);
    assert_in_range(cut, 0, pair.patched->index.count - 1);
    assert_string_equal(pair.patched->index.frames[cut].reason, reason);

    /* A fade ends in frames that are black in both, as the very first is. */
    int32_t last_lit = cut - 1;
    while (pair.stock->index.frames[last_lit].hash == pair.stock->index.frames[0].hash)
        last_lit--;
    const Comparison *comparison = Engine_Compare(pair.stock, pair.patched);
    assert_int_equal(comparison->range_count, 1);
    assert_int_equal(comparison->ranges[0].last, last_lit);
    assert_false(comparison->draws_differ);
}

TEST(walking_into_the_next_cube) {
    assert_ends_blend(Engine_RunBoth("ticks = 50\n" SMALL BEFORE_NORTH_CUBE LONG_BLEND "14 = input up 30\n"),
                      "cut:cube");
}

TEST(going_indoors) {
    assert_ends_blend(
        Engine_RunBoth("ticks = 50\n" SOUTH_AT(12700, 8192, 3072) LONG_BLEND "14 = input up 30\n"),
        "cut:cube");
}

TEST(a_cutscene) {
    assert_ends_blend(Engine_RunBoth("ticks = 70\n" SMALL BEFORE_CUTSCENE LONG_BLEND "14 = input up 30\n"),
                      "cut:cutscene");
}

TEST(a_script_that_frames_its_speaker) {
    assert_ends_blend(
        Engine_RunBoth("ticks = 50\n" BEFORE_SPEECH LONG_BLEND "14 = input up 30\n20+60 = press esc\n"),
        "cut:dialogue");
}

TEST(a_dialogue_that_leaves_the_camera_alone) {
    assert_ends_blend(Engine_RunBoth("ticks = 30\n" SOUTH_AT(13900, 6656, 3072) LONG_BLEND
                                     "20 = press w\n20+60 = press esc\n"),
                      "cut:dialogue");
}

TEST(a_load) {
    assert_ends_blend(
        Engine_RunBoth("ticks = 40\n" AT_START "10 = savebug here\n" LONG_BLEND "20 = loadbug here\n"),
        "cut:load");
}

TEST(a_clover) {
    /* Game variable 251 counts the clovers. He walks off the quay and drowns. */
    assert_ends_blend(Engine_RunBoth("ticks = 110\n" SMALL SOUTH_AT(
                          9800, 17000, 3072) "1 = vargame 251 3\n" LONG_BLEND "14 = input up 60\n"),
                      "cut:clover");
}

TEST(a_step_back_of_the_clock) {
    assert_ends_blend(Engine_RunBoth("ticks = 30\n" SMALL AT_START LONG_BLEND "20 = timer -50\n"),
                      "cut:rewind");
}

TEST(a_teleport) {
    assert_ends_blend(Engine_RunBoth("ticks = 30\n" SMALL SOUTH_AT(16384, 1800, 0) LONG_BLEND
                                     "20 = teleport 16384 1024 32000 0\n"),
                      "cut:teleport");
}

TEST(a_handoff_cuts_for_eight_frames_after_a_change_of_cube) {
    for (int32_t after = 8; after <= 9; after++) {
        const EngineRun *run = Engine_Run(
            PATCHED, "ticks = 30\n" SMALL AT_START "12 = cube 1\n%d = " CENTER_CAMERA "\n", 13 + after);
        assert_string_equal(Engine_Frame(run, 13)->reason, "cut:cube");
        assert_string_equal(Engine_Frame(run, 13 + after)->reason, after == 8 ? "cut:cube" : "blend:center");
    }
}

TEST(a_save_in_mid_blend_loads_in_stock_with_the_controllers_camera) {
    const EnginePair saved =
        Engine_RunBoth("ticks = 45\n" BEFORE_FORCED_ZONE "12 = input up 20\n40 = savebug here\n");
    const IndexFrame *saving = Engine_Frame(saved.patched, 40);
    const char *const route = "ticks = 10\nload = %s\n" AT_START;
    const EngineRun *ours = Engine_Run(STOCK, route, Engine_Path(saved.patched, "user/save/bugs/here.lba"));
    assert_true(saving->blending);
    assert_true(CamPose_Equal(Engine_Frame(ours, 9)->controller, saving->controller));
    assert_same_frames(ours, Engine_Run(STOCK, route, Engine_Path(saved.stock, "user/save/bugs/here.lba")));
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(walking_into_the_next_cube),
        cmocka_unit_test(going_indoors),
        cmocka_unit_test(a_cutscene),
        cmocka_unit_test(a_script_that_frames_its_speaker),
        cmocka_unit_test(a_dialogue_that_leaves_the_camera_alone),
        cmocka_unit_test(a_load),
        cmocka_unit_test(a_clover),
        cmocka_unit_test(a_step_back_of_the_clock),
        cmocka_unit_test(a_teleport),
        cmocka_unit_test(a_handoff_cuts_for_eight_frames_after_a_change_of_cube),
        cmocka_unit_test(a_save_in_mid_blend_loads_in_stock_with_the_controllers_camera),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
