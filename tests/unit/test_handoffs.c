/* Which handoffs blend and which cut, on a host that does as it is told. */
#include "CINE/fixed.h"
#include "CINE/core/core.h"
#include "CINE/camera/camera.h"
#include "support/scratch.h"
#include "support/fake_host.h"
#include "support/test.h"
#include "common/memory.h"
#include "support/run.h"

#include <stdlib.h>
#include <string.h>

static int settle(void **state) {
    FakeHost_Start(state);
    Director_Handoff(HANDOFF_FOLLOW, 0);
    FakeHost_Ticks(10);
    return 0;
}

static const char *reason(void) {
    FrameInfo_Present();
    return FrameInfo_Get()->reason;
}

/* Moves the game's camera along x for that cause, and returns the reason given for the frame. */
static const char *move(HandoffCause cause, int32_t by) {
    reason();
    g_fake.state.camera.at.x += by;
    if (cause != HANDOFF_NONE)
        Director_Handoff(cause, 0);
    FakeHost_Ticks(1);
    return reason();
}

static int frames_left(void) {
    int frames = 0;
    for (; g_fake.views->count; frames++)
        FakeHost_Ticks(1);
    return frames;
}

static void use_rules(const char *text) {
    Scratch_Write("a mod/rules.ini", text);
    assert_true(FakeHost_Run(Scratch_Keep(Memory_Format("cine_dir \"%s\"", Scratch_Path("a mod")))));
    FakeHost_Ticks(1);
}

TEST(a_named_handoff_blends_however_small) {
    assert_string_equal(move(HANDOFF_SCRIPT, 4), "blend:script");
    assert_int_equal(Camera_Shown().at.x, g_fake.state.camera.at.x - 4);
    assert_string_equal(move(HANDOFF_FOLLOW, 9000), "blend:follow");
    assert_in_range(frames_left(), 31, 60);
    assert_string_equal(move(HANDOFF_FOLLOW, 2400), "");
    assert_int_equal(g_fake.views->count, 0);
}

TEST(the_net_catches_jumps_past_its_thresholds_and_a_teleport_cuts) {
    static const struct {
        int32_t x, beta, distance;
        const char *reason;
    } CASES[] = {{2500, 0, 0, ""},
                 {2501, 0, 0, "blend:jump"},
                 {0, 300, 0, ""},
                 {0, -301, 0, "blend:jump"},
                 {0, 0, 3000, ""},
                 {0, 0, 3001, "blend:jump"},
                 {30000, 0, 0, "blend:jump"},
                 {-30001, 0, 0, "cut:teleport"}};
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        g_fake.state.camera.beta += CASES[i].beta;
        g_fake.state.camera.distance += CASES[i].distance;
        assert_string_equal(move(HANDOFF_NONE, CASES[i].x), CASES[i].reason);
        FakeHost_Ticks(40);
    }
}

TEST(the_fastest_orbit_is_never_smoothed) {
    g_fake.state.steering = 1;
    g_fake.state.camera.beta += 2000;
    assert_string_equal(move(HANDOFF_FOLLOW, 0), "");
    g_fake.state.steering = 0;
    assert_string_equal(move(HANDOFF_FOLLOW, 4990), "");
    assert_int_equal(g_fake.views->count, 0);
}

TEST(each_cut_ends_a_blend_and_holds_for_eight_frames) {
    static const HandoffCause CUTS[] = {HANDOFF_CUBE, HANDOFF_LOAD, HANDOFF_CLOVER, HANDOFF_DIALOGUE};
    static const char *const REASONS[] = {"cut:cube", "cut:load", "cut:clover", "cut:dialogue"};
    for (int i = 0; i < 4; i++) {
        move(HANDOFF_CENTER, 1000);
        assert_string_equal(move(CUTS[i], 0), REASONS[i]);
        for (int frame = 0; frame < 8; frame++) {
            assert_int_equal(g_fake.views->count, 0);
            assert_string_equal(move(HANDOFF_ZONE_IN, 500), REASONS[i]);
        }
        assert_string_equal(move(HANDOFF_CENTER, 500), "blend:center");
    }
}

TEST(a_cutscene_and_a_step_back_of_the_clock_cut) {
    move(HANDOFF_CENTER, 1000);
    g_fake.state.games_cutscene = 1;
    assert_string_equal(move(HANDOFF_NONE, 0), "cut:cutscene");
    assert_string_equal(move(HANDOFF_SCRIPT, 900), "cut:cutscene");
    g_fake.state.games_cutscene = 0;
    assert_string_equal(move(HANDOFF_CENTER, 1000), "blend:center");
    g_fake.state.clock_ms -= 17;
    assert_string_equal(move(HANDOFF_NONE, 0), "cut:rewind");
    assert_int_equal(g_fake.views->count, 0);
}

TEST(a_menu_holds_the_blend_although_the_clock_runs_behind_it) {
    move(HANDOFF_CENTER, 2000);
    FakeHost_Ticks(10);
    const CamPose held = Camera_Shown();
    g_fake.state.clock_ms += 5000;
    assert_true(CamPose_Equal(Director_Views(1)->view[0].pose, held));
    g_fake.state.clock_ms -= 5000;
    assert_int_equal(frames_left(), 20);
}

TEST(the_classic_camera_and_interiors_blend_only_when_asked) {
    g_fake.state.auto_camera = 0;
    assert_string_equal(move(HANDOFF_RECENTRE, 2000), "cut:recentre");
    FakeHost_Run("cam_blend_classic on");
    assert_string_equal(move(HANDOFF_RECENTRE, 2000), "blend:recentre");
    g_fake.state.outdoors = 0;
    assert_string_equal(move(HANDOFF_RECENTRE, 2000), "cut:recentre");
    FakeHost_Run("cam_blend_interior 1");
    assert_string_equal(move(HANDOFF_RECENTRE, 2000), "blend:recentre");
    g_fake.state.outdoors = 1;
    g_fake.state.cube++;
    assert_string_equal(move(HANDOFF_CUBE, 0), "blend:arrival");
    FakeHost_Run("cam_blend off");
    FakeHost_Ticks(1);
    assert_int_equal(g_fake.views->count, 0);
}

TEST(a_hero_on_the_edge_of_a_zone_does_not_shake_the_picture) {
    enum {
        APART = 2400
    };
    int32_t low = INT32_MAX, high = 0;
    for (int crossing = 0; crossing < 60; crossing++) {
        move(crossing % 2 ? HANDOFF_FOLLOW : HANDOFF_ZONE_IN, crossing % 2 ? -APART : APART);
        for (int frame = 0; frame < 9; frame++) {
            FakeHost_Ticks(1);
            low = crossing < 58 ? INT32_MAX : Fixed_Clamp(Camera_Shown().at.x, 0, low);
            high = crossing < 58 ? 0 : Fixed_Clamp(Camera_Shown().at.x, high, INT32_MAX);
        }
    }
    assert_true(high - low < APART / 50);
    FakeHost_Ticks(130);
    move(HANDOFF_ZONE_IN, APART);
    assert_int_equal(frames_left(), 30);
}

TEST(rules_set_each_way_and_the_trace_names_the_section_to_paste) {
    g_fake.zone.is_camera = g_fake.zone.forced = 1;
    use_rules("[cube 0]\nease = linear\n[cube 0 zone 0]\nin = cut\nout = 45\n");
    FakeHost_Run("cam_blend_trace 1");
    assert_string_equal(move(HANDOFF_ZONE_IN, 2000), "cut:zone_in");
    assert_string_equal(move(HANDOFF_FOLLOW, -2000), "blend:zone_out");
    assert_int_equal(frames_left(), 45);
    assert_contains(g_fake.said, "[cube 0 zone 0] zone_in: cut (rules.ini)");
    assert_contains(g_fake.said, "[cube 0 zone 0] zone_out: blend 45 linear (rules.ini)");
}

/* An ordinary zone lets the camera go a frame after it took it. */
static int frames_through_ordinary_zone(const char *rules) {
    Scratch_Write("a mod/rules.ini", rules);
    assert_true(FakeHost_Run("cine reload"));
    FakeHost_Ticks(70);
    move(HANDOFF_ZONE_IN, 2000);
    move(HANDOFF_FOLLOW, -1000);
    return frames_left();
}

TEST(the_way_into_an_ordinary_zone_lasts_as_its_rule_says) {
    g_fake.zone.is_camera = 1;
    use_rules("");
    assert_int_equal(frames_through_ordinary_zone("[cube 0 zone 0]\nin = 5\n"), 5);
    assert_int_equal(frames_through_ordinary_zone("[cube 0 zone 0]\nin = 200\nease = linear\nout = 9\n"),
                     200);
    assert_int_equal(frames_through_ordinary_zone("[cube 0]\nin = cut\n"), 0);
    assert_int_equal(frames_through_ordinary_zone("[cube 0 zone 0]\nout = 45\n"), 45);
}

TEST(a_broken_edit_keeps_the_last_good_rules_and_a_missing_zone_is_reported) {
    use_rules("[cube 0]\nin = 10\n[cube 0 zone 0]\n[cube 0 zone 7]\n[cube 1 zone 7]\n");
    assert_contains(g_fake.said, "rules.ini:3: warning: zone 0 of cube 0 is not a camera zone");
    assert_contains(g_fake.said, "rules.ini:4: warning: cube 0 has no zone 7");
    assert_null(strstr(g_fake.said, "rules.ini:5"));
    Scratch_Write("a mod/rules.ini", "[cube 0]\nin = soon\n");
    assert_false(FakeHost_Run("cine reload"));
    assert_contains(g_fake.said, "rules.ini:2: in = 'soon'");
    move(HANDOFF_CENTER, 2000);
    assert_int_equal(frames_left(), 10);
}

/* The angle that the player had before `cause`, or -1 if it is not put back. */
static int32_t reclaimed_after(HandoffCause cause) {
    FreeCamera_Remember(&g_fake.state, (PlayerAngle){300, 1234, 0, 77});
    Director_Handoff(cause, 0);
    const PlayerAngle *angle = Camera_ReclaimAngle(&g_fake.state);
    return angle ? angle->beta : -1;
}

TEST(the_free_camera_takes_the_angle_back_from_all_but_the_player) {
    assert_int_equal(reclaimed_after(HANDOFF_ZONE_IN), -1);
    FakeHost_Run("cam_free 1");
    assert_int_equal(reclaimed_after(HANDOFF_ZONE_IN), 1234);
    assert_int_equal(reclaimed_after(HANDOFF_CUBE), 1234);
    assert_int_equal(reclaimed_after(HANDOFF_CENTER), -1);
    assert_int_equal(reclaimed_after(HANDOFF_TURN), -1);
    assert_int_equal(reclaimed_after(HANDOFF_LOAD), -1);
    FreeCamera_Override(0);
    assert_int_equal(reclaimed_after(HANDOFF_ZONE_IN), -1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_named_handoff_blends_however_small, settle),
        cmocka_unit_test_setup(the_net_catches_jumps_past_its_thresholds_and_a_teleport_cuts, settle),
        cmocka_unit_test_setup(the_fastest_orbit_is_never_smoothed, settle),
        cmocka_unit_test_setup(each_cut_ends_a_blend_and_holds_for_eight_frames, settle),
        cmocka_unit_test_setup(a_cutscene_and_a_step_back_of_the_clock_cut, settle),
        cmocka_unit_test_setup(a_menu_holds_the_blend_although_the_clock_runs_behind_it, settle),
        cmocka_unit_test_setup(the_classic_camera_and_interiors_blend_only_when_asked, settle),
        cmocka_unit_test_setup(a_hero_on_the_edge_of_a_zone_does_not_shake_the_picture, settle),
        cmocka_unit_test_setup(rules_set_each_way_and_the_trace_names_the_section_to_paste, settle),
        cmocka_unit_test_setup(the_way_into_an_ordinary_zone_lasts_as_its_rule_says, settle),
        cmocka_unit_test_setup(a_broken_edit_keeps_the_last_good_rules_and_a_missing_zone_is_reported,
                               settle),
        cmocka_unit_test_setup(the_free_camera_takes_the_angle_back_from_all_but_the_player, settle),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
