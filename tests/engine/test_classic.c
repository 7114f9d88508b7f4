/* cam_blend_classic. */
#include "support/peak.h"
#include "support/test.h"

enum {
    BLEND_TICKS = 60
};

/* Into the forced zone, and on until the hero has left its shot. */
#define THROUGH_THE_ZONE                                                                                 \
    "ticks = 260\n[script]\n1 = teleport 16384 1024 15000 1800; input 0x200 1\n5 = teleport 16384 1024 " \
    "15000 0\n12 = input up 220\n"
/* Towards the camera, to the edge of the screen. */
#define TO_THE_EDGE                                                                                      \
    "ticks = 120\n[script]\n1 = teleport 16384 1024 20480 1024; input 0x200 1\n5 = teleport 16384 1024 " \
    "20480 3072\n12 = input up 108\n"

static void assert_glides(const char *route, const char *reason) {
    const EnginePair pair = Engine_RunBoth("%s11 = cam_blend_classic 1\n", route);
    assert_peak_within(pair, reason, Engine_TickOf(pair.patched, reason), BLEND_TICKS, 25);
    assert_differs_in_blends(pair);
}

TEST(a_zone_takes_the_classic_camera_smoothly) {
    assert_glides(THROUGH_THE_ZONE, "blend:zone_in");
}

TEST(and_lets_it_go_smoothly) {
    assert_glides(THROUGH_THE_ZONE, "blend:zone_out");
}

TEST(its_recentre_at_the_screens_edge_glides) {
    assert_glides(TO_THE_EDGE, "blend:recentre");
}

TEST(it_is_off_at_first) {
    const EnginePair pair = Engine_RunBoth(THROUGH_THE_ZONE);
    assert_string_equal(Engine_Reasons(pair.patched, 12), "cut:zone_in cut:zone_out");
    assert_same_frames(pair.stock, pair.patched);
}

TEST(a_stock_recording_in_rain_replays_with_it_on) {
    const EngineRun *recorded = Engine_Run(STOCK, "record = yes\nrain = yes\n" THROUGH_THE_ZONE);
    const EngineRun *replayed =
        Engine_Run(PATCHED, "rain = yes\nreplay = %s\n[cfg]\nFollowCamBlendClassic = 1\n",
                   Engine_Path(recorded, "recording.rec"));
    assert_replayed(recorded, replayed);
    assert_string_equal(Engine_Reasons(replayed, 12), "blend:zone_in blend:zone_out");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_takes_the_classic_camera_smoothly),
        cmocka_unit_test(and_lets_it_go_smoothly),
        cmocka_unit_test(its_recentre_at_the_screens_edge_glides),
        cmocka_unit_test(it_is_off_at_first),
        cmocka_unit_test(a_stock_recording_in_rain_replays_with_it_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
