/* cam_free. */
#include "support/peak.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

enum {
    BEHIND_HERO = 2048,
    ORBITED = 40
};

/* The player orbits, and walks on at tick ORBITED. */
#define ORBIT "12 = camnudge 40 0 10\n"
#define THROUGH_A_ZONE "size = 320x240\nticks = 100\n" BEFORE_FORCED_ZONE ORBIT "40 = input up 60\n"
#define FREE "11 = cam_free 1\n"

static void assert_angle_held(const EngineRun *run, int32_t last_tick) {
    const CamPose chosen = Engine_Frame(run, ORBITED)->shown;
    assert_true(chosen.beta > BEHIND_HERO + 300);
    for (const IndexFrame *frame = Engine_Frame(run, ORBITED); frame <= Engine_Frame(run, last_tick);
         frame++) {
        assert_in_range(frame->shown.beta, chosen.beta - 4, chosen.beta + 4);
        assert_int_equal(frame->shown.alpha, chosen.alpha);
    }
}

TEST(a_zone_leaves_the_players_angle_alone) {
    const EnginePair pair = Engine_RunBoth(THROUGH_A_ZONE FREE);
    assert_angle_held(pair.patched, 99);
    assert_peak_within(pair, "a zone under cam_free", ORBITED, 59, 10);
}

TEST(so_does_the_next_cube_until_center_camera) {
    const EngineRun *run = Engine_Run(PATCHED, "size = 320x240\nticks = 170\n" BEFORE_NORTH_CUBE FREE ORBIT
                                               "40 = input up 40\n100 = " CENTER_CAMERA "\n");
    assert_int_equal(Engine_Number(run, "scene.cube"), 1);
    assert_angle_held(run, 99);
    assert_int_equal(Engine_Frame(run, 169)->shown.beta, BEHIND_HERO);
}

TEST(coming_outside_recentres_as_in_stock) {
    const EnginePair pair =
        Engine_RunBoth("size = 320x240\nticks = 110\n" AT_START FREE ORBIT
                       "40 = cube 2\n45 = teleport 17000 256 15600 1024\n55 = input up 25\n");
    assert_int_equal(Engine_Number(pair.patched, "scene.cube"), 0);
    assert_same_from(pair.stock, pair.patched, 45);
}

TEST(it_is_off_at_first_and_is_kept) {
    assert_string_equal(Engine_Reasons(Engine_Run(PATCHED, THROUGH_A_ZONE), ORBITED), "blend:zone_in");
    assert_contains(Scratch_Read(Engine_Path(Engine_Run(PATCHED, THROUGH_A_ZONE FREE), "user/lba2.cfg")),
                    "FollowCamFree: 1");
    assert_angle_held(Engine_Run(PATCHED, THROUGH_A_ZONE "[cfg]\nFollowCamFree = 1\n"), 99);
}

static const EngineRun *replay(const EngineRun *recorded, int setting) {
    const EngineRun *replayed =
        Engine_Run(PATCHED, "size = 320x240\nreplay = %s\n[cfg]\nFollowCamFree = %d\n",
                   Engine_Path(recorded, "recording.rec"), setting);
    assert_replayed(recorded, replayed);
    return replayed;
}

TEST(a_recording_carries_the_setting) {
    assert_angle_held(
        replay(Engine_Run(PATCHED, "record = yes\n" THROUGH_A_ZONE "[cfg]\nFollowCamFree = 1\n"), 0), 99);
}

TEST(so_does_one_that_turns_it_on_part_way) {
    assert_angle_held(replay(Engine_Run(PATCHED, "record = yes\n" THROUGH_A_ZONE FREE), 0), 99);
}

TEST(a_stock_recording_replays_with_it_off) {
    assert_string_equal(
        Engine_Reasons(replay(Engine_Run(STOCK, "record = yes\n" THROUGH_A_ZONE), 1), ORBITED),
        "blend:zone_in");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_zone_leaves_the_players_angle_alone),
        cmocka_unit_test(so_does_the_next_cube_until_center_camera),
        cmocka_unit_test(coming_outside_recentres_as_in_stock),
        cmocka_unit_test(it_is_off_at_first_and_is_kept),
        cmocka_unit_test(a_recording_carries_the_setting),
        cmocka_unit_test(so_does_one_that_turns_it_on_part_way),
        cmocka_unit_test(a_stock_recording_replays_with_it_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
