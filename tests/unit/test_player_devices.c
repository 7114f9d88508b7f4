#include "CINE/player_keys.h"
#include "CINE/players.h"
#include "CINE/vars.h"
#include "support/run.h"
#include "support/sofa.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum {
    RED = 1,
    GREEN,
    BLUE
};

static int32_t walked(int32_t player, uint32_t pad) {
    const int32_t before = sofa.players[player].at.z;
    Sofa_Tap(pad, PLAYER_UP);
    return sofa.players[player].at.z - before;
}

static void two_players_on_pads(void) {
    Sofa_Plug(RED);
    Sofa_Plug(GREEN);
    Sofa_Tap(GREEN, PAD_START);
    assert_int_equal(Players_Count(), 2);
}

TEST(start_on_an_unused_pad_joins_and_the_game_never_sees_it) {
    two_players_on_pads();
    assert_int_equal(walked(2, GREEN), SOFA_WALK);
    assert_int_equal(sofa.hero_saw, 0);
    assert_int_equal(walked(2, RED), 0);
    Sofa_Tap(GREEN, PAD_START);
    Sofa_Tap(RED, PAD_START);
    assert_int_equal(Players_Count(), 2);
    assert_int_equal(sofa.hero_saw, PLAYER_UP | PAD_START);
}

TEST(a_keyboard_and_one_idle_pad_are_enough_for_two) {
    Sofa_Plug(RED);
    sofa.keyboard_used = 1;
    Sofa_Tap(RED, PAD_START);
    assert_int_equal(walked(2, RED), SOFA_WALK);
    assert_int_equal(sofa.hero_saw, 0);
    assert_true(Sofa_Run("player remove 2"));
    Sofa_Ticks(1);
    assert_int_equal(sofa.hero_pad, Sofa_Pad(RED)->id);
}

TEST(start_on_a_pad_that_the_hero_plays_with_is_the_games) {
    Sofa_Plug(RED);
    sofa.keyboard_used = 1;
    Sofa_Tap(RED, PAD_OTHER);
    Sofa_Tap(RED, PAD_START);
    assert_int_equal(Players_Count(), 1);
    assert_int_equal(sofa.hero_saw, PAD_OTHER | PAD_START);
}

TEST(start_in_a_menu_joins_nobody) {
    Sofa_Plug(RED);
    Sofa_Plug(GREEN);
    for (int poll = 0; poll < 100; poll++) {
        Sofa_Pad(GREEN)->buttons = poll == 90 ? PAD_START : 0;
        Sofa_Poll();
    }
    Sofa_Ticks(1);
    assert_int_equal(Players_Count(), 1);
}

TEST(alone_the_hero_takes_the_next_pad_as_in_the_unpatched_game) {
    Sofa_Plug(RED);
    Sofa_Plug(GREEN);
    Sofa_Unplug(RED);
    assert_int_equal(sofa.hero_pad, Sofa_Pad(GREEN)->id);
}

TEST(unplugging_stops_only_that_player_and_plugging_in_resumes) {
    two_players_on_pads();
    Sofa_Unplug(RED);
    assert_int_equal(walked(2, GREEN), SOFA_WALK);
    assert_int_equal(sofa.hero_pad, 0);

    Sofa_Pad(GREEN)->buttons = PLAYER_UP;
    Sofa_Ticks(1);
    Sofa_Unplug(GREEN);
    Sofa_Plug(BLUE);
    assert_int_equal(walked(2, BLUE), 0);
    Sofa_Plug(GREEN);
    Sofa_Plug(RED);
    assert_int_equal(walked(2, GREEN), SOFA_WALK);
    assert_int_equal(sofa.hero_pad, Sofa_Pad(RED)->id);
}

static void do_anything(uint32_t *seed) {
    const uint32_t pad = (uint32_t)Test_Random(seed, 1, 5);
    const int player = Test_Random(seed, 1, 4), choice = Test_Random(seed, 0, 5);
    int plugged = 0;
    char line[64];
    for (int32_t i = 0; i < sofa.pad_count; i++)
        plugged |= sofa.pads[i].identity == pad;
    (void)snprintf(line, sizeof line, choice == 0 ? "player device %d pad %d" : "player remove %d", player,
                   (int)pad);
    if (choice == 2)
        (void)snprintf(line, sizeof line, "player device %d %s", player, pad % 2 ? "keys" : "auto");
    if (choice <= 3)
        (void)Sofa_Run(choice == 3 ? "player add" : line);
    else if (!plugged)
        Sofa_Plug(pad);
    else if (choice == 4)
        Sofa_Unplug(pad);
    else
        Sofa_Tap(pad, PAD_START);
    Sofa_Ticks(1);
}

TEST(whatever_happens_no_device_drives_two_players) {
    uint32_t seed = 12;
    for (int step = 0; step < 4000; step++) {
        if (step % 100 == 0) {
            (void)Sofa_Start(NULL);
            sofa.keyboard_used = step % 200 == 0;
        }
        do_anything(&seed);
        for (int32_t player = 2; player <= PLAYERS_MAX; player++)
            for (int32_t other = 1; other < player; other++)
                if (PlayerDevices_Held(player) > 0 ||
                    (PlayerDevices_Held(player) == DEVICE_KEYS && other > 1))
                    assert_int_not_equal(PlayerDevices_Held(player), PlayerDevices_Held(other));
    }
}

TEST(the_second_keys_move_their_player_and_are_kept_from_the_game) {
    const int32_t up = PlayerKeys_Get(2, 0);
    sofa.keys[up] = 1;
    Sofa_Ticks(1);
    assert_true(sofa.game_keys_down[up]);
    assert_true(Sofa_Run("player add"));
    Sofa_Ticks(3);
    assert_int_equal(sofa.players[2].at.z, sofa.actors[0].at.z + 2 * SOFA_WALK);
    assert_false(sofa.game_keys_down[up]);

    sofa.hero_up_key = up; /* as from the game's own options */
    Sofa_Ticks(3);
    assert_int_equal(sofa.players[2].at.z, sofa.actors[0].at.z + 2 * SOFA_WALK);
    assert_true(sofa.game_keys_down[up]);
}

TEST(a_clash_of_keys_is_refused) {
    static const char *const CASES[][2] = {
        {"player bind 2 up W", "the game uses W"},
        {"player bind 2 up M", "M is player 2's key for left"},
        {"player bind 3 up K", "K is player 2's key for up"},
        {"player bind 1 up K", "K is player 2's key for up"},
        {"player bind 1 up W", "the game uses W"},
        {"player bind 2 up Q", "the game uses Q"},
        {"player device 3 keys", "player 2 has the same keys"},
    };
    assert_true(Sofa_Run("player add") && Sofa_Run("player bind 1 up Q"));
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_false(Sofa_Run(CASES[i][0]));
        assert_contains(sofa.said, CASES[i][1]);
    }
    assert_true(Sofa_Run("player add"));
    assert_contains(sofa.said, "no device");
    Sofa_Plug(RED);
    Sofa_Tap(RED, PAD_START);
    assert_int_equal(Players_Count(), 3);
    assert_int_equal(walked(3, RED), SOFA_WALK);
}

TEST(devices_and_keys_survive_a_restart) {
    static char stored[32][VAR_TEXT_SIZE];
    assert_true(Sofa_Run("player device 1 pad 2") && Sofa_Run("player device 3 pad 1") &&
                Sofa_Run("player bind 2 run R"));
    assert_false(Sofa_Run("player device 2 pad 2"));
    for (int i = 0; Vars_At(i); i++)
        Vars_At(i)->get(Vars_At(i), stored[i]);
    (void)Sofa_Start(NULL);
    for (int i = 0; Vars_At(i); i++)
        Vars_Load(Vars_At(i), stored[i]);
    assert_string_equal(sofa.said, "");

    Sofa_Plug(RED);
    Sofa_Plug(GREEN);
    assert_int_equal(sofa.hero_pad, Sofa_Pad(GREEN)->id);
    Sofa_Tap(RED, PAD_START);
    assert_true(Players_HasJoined(3) && Sofa_Run("player add") && Sofa_Run("player"));
    assert_contains(sofa.said, "run R");
}

TEST(stored_keys_that_make_no_sense_change_nothing) {
    static const char *const BAD[] = {"",       "4 5 6 7 8", "4 5 6 7 8 4", "4 5 6 7 8 256", "4 5 6 7 8 9 10",
                                      "usual 4"};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        assert_false(PlayerKeys_Parse(2, BAD[i]));
    assert_int_equal(PlayerKeys_Get(2, 0), PLAYER_ACTION_LIST[0].usual_key);
}

TEST(a_stick_pushed_nearly_forward_walks_straight) {
    assert_int_equal(PlayerDevices_Stick(7000, -7000, 8000), 0);
    assert_int_equal(PlayerDevices_Stick(12000, -32768, 8000), PLAYER_UP);
    assert_int_equal(PlayerDevices_Stick(-23000, 23000, 8000), PLAYER_LEFT | PLAYER_DOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOFA_TEST(start_on_an_unused_pad_joins_and_the_game_never_sees_it),
        SOFA_TEST(a_keyboard_and_one_idle_pad_are_enough_for_two),
        SOFA_TEST(start_on_a_pad_that_the_hero_plays_with_is_the_games),
        SOFA_TEST(start_in_a_menu_joins_nobody),
        SOFA_TEST(alone_the_hero_takes_the_next_pad_as_in_the_unpatched_game),
        SOFA_TEST(unplugging_stops_only_that_player_and_plugging_in_resumes),
        SOFA_TEST(whatever_happens_no_device_drives_two_players),
        SOFA_TEST(the_second_keys_move_their_player_and_are_kept_from_the_game),
        SOFA_TEST(a_clash_of_keys_is_refused),
        SOFA_TEST(devices_and_keys_survive_a_restart),
        SOFA_TEST(stored_keys_that_make_no_sense_change_nothing),
        SOFA_TEST(a_stick_pushed_nearly_forward_walks_straight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
