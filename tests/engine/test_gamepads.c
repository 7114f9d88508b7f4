/* Gamepads, played by SDL's virtual ones. tests/support/virtual_pads has the steps. */
#include "support/engine.h"
#include "support/places.h"
#include "support/run.h"
#include "support/test.h"

#include <glob.h>
#include <stdlib.h>

#define ROUTE "ticks = 100\nsize = 320x240\nrecord = yes\n" AT_START "3 = press x\n99 = player\n"
#define BOTH_JOINED "2 1 plug; 3 2 plug; 5 1 south; 7 1 release; 10 2 start; 13 2 release;"

enum {
    START_Z = 8192
};

static const EngineRun *play_route(const char *route, const char *steps) {
    setenv("VIRTUAL_PADS", steps, 1);
    setenv("LD_PRELOAD", VIRTUAL_PADS_FILE, 1);
    const EngineRun *run = Engine_Run(PATCHED, "%s", route);
    unsetenv("LD_PRELOAD");
    return run;
}

static const EngineRun *play(const char *steps) {
    return play_route(ROUTE, steps);
}

static int32_t walked(const EngineRun *run, int32_t player) {
    return Engine_Player(run, player).z - START_Z;
}

TEST(start_on_an_unused_pad_joins_and_opens_no_menu) {
    const EngineRun *run = play(BOTH_JOINED "20 2 up; 50 2 release;");
    assert_contains(run->log, "player 2 joins with pad 2");
    assert_int_equal(run->index.count - Engine_FrameNumber(run, 9), 91);
    assert_int_equal(walked(run, 1), 0);
    assert_in_range(walked(run, 2), 850, 1000);
}

TEST(a_keyboard_and_one_pad_are_enough_for_two) {
    const EngineRun *run = play("2 1 plug; 10 1 start; 13 1 release; 20 1 up; 50 1 release;");
    assert_contains(run->log, "player 2 joins with pad 1");
    assert_int_equal(walked(run, 1), 0);
    assert_in_range(walked(run, 2), 850, 1000);
}

TEST(unplugging_the_heros_pad_stops_only_him_until_it_is_back) {
    const EngineRun *gone = play(BOTH_JOINED "20 1 trigger; 20 2 up; 30 1 unplug; 80 2 release;");
    const EngineRun *back =
        play(BOTH_JOINED
             "20 1 trigger; 20 2 up; 30 1 unplug; 50 1 plug; 55 1 trigger; 80 1 release; 80 2 release;");
    assert_in_range(walked(gone, 1), 200, 400);
    assert_in_range(walked(gone, 2), 1800, 2000);
    assert_in_range(walked(back, 1), 950, 1200);
    assert_int_equal(walked(back, 2), walked(gone, 2));
}

TEST(so_does_unplugging_the_second_players) {
    const EngineRun *gone = play(BOTH_JOINED "20 1 trigger; 20 2 up; 30 2 unplug; 60 1 release;");
    const EngineRun *back = play(BOTH_JOINED "20 2 up; 30 2 unplug; 50 2 plug; 55 2 up; 80 2 release;");
    assert_contains(gone->log, "pad 2 (unplugged)");
    assert_in_range(walked(gone, 1), 1150, 1350);
    assert_in_range(walked(gone, 2), 200, 400);
    assert_in_range(walked(back, 2), 950, 1200);
}

/* Whether the hero, who last used the keyboard, gets to call his save "q". */
static bool names_save(const char *steps) {
    const EngineRun *run = play_route("ticks = 40\n" AT_START "15 = input_keyboard 1\n30 = press f2\n"
                                      "30+20 = press enter\n30+60 = press q\n30+80 = press enter\n",
                                      steps);
    glob_t saves;
    const bool is_named = glob(Engine_Path(run, "user/save/[qQ].*"), 0, NULL, &saves) == 0;
    globfree(&saves);
    return is_named;
}

TEST(only_the_heros_own_pad_makes_the_game_name_a_save_for_him) {
    assert_true(names_save(BOTH_JOINED "20 2 up; 22 2 south; 25 2 release;"));
    assert_true(names_save("2 1 plug; 3 2 plug; 20 2 up; 22 2 south; 25 2 release;"));
    assert_false(names_save(BOTH_JOINED "20 1 up; 25 1 release;"));
}

TEST(a_recording_replays_exactly_with_the_pads_gone) {
    const EngineRun *recorded =
        play(BOTH_JOINED "20 1 trigger; 25 2 up; 40 2 left; 60 2 release; 70 1 release;");
    const EngineRun *replayed =
        Engine_Run(PATCHED, "size = 320x240\nreplay = %s\n", Engine_Path(recorded, "recording.rec"));
    assert_replayed(recorded, replayed);
    for (int32_t tick = 15; tick < 99; tick++)
        assert_int_equal(Engine_Frame(recorded, tick)->hash, Engine_Frame(replayed, tick)->hash);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(start_on_an_unused_pad_joins_and_opens_no_menu),
        cmocka_unit_test(a_keyboard_and_one_pad_are_enough_for_two),
        cmocka_unit_test(unplugging_the_heros_pad_stops_only_him_until_it_is_back),
        cmocka_unit_test(so_does_unplugging_the_second_players),
        cmocka_unit_test(only_the_heros_own_pad_makes_the_game_name_a_save_for_him),
        cmocka_unit_test(a_recording_replays_exactly_with_the_pads_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
