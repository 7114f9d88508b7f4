/* The frames that a patched engine hands over by itself are those that the outside logger sees. */
#include "capture/player.h"
#include "common/memory.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>

#define TINY "size = 320x200\n"
#define CARD "[image card]\npath = red.png\npos = 20, 150\n[timeline]\n0.5 = game wait\n"

static const EngineRun *by_both(const char *route) {
    const EngineRun *fed = Engine_Run(FED, "%s", route), *watched = Engine_Run(PATCHED, "%s", route);
    assert_same_index(fed, watched);
    assert_string_equal(Engine_State(fed), Engine_State(watched));
    return fed;
}

static const char *with_mod(const char *mod, const char *rest) {
    return Scratch_Keep(Memory_Format("mod = %s\n%s", mod, rest));
}

TEST(a_blend_in_the_rain_with_its_random_draws) {
    const EngineRun *run = by_both("ticks = 70\nrain = yes\n" TINY BEFORE_FAIR_ZONE "12 = input up 50\n");
    assert_true(run->index.end.draws > 100);
    for (int32_t i = 0; i < run->index.count; i++)
        assert_int_equal(run->index.frames[i].shows,
                         run->index.frames[i].blending ? SHOWS_VIEWS : SHOWS_GAME);
    assert_true(Engine_CountShown(run, SHOWS_VIEWS) > 20);
}

TEST(an_overlay_and_the_pause_over_it_in_kept_frames) {
    const EngineRun *run = by_both(with_mod(Mod_Make(CARD), "ticks = 30\nkeep = 20\n" TINY AT_START PLAY_AT_12
                                                            "25 = press p\n25+20 = press x\n"));
    assert_true(Engine_CountColour(run, 20, (CineRect){0, 0, 320, 200}, MOD_RED) > 100);
    assert_int_equal(Engine_Frame(run, 11)->shows, SHOWS_GAME);
    assert_true(Engine_Frame(run, 20)->shows >= SHOWS_OVERLAY);
}

/* The list of commands pushes the log of the start, with its paths and its time, out of sight. */
TEST(the_console) {
    const char *const route = "ticks = 26\nkeep = 25\n" TINY AT_START "19 = cmdlist\n";
    const EngineRun *closed = Engine_Run(FED, "%s", route);
    setenv("LD_PRELOAD", CONSOLE_KEY, 1);
    const EngineRun *open = Engine_Run(FED, "%s", route), *watched = Engine_Run(PATCHED, "%s", route);
    unsetenv("LD_PRELOAD");
    assert_same_index(open, watched);
    assert_true(Engine_CountUnlike(open, closed, 25, (CineRect){0, 0, 320, 100}) > 320 * 50);
}

TEST(menus_dialogues_and_a_change_of_size) {
    const EngineRun *run =
        by_both("ticks = 40\n[script]\n0 = cube 6\n3 = teleport 17408 256 17100 0\n12 = input action 1\n"
                "12+60 = press space\n12+100 = vargame 200 7\n12+200 = press space\n"
                "20 = press shift\n20+20 = press esc\n30 = resolution 800x600\n30+9 = press enter\n");
    assert_true(run->index.count > 200);
    assert_int_equal(Engine_Var(run, 200), 7);
}

/* The engine's `key` acts in the poll in which it runs, so it tells if a line is one poll late. */
TEST(random_scripts_of_more_lines_than_the_engine_takes) {
    static const char *const LINES[] = {"press up 9", "press left 4", "press right 7",  "press backspace",
                                        "key up 5",   "input down 3", "split grid 2 1", "split off",
                                        "press 300",  "player add",   "cam_follow 1",   "press space 3"};
    for (uint32_t trial = 1; trial <= 3; trial++) {
        uint32_t seed = trial;
        const char *route = "ticks = 60\n" TINY "[script]\n";
        for (int line = 0; line < 60; line++) {
            const int32_t polls = Test_Random(&seed, 0, 1), choice = Test_Random(&seed, 0, 11);
            route = Scratch_Keep(Memory_Format("%s%d+%d = %s\n", route, line, polls, LINES[choice]));
        }
        by_both(route);
    }
}

TEST(a_recording_made_with_sound_and_replayed_to_its_own_end) {
    const char *const route =
        "ticks = 40\nrecord = yes\nsound = disk\nrain = yes\n" TINY AT_START "12 = press up 20\n";
    const EngineRun *recorded = by_both(route);
    size_t size;
    Scratch_ReadBytes(Engine_Path(recorded, PLAYER_SOUND), &size);
    assert_true(size > 0);
    const char *replay = Scratch_Keep(Memory_Format("sound = dummy\nrain = yes\n" TINY "replay = %s\n",
                                                    Engine_Path(recorded, PLAYER_RECORDING)));
    const EngineRun *fed = Engine_Run(FED, "%s", replay);
    assert_same_index(fed, Engine_Run(PATCHED, "%s", replay));
    assert_replayed(recorded, fed);
}

TEST(a_stripped_engine_needs_no_symbols_and_no_option) {
    const char *stripped = Scratch_Path("lba2cc"), *folder = Scratch_Folder();
    const char *const body = "ticks = 20\n" TINY AT_START "5 = press up 9\n";
    const char *route = Scratch_Write("route.ini", Scratch_Keep(Memory_Format("[route]\n%s", body)));
    assert_status(RUN("strip", "-o", stripped, Engine_Program(PATCHED)), 0);
    assert_status(RUN_CINE("capture", route, "--engine", stripped, "-o", folder, "--logger", "outside"), 1);
    assert_status(RUN_CINE("capture", route, "--engine", stripped, "-o", folder), 0);
    const char *usual = Engine_Path(Engine_Run(PATCHED, "%s", body), INDEX_NAME);
    assert_status(RUN("diff", "-I", "^# program ", Scratch_Path("%s/" INDEX_NAME, folder), usual), 0);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blend_in_the_rain_with_its_random_draws),
        cmocka_unit_test(an_overlay_and_the_pause_over_it_in_kept_frames),
        cmocka_unit_test(the_console),
        cmocka_unit_test(menus_dialogues_and_a_change_of_size),
        cmocka_unit_test(random_scripts_of_more_lines_than_the_engine_takes),
        cmocka_unit_test(a_recording_made_with_sound_and_replayed_to_its_own_end),
        cmocka_unit_test(a_stripped_engine_needs_no_symbols_and_no_option),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
