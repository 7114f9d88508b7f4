/* The variables in the engine's console and cfg, and what holds a blend. */
#include "CINE/fixed.h"
#include "support/engine.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#define BRIEF "ticks = 3\nsize = 320x200\n"

TEST(they_have_help_are_listed_and_refuse_bad_values) {
    const char *log =
        Engine_Run(
            PATCHED, BRIEF
            "[script]\n1 = help cam_blend_ease; varlist; cam_blend_dur 45; cam_blend_dur 601; cam_blend 1\n")
            ->log;
    assert_contains(log, "x1,y1,x2,y2");
    assert_contains(log, " cam_blend_trace");
    assert_contains(log, "cam_blend_dur stays 45: expected auto, or whole frames from 0 to 600");
    assert_contains(log, "needs cam_follow 1");
}

/* The log of a run that asks, after one that sets and one of the stock engine. */
static const char *after_a_restart(const char *set, const char *ask) {
    const EngineRun *setting = Engine_Run(PATCHED, BRIEF "[script]\n1 = %s\n", set);
    const EngineRun *stock = Engine_Run(STOCK, BRIEF "cfg = %s\n", Engine_Path(setting, "user/lba2.cfg"));
    return Engine_Run(PATCHED, BRIEF "cfg = %s\n[script]\n1 = %s\n", Engine_Path(stock, "user/lba2.cfg"), ask)
        ->log;
}

TEST(they_survive_a_restart_and_a_run_of_the_stock_engine) {
    const char *log = after_a_restart("cam_blend off; cam_blend_dur 45; cam_blend_ease 0.42,0,0.58,1",
                                      "cam_blend; cam_blend_dur; cam_blend_ease");
    assert_contains(log, "cam_blend = 0");
    assert_contains(log, "cam_blend_dur = 45");
    assert_contains(log, "cam_blend_ease = 0.42,0,0.58,1");
    assert_contains(after_a_restart("cine_dir My Mods", "cine_dir"), "cine_dir = My Mods");
}

TEST(a_bad_value_in_the_cfg_gets_the_default_and_loses_no_other_key) {
    const EngineRun *run = Engine_Run(
        PATCHED, BRIEF "[cfg]\nFollowCamBlendDur = soon\nFollowCamBlendEase = out\nSomeoneElses = 7\n");
    const char *cfg = Scratch_Read(Engine_Path(run, "user/lba2.cfg"));
    assert_contains(run->log, "FollowCamBlendDur");
    assert_contains(cfg, "FollowCamBlendDur: auto");
    assert_contains(cfg, "FollowCamBlendEase: out");
    assert_contains(cfg, "SomeoneElses: 7");
}

static const EngineRun *start_from(const char *cfg, const char *line) {
    return Engine_Run(PATCHED, BRIEF "cfg = %s\n[script]\n1 = %s\n", cfg, line);
}

TEST(the_length_that_0_1_stored_by_default_becomes_auto_once) {
    const char *usual = Scratch_Write("usual.cfg", "FollowCamBlendDur: 30\r\n");
    const char *chosen = Scratch_Write("chosen.cfg", "FollowCamBlendDur: 31\r\n");
    const EngineRun *first = start_from(usual, "cam_blend_dur; cam_blend_dur 30");
    assert_contains(first->log, "cam_blend_dur = auto");
    assert_contains(start_from(Engine_Path(first, "user/lba2.cfg"), "cam_blend_dur")->log,
                    "cam_blend_dur = 30");
    assert_contains(start_from(chosen, "cam_blend_dur")->log, "cam_blend_dur = 31");
    assert_contains(
        Engine_Run(PATCHED, BRIEF "[cfg]\nFollowCamBlendDur = 30\n[script]\n1 = cam_blend_dur\n")->log,
        "cam_blend_dur = 30");
}

#define TURNING "ticks = 60\nkeep = 24-25\n" AT_START "12 = " QUARTER_TURN "\n"

TEST(pause_and_menus_hold_a_blend_and_show_the_held_view) {
    static const char *const HOLDS[] = {"25 = press p\n25+40 = press x\n", "25 = press ctrl 40\n"};
    const EngineRun *plain = Engine_Run(PATCHED, TURNING), *stock = Engine_Run(STOCK, TURNING);
    const CinePicture held = Engine_Pixels(plain, Engine_FrameNumber(plain, 24)),
                      cut = Engine_Pixels(stock, Engine_FrameNumber(stock, 24));
    for (size_t i = 0; i < sizeof HOLDS / sizeof *HOLDS; i++) {
        const EngineRun *run = Engine_Run(PATCHED, TURNING "%s", HOLDS[i]);
        const int32_t last = Engine_FrameNumber(run, 26) - 2;
        const CinePicture behind = Engine_Pixels(run, last);
        int32_t as_held = 0, as_cut = 0;
        for (int32_t pixel = 0; pixel < 640 * 40; pixel++) {
            as_held += behind.pixels[pixel] == held.pixels[pixel];
            as_cut += behind.pixels[pixel] == cut.pixels[pixel];
        }
        assert_true(as_held > 640 * 39 && as_cut < 640 * 20);
        assert_true(CamPose_Equal(run->index.frames[last].shown, Engine_Frame(plain, 24)->shown));
        assert_true(Engine_Frame(run, 35)->blending);
    }
}

TEST(the_players_own_orbit_shows_at_once_in_mid_blend) {
    const EngineRun *plain = Engine_Run(PATCHED, TURNING),
                    *orbiting = Engine_Run(PATCHED, TURNING "20 = camnudge 120 0 6\n");
    for (int32_t tick = 20; tick < 35; tick++) {
        const IndexFrame *a = Engine_Frame(plain, tick), *b = Engine_Frame(orbiting, tick);
        assert_true(b->blending);
        assert_int_equal(Angle_Arc(a->shown.beta, b->shown.beta),
                         Angle_Arc(a->controller.beta, b->controller.beta));
    }
    assert_int_not_equal(Engine_Frame(plain, 30)->controller.beta,
                         Engine_Frame(orbiting, 30)->controller.beta);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(they_have_help_are_listed_and_refuse_bad_values),
        cmocka_unit_test(they_survive_a_restart_and_a_run_of_the_stock_engine),
        cmocka_unit_test(a_bad_value_in_the_cfg_gets_the_default_and_loses_no_other_key),
        cmocka_unit_test(the_length_that_0_1_stored_by_default_becomes_auto_once),
        cmocka_unit_test(pause_and_menus_hold_a_blend_and_show_the_held_view),
        cmocka_unit_test(the_players_own_orbit_shows_at_once_in_mid_blend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
