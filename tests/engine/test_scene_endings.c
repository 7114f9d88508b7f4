/* Whatever holds, skips or ends a timeline, the game is left in order. */
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/random_timeline.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

#define HERO "[actor hero]\nslot = 0\n"
/* All that a scene can take: the controls, the camera, the screen and actors. */
#define TAKES_ALL                                                                                          \
    "[trigger]\ndone_var = 200\n[actor guest]\nentity = 14\npos = 17408, 0, 9216\n[actor keeper]\nslot = " \
    "3\nactive = no\n"                                                                                     \
    "[image card]\npath = red.png\npos = 300, 220\n[timeline]\n0 = screen enable\n0 = camera modify "      \
    "beta=1000\n0.5 = game set var=201 value=3\n"
#define KEEPER_FLAGS Engine_Actor(Engine_Run(STOCK, "ticks = 1\n" SMALL), 3, "flags")

static int shows_card(const EngineRun *run, int32_t frame) {
    const CinePicture picture = Engine_Pixels(run, frame);
    return (picture.pixels[picture.h / 2 * picture.stride + picture.w / 2] & 0xFFFFFF) == MOD_RED;
}

TEST(the_controls_are_off_unless_the_scene_leaves_them_on) {
    const char *const route = "ticks = 40\n" SMALL "mod = %s\n" AT_START PLAY_AT_12 "14 = input up 20%s\n";
    assert_int_equal(
        Engine_Actor(Engine_Run(PATCHED, route, Mod_Make("[timeline]\n9 = game wait\n"), "; press ctrl 9"), 0,
                     "z"),
        8192);
    assert_true(
        Engine_Actor(Engine_Run(PATCHED, route,
                                Mod_Make("[cutscene]\ncontrols = yes\n[timeline]\n9 = game wait\n"), ""),
                     0, "z") > 8600);
}

TEST(however_it_ends_nothing_lingers) {
    static const struct {
        const char *lines;
        int32_t done, later_var;
    } ENDINGS[] = {
        {"20 = cine pause\n21 = cine pause\n", 1, 3},
        {"20 = cine skip\n", 1, 3},
        {"20 = press esc 30\n", 1, 3},
        {"20 = cine stop\n", 1, 0},
        {"10 = savebug here\n20 = loadbug here\n", 0, 0},
        {"20 = cube 0\n", 1, 3},
    };
    const char *const route = "ticks = 120\nkeep = 15, 119\nmod = %s\n" AT_START "%s%s76 = input up 10\n";
    const int32_t keeper_flags = KEEPER_FLAGS;
    for (size_t i = 0; i < sizeof ENDINGS / sizeof *ENDINGS; i++) {
        const EngineRun *run = Engine_Run(PATCHED, route, Mod_Make(TAKES_ALL), PLAY_AT_12, ENDINGS[i].lines);
        const IndexFrame *last = Engine_Frame(run, 119);
        assert_true(shows_card(run, Engine_FrameNumber(run, 15)));
        assert_false(shows_card(run, Engine_FrameNumber(run, 119)));
        assert_int_not_equal(Engine_Pixel(run, 119, 320, 2), 0);
        assert_true(CamPose_Equal(last->shown, last->controller));
        assert_int_equal(Engine_Number(run, "num_objects"), 5);
        assert_int_equal(Engine_Actor(run, 3, "flags"), keeper_flags);
        assert_true(Engine_Actor(run, 0, "z") > 8400);
        assert_int_equal(Engine_Var(run, 200), ENDINGS[i].done);
        assert_int_equal(Engine_Var(run, 201), ENDINGS[i].later_var);
    }
}

TEST(the_heros_death_ends_it_and_his_checkpoint_holds_none_of_it) {
    const char *mod = Mod_Make("[cutscene]\ncontrols = yes\n" TAKES_ALL "9 = game wait\n");
    const EngineRun *run = Engine_Run(
        PATCHED,
        "ticks = 140\nkeep = 139\n" SMALL
        "mod = %s\n" SOUTH_AT(9800, 17000, 3072) "1 = vargame 251 3\n" PLAY_AT_12 "14 = input up 60\n",
        mod);
    assert_int_equal(Engine_Var(run, 251), 2);
    assert_int_equal(Engine_Var(run, 200), 1);
    assert_int_equal(Engine_Number(run, "num_objects"), 5);
    assert_int_equal(Engine_Actor(run, 3, "flags"), KEEPER_FLAGS);
    assert_false(shows_card(run, Engine_FrameNumber(run, 139)));
}

#define MARCH                                                                                  \
    "[actor guide]\nslot = 2\npos = 16000, 0, 4000\n[image card]\npath = red.png\npos = 300, " \
    "220\n[timeline]\n0 = guide move to=1600,0,0 ref=local for=1.6\n"

TEST(pause_menus_and_dialogue_hold_its_clock_and_only_pause_keeps_its_picture) {
    static const char *const HOLDS[] = {
        "20 = press p\n20+60 = press x\n",
        "20 = press f4\n20+60 = press esc\n",
        "20 = press w\n20+60 = press esc\n",
    };
    const char *mod = Mod_Make("[cutscene]\nskippable = no\ncontrols = yes\n" MARCH);
    for (size_t i = 0; i < sizeof HOLDS / sizeof *HOLDS; i++) {
        const EngineRun *run = Engine_Run(
            PATCHED, "ticks = 40\nkeep = 20, 39\nmod = %s\n" SOUTH_AT(13900, 6656, 3072) PLAY_AT_12 "%s", mod,
            HOLDS[i]);
        const int32_t first = Engine_FrameNumber(run, 20), held = Engine_FrameNumber(run, 21) - first;
        assert_true(held > 1);
        assert_int_equal(shows_card(run, first + (held - 1) / 2), i == 0);
        assert_true(shows_card(run, Engine_FrameNumber(run, 39)));
        assert_in_range(Engine_Actor(run, 2, "x"), 16000 + 26 * 16, 16000 + 30 * 16);
    }
}

TEST(a_wait_takes_a_fresh_press_and_the_menu_key_skips_one_scene) {
    const char *mod = Mod_Make("[timeline]\n0.1 = game wait\n0.1 = game set var=200 value=1\n0.1 = game "
                               "wait\n0.1 = game set var=200 value=2\n"
                               "0.1 = screen change_scene path=next.ini\n");
    Mod_Add(mod, "next.ini", "[timeline]\n9 = game set var=201 value=1\n");
    const char *const route = "ticks = 60\n" SMALL "mod = %s\n" AT_START PLAY_AT_12 "%s";
    assert_int_equal(Engine_Var(Engine_Run(PATCHED, route, mod, "10 = press space 40\n"), 200), 0);
    assert_int_equal(Engine_Var(Engine_Run(PATCHED, route, mod, "25 = press space 20\n"), 200), 1);
    const EngineRun *held = Engine_Run(PATCHED, route, mod, "25 = press esc 30\n");
    assert_int_equal(Engine_Var(held, 200), 2);
    assert_int_equal(Engine_Var(held, 201), 0);
    assert_int_equal(Engine_Var(Engine_Run(PATCHED, route, mod, "25 = press esc\n35 = press esc\n"), 201), 1);
}

static void assert_same_outcome(const EngineRun *a, const EngineRun *b) {
    static const char *const KEYS[] = {"x", "y", "z", "beta", "life", "flags", "body"};
    assert_int_equal(Engine_Number(a, "num_objects"), Engine_Number(b, "num_objects"));
    for (int32_t slot = 0; slot <= 2; slot += 2)
        for (size_t key = 0; key < sizeof KEYS / sizeof *KEYS; key++)
            assert_int_equal(Engine_Actor(a, slot, KEYS[key]), Engine_Actor(b, slot, KEYS[key]));
    for (int32_t var = 200; var <= 203; var++)
        assert_int_equal(Engine_Var(a, var), Engine_Var(b, var));
    assert_int_equal(Engine_CubeVar(a, 3), Engine_CubeVar(b, 3));
    assert_int_equal(Engine_Var(a, 200), 1);
}

/* The scene ends on firm, level ground, where the game then moves nobody. The watcher takes long frames. */
TEST(skipping_at_any_instant_or_saving_there_leaves_what_watching_does) {
    const char *settle = "14 = hero modify pos=16384,0,7000\n14 = local modify pos=16384,0,5000\n";
    char keys[4096] = "";
    for (int tick = 3; tick < 100; tick += 2)
        snprintf(keys + strlen(keys), sizeof keys - strlen(keys), "%d = input 0x80 1\n", tick);
    for (uint32_t trial = 1; trial <= 8; trial++) {
        uint32_t seed = trial;
        const char *mod = Mod_Make("%s%s", RandomTimeline_Make(&seed), settle);
        const int32_t instant = Test_Random(&seed, 2, 40);
        const EngineRun *watched = Engine_Run(
            PATCHED, "ticks = 110\nstep = 200\n" SMALL "mod = %s\n[script]\n1 = cine play scene\n%s", mod,
            keys);
        const EngineRun *skipped =
            Engine_Run(PATCHED,
                       "ticks = 44\nstep = 70\n" SMALL
                       "mod = %s\n[script]\n1 = cine play scene\n%d = savebug here; cine skip\n",
                       mod, instant);
        assert_same_outcome(watched, skipped);
        assert_same_outcome(watched, Engine_Run(STOCK, "ticks = 3\n" SMALL "load = %s\n",
                                                Engine_Path(skipped, "user/save/bugs/here.lba")));
    }
}

TEST(a_save_in_mid_scene_disturbs_it_not_and_loads_in_stock_with_a_hero_who_walks) {
    const char *const route = "ticks = 40\nmod = %s\n" AT_START PLAY_AT_12 "%s";
    const char *mod = Mod_Make(HERO "active = no\n" TAKES_ALL "0 = hero move to=16384,0,6000 for=2\n");
    const EngineRun *saving = Engine_Run(PATCHED, route, mod, "25 = savebug here\n");
    assert_same_frames(saving, Engine_Run(PATCHED, route, mod, ""));
    const EngineRun *loaded =
        Engine_Run(STOCK, "ticks = 30\nkeep = 29\nload = %s\n[script]\n5 = input up 20\n",
                   Engine_Path(saving, "user/save/bugs/here.lba"));
    assert_int_equal(Engine_Number(loaded, "num_objects"), 5);
    assert_int_equal(Engine_Actor(loaded, 3, "flags"), KEEPER_FLAGS);
    assert_in_range(Engine_Actor(loaded, 0, "z"), 5200, 5600);
    assert_int_not_equal(Engine_Pixel(loaded, 29, 320, 2), 0);
}

TEST(once_survives_save_and_load) {
    const char *mod = Mod_Make("[trigger]\nzone = 2\nonce = yes\ndone_var = 200\n" MARCH);
    const EngineRun *saving =
        Engine_Run(PATCHED, "ticks = 30\n" SMALL "mod = %s\n" AT_GATE "20 = savebug here\n", mod);
    const EngineRun *loaded = Engine_Run(
        PATCHED,
        "ticks = 30\n" SMALL
        "mod = %s\nload = %s\n[script]\n5 = teleport 16384 1024 8192\n10 = teleport 20480 1024 8192\n",
        mod, Engine_Path(saving, "user/save/bugs/here.lba"));
    assert_in_range(Engine_Actor(saving, 2, "x"), 16001, 17599);
    assert_int_equal(Engine_Actor(loaded, 2, "x"), 17600);
}

TEST(a_recording_with_scenes_in_it_replays_frame_for_frame) {
    const EngineRun *recorded =
        Engine_Run(PATCHED, "ticks = 200\nrecord = yes\nrain = yes\n" SMALL "mod = " SAMPLE_MOD "\n" AT_START
                            "5 = cine play signal\n20 = cine seek 3\n30 = cine skip\n40 = teleport 20480 "
                            "1024 8192\n150 = press esc\n");
    const char *const route = SMALL "rain = yes\nmod = %s\nreplay = %s\n",
                      *recording = Engine_Path(recorded, "recording.rec");
    const EngineRun *replayed = Engine_Run(PATCHED, route, SAMPLE_MOD, recording);
    assert_int_equal(Engine_Number(recorded, "scene.cube"), 2);
    assert_replayed(recorded, replayed);
    for (int32_t tick = 10; tick < 199; tick++)
        assert_int_equal(Engine_Frame(recorded, tick)->hash, Engine_Frame(replayed, tick)->hash);
    assert_contains(Engine_Run(PATCHED, route, Mod_Make("[trigger]\ncube = 1\n[timeline]\n"), recording)->log,
                    "recorded with other timelines");
}

TEST(a_stock_recording_replays_with_triggers_off) {
    const EngineRun *recorded =
        Engine_Run(STOCK, "ticks = 60\nrecord = yes\n" SMALL AT_GATE "12 = input up 20\n");
    assert_replayed(recorded, Engine_Run(PATCHED, SMALL "mod = " SAMPLE_MOD "\nreplay = %s\n",
                                         Engine_Path(recorded, "recording.rec")));
}

TEST(reloading_goes_on_from_the_same_instant) {
    const char *const route = "ticks = 50\nmod = %s\n" AT_START PLAY_AT_12 "%s", *mod = Mod_Make(MARCH);
    const EngineRun *reloaded = Engine_Run(PATCHED, route, mod, "30 = cine reload\n");
    assert_contains(reloaded->log, "cine: 1 scene read");
    assert_int_equal(Engine_Actor(reloaded, 2, "x"),
                     Engine_Actor(Engine_Run(PATCHED, route, mod, ""), 2, "x"));
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_controls_are_off_unless_the_scene_leaves_them_on),
        cmocka_unit_test(however_it_ends_nothing_lingers),
        cmocka_unit_test(the_heros_death_ends_it_and_his_checkpoint_holds_none_of_it),
        cmocka_unit_test(pause_menus_and_dialogue_hold_its_clock_and_only_pause_keeps_its_picture),
        cmocka_unit_test(a_wait_takes_a_fresh_press_and_the_menu_key_skips_one_scene),
        cmocka_unit_test(skipping_at_any_instant_or_saving_there_leaves_what_watching_does),
        cmocka_unit_test(a_save_in_mid_scene_disturbs_it_not_and_loads_in_stock_with_a_hero_who_walks),
        cmocka_unit_test(once_survives_save_and_load),
        cmocka_unit_test(a_recording_with_scenes_in_it_replays_frame_for_frame),
        cmocka_unit_test(a_stock_recording_replays_with_triggers_off),
        cmocka_unit_test(reloading_goes_on_from_the_same_instant),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
