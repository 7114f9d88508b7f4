/* Gamepads, played by SDL's virtual ones. tests/support/virtual_pads has the steps. */
#include "support/engine.h"
#include "support/places.h"
#include "support/run.h"
#include "support/test.h"
#include "support/virtual_pads/play.h"

#include <glob.h>
#include <string.h>

#define ROUTE "ticks = 100\nsize = 320x240\nrecord = yes\n" AT_START "3 = press x\n99 = player\n"

enum {
    START_Z = 8192
};

static const EngineRun *play(const char *steps) {
    return VirtualPads_Play(ROUTE, steps);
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

TEST(with_nobody_to_ask_an_unplugged_hero_stands_until_a_spare_comes) {
    const EngineRun *gone = play(BOTH_JOINED "20 1 trigger; 20 2 up; 30 1 unplug; 80 2 release;");
    const EngineRun *back =
        play(BOTH_JOINED
             "20 1 trigger; 20 2 up; 30 1 unplug; 50 3 plug; 55 3 trigger; 80 3 release; 80 2 release;");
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

TEST(after_a_key_in_the_menu_two_pads_are_the_hero_and_player_2) {
    const EngineRun *run = play("2 1 plug; 2 2 plug; 10 1 start; 13 1 release; 20 2 start; 23 2 release;"
                                "30 1 trigger; 30 2 up; 60 1 release; 60 2 release;");
    assert_int_equal(run->index.count - Engine_FrameNumber(run, 9), 91); /* no menu of the game's */
    assert_null(strstr(run->log, "player 3"));
    assert_in_range(walked(run, 1), 850, 1000);
    assert_in_range(walked(run, 2), 850, 1000);
}

TEST(a_pad_that_is_shown_twice_joins_once_and_leaves_by_holding_back) {
    const EngineRun *run =
        VirtualPads_Play("ticks = 130\n" SMALL AT_START,
                         "2 1 plug; 3 2 plug; 3 3 plug; 10 3 start; 11 2 start; 14 3 release; 15 2 release;"
                         "20 3 back; 21 2 back;");
    assert_contains(run->log, "player 2 joins with pad 3");
    assert_contains(run->log, "player 2 leaves");
    assert_null(strstr(run->log, "player 3"));
}

TEST(pads_of_one_make_that_come_back_in_the_other_order_are_sorted_out_by_a_press) {
    const EngineRun *run = play(
        "2 1 alike; 3 2 alike; 5 1 south; 7 1 release; 10 2 start; 13 2 release; 15 1 unplug; 16 2 unplug;"
        "20 2 alike; 22 1 alike; 25 1 south; 27 1 release; 35 2 south; 37 2 release; 40 2 up; 70 2 release;");
    assert_int_equal(walked(run, 1), 0);
    assert_in_range(walked(run, 2), 850, 1000);
}

TEST(the_right_stick_turns_only_its_players_view_and_east_turns_it_back) {
    const char *const route = "ticks = 130\nkeep = 45, 129\n" SMALL AT_START "0 = split grid 2 1\n";
    const CineRect heros = {0, 0, 160, 240}, own = {160, 0, 160, 240};
    const EngineRun *still = VirtualPads_Play(route, BOTH_JOINED);
    const EngineRun *turned =
        VirtualPads_Play(route, BOTH_JOINED "20 2 lookleft; 40 2 release; 50 2 east; 53 2 release;");
    assert_int_equal(Engine_CountUnlike(still, turned, 45, heros), 0);
    assert_true(Engine_CountUnlike(still, turned, 45, own) > own.w * own.h / 2);
    assert_true(Engine_CountUnlike(still, turned, 129, own) < own.w * own.h / 10);
}

/* Whether the hero, who last used the keyboard, gets to call his save "q". */
static bool names_save(const char *steps) {
    const EngineRun *run = VirtualPads_Play("ticks = 40\n" AT_START "15 = input_keyboard 1\n30 = press f2\n"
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
        cmocka_unit_test(with_nobody_to_ask_an_unplugged_hero_stands_until_a_spare_comes),
        cmocka_unit_test(so_does_unplugging_the_second_players),
        cmocka_unit_test(after_a_key_in_the_menu_two_pads_are_the_hero_and_player_2),
        cmocka_unit_test(a_pad_that_is_shown_twice_joins_once_and_leaves_by_holding_back),
        cmocka_unit_test(pads_of_one_make_that_come_back_in_the_other_order_are_sorted_out_by_a_press),
        cmocka_unit_test(the_right_stick_turns_only_its_players_view_and_east_turns_it_back),
        cmocka_unit_test(only_the_heros_own_pad_makes_the_game_name_a_save_for_him),
        cmocka_unit_test(a_recording_replays_exactly_with_the_pads_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
