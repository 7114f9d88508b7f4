/* What players are shown and asked, played with virtual gamepads. `cine_prompts 1` stands for someone at the
 * screen. */
#include "CINE/players/players.h"
#include "common/memory.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/virtual_pads/play.h"

#define ASKED "[cfg]\nCineAskedCamera = 1\nCineAskedCoop = 1\n"
#define ATTENDED "0 = cine_prompts 1\n"
#define AT_KEEPER SOUTH_AT(13900, 6656, 3072)
#define READS(pad) \
    "20+600 " #pad " south; 20+620 " #pad " release; 20+1200 " #pad " south; 20+1220 " #pad " release;"

enum {
    START_Z = 8192
};

static const CineRect WHOLE = {0, 0, 320, 240};

/* By the lit edges of its boxes. */
static bool shows_page(const EngineRun *run, int32_t tick) {
    return Engine_CountColour(run, tick, WHOLE, 0x70A0E8) > 800;
}

static const char *cfg_of(const EngineRun *run) {
    return Scratch_Read(Engine_Path(run, "user/lba2.cfg"));
}

TEST(the_first_start_offers_the_cameras_and_the_first_join_the_ways_to_play) {
    const char *steps = "2 1 plug; 3 2 plug; 65 1 ddown; 67 1 release; 69 1 south; 71 1 release;"
                        "80 2 start; 82 2 release; 115 2 south; 117 2 release;";
    const EngineRun *run =
        VirtualPads_Play("ticks = 125\nkeep = 60, 78, 110, 124\n" SMALL "[script]\n" ATTENDED, steps);
    assert_true(shows_page(run, 60) && !shows_page(run, 78) && shows_page(run, 110) && !shows_page(run, 124));
    assert_contains(cfg_of(run), "FollowCamera: 1");
    assert_contains(cfg_of(run), "FollowCamFree: 1");
    assert_contains(cfg_of(run), "\nCoop: 1");
    assert_contains(cfg_of(run), "LastParty: pad out out");

    const EngineRun *capture = VirtualPads_Play("ticks = 125\nkeep = 60, 110\n" SMALL, steps);
    assert_true(!shows_page(capture, 60) && !shows_page(capture, 110));
    assert_contains(cfg_of(capture), "CineAskedCamera: 0");
    assert_contains(cfg_of(capture), "CineAskedCoop: 0");
}

TEST(the_game_waits_for_whoever_is_unplugged) {
    const EngineRun *run =
        VirtualPads_Play("ticks = 110\nkeep = 50, 109\n" SMALL ASKED AT_START ATTENDED "109 = player\n",
                         BOTH_JOINED "20 2 up; 30 1 unplug; 60 3 plug; 70 2 release; 72 3 south; 74 3 "
                                     "release; 76 3 trigger; 106 3 release;");
    assert_true(shows_page(run, 50) && !shows_page(run, 109));
    assert_in_range(Engine_Player(run, 2).z - START_Z, 200, 450);
    assert_in_range(Engine_Player(run, 1).z - START_Z, 850, 1000);
}

TEST(the_menu_opens_by_chord_key_and_command_and_holds_the_game) {
    const EngineRun *run = VirtualPads_Play("ticks = 80\nkeep = 24, 34, 44, 54, 64, 74\n" SMALL AT_START
                                            "40 = press f11\n50 = press esc\n60 = cine menu\n"
                                            "70 = press f11\n79 = player\n",
                                            "2 1 plug; 20 1 lstick; 20 1 rstick; 22 1 release; 23 1 trigger; "
                                            "28 1 release; 30 1 start; 33 1 release;");
    for (int32_t tick = 24; tick < 80; tick += 20)
        assert_true(shows_page(run, tick) && !shows_page(run, tick + 10));
    assert_int_equal(Engine_Player(run, 1).z, START_Z);
    assert_int_equal(run->index.count - Engine_FrameNumber(run, 20), 60); /* no menu of the game's */
}

TEST(an_extra_player_is_seen_behind_a_dialogue_and_turns_its_page) {
    const char *const route = "ticks = 40\nkeep = 20\n" SMALL AT_KEEPER "20 = press w\n";
    const EngineRun *two = VirtualPads_Play(route, "2 1 plug; 3 2 plug; 10 2 start; 13 2 release;" READS(2));
    const EngineRun *one = VirtualPads_Play(route, "2 1 plug;" READS(1));
    const int32_t speaking = Engine_FrameNumber(two, 20) + 20;
    const CinePicture with = Engine_Pixels(two, speaking),
                      without = Engine_Pixels(one, Engine_FrameNumber(one, 20) + 20);
    int32_t unlike = 0;
    assert_int_equal(two->index.frames[speaking].tick, 20);
    for (int32_t i = 0; i < with.w * with.h; i++)
        unlike += with.pixels[i] != without.pixels[i];
    assert_in_range(unlike, 300, 4000); /* a figure */
}

TEST(a_question_is_answered_by_the_player_who_set_it_off_and_by_no_other) {
    const char *mod =
        Mod_Make("[trigger]\ncube = 0\nnear = 2, 2000\naction = yes\n"
                 "[choice help]\ntext = Well?\nvar = 207\n1 = One.\n2 = Two.\n[timeline]\n0 = help ask\n");
    const char *route = Scratch_Keep(Memory_Format(
        "ticks = 45\n" SMALL "mod = %s\n[script]\n0 = coop 1\n1 = teleport 12288 1024 25200 0\n", mod));
    const EngineRun *run =
        VirtualPads_Play(route, "2 1 plug; 3 2 plug; 3 3 plug; 10 2 start; 12 2 release; 20 3 start; 22 3 "
                                "release; 30 2 south; 32 2 release;"
                                "32+300 3 south; 32+330 3 release; 32+600 3 south; 32+630 3 release;"
                                "32+900 2 down; 32+930 2 release; 32+1200 2 south; 32+1230 2 release;");
    assert_int_equal(Engine_Var(run, 207), 2);
}

/* Game variable 251 counts the clovers. He walks off the quay and drowns, and the game pauses within that
 * tick. */
TEST(an_extra_player_stays_in_the_picture_while_the_hero_dies) {
    const char *const route = "ticks = 70\n" SMALL SOUTH_AT(
        9800, 17000,
        3072) "1 = vargame 251 3; split grid 2 1; coop %d\n10 = player add %d\n14 = input up 60\n";
    for (int coop = 0; coop <= 1; coop++) {
        const EngineRun *red = Engine_Run(PATCHED, route, coop, 2),
                        *yellow = Engine_Run(PATCHED, route, coop, 3);
        assert_contains(Engine_Reasons(red, 20), "cut:clover");
        for (int32_t frame = Engine_FrameNumber(red, 20); frame < red->index.count; frame++)
            assert_int_not_equal(red->index.frames[frame].hash, yellow->index.frames[frame].hash);
    }
}

TEST(in_a_recording_an_extra_players_start_is_the_games_pause) {
    const EngineRun *run = VirtualPads_Play("ticks = 40\nrecord = yes\n" SMALL AT_START, BOTH_JOINED
                                            "20 2 start; 20+20 2 release; 20+90 2 start; 25 2 release;");
    assert_int_equal(Engine_FrameNumber(run, 22) - Engine_FrameNumber(run, 21), 2);
    assert_replayed(run, Engine_Run(PATCHED, SMALL "replay = %s\n", Engine_Path(run, "recording.rec")));
}

TEST(a_slip_from_the_second_keys_opens_no_screen_and_badges_change_no_state) {
    const char *const route =
        "ticks = 40\nkeep = 39\n" SMALL ASKED AT_START "0 = cine_prompts %d\n5 = player add\n"
        "10 = press l\n14 = press s\n18 = press o\n22 = press h\n";
    const EngineRun *shown = Engine_Run(PATCHED, route, 1), *bare = Engine_Run(PATCHED, route, 0);
    assert_int_equal(shown->index.count - Engine_FrameNumber(shown, 9), 31);
    assert_string_equal(Engine_State(shown), Engine_State(bare));
    for (int32_t player = 1; player <= 2; player++)
        assert_true(Engine_CountColour(shown, 39, WHOLE, Players_Colour(player)) >
                    Engine_CountColour(bare, 39, WHOLE, Players_Colour(player)) + 50);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_start_offers_the_cameras_and_the_first_join_the_ways_to_play),
        cmocka_unit_test(the_game_waits_for_whoever_is_unplugged),
        cmocka_unit_test(the_menu_opens_by_chord_key_and_command_and_holds_the_game),
        cmocka_unit_test(an_extra_player_is_seen_behind_a_dialogue_and_turns_its_page),
        cmocka_unit_test(a_question_is_answered_by_the_player_who_set_it_off_and_by_no_other),
        cmocka_unit_test(an_extra_player_stays_in_the_picture_while_the_hero_dies),
        cmocka_unit_test(in_a_recording_an_extra_players_start_is_the_games_pause),
        cmocka_unit_test(a_slip_from_the_second_keys_opens_no_screen_and_badges_change_no_state),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
