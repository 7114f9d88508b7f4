#include "CINE/players/players.h"
#include "CINE/director.h"
#include "support/run.h"
#include "support/fake_host.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum {
    RED = 1,
    GREEN,
    BLUE
};

static int32_t walked(int32_t player, uint32_t pad) {
    const int32_t before = g_fake.players[player].at.z;
    FakeHost_Tap(pad, PLAYER_UP);
    return g_fake.players[player].at.z - before;
}

static void two_players_on_pads(void) {
    FakeHost_Plug(RED);
    FakeHost_Plug(GREEN);
    FakeHost_Tap(GREEN, PAD_START);
    assert_int_equal(Party_Count(), 2);
}

TEST(start_on_an_unused_pad_joins_and_the_game_never_sees_it) {
    two_players_on_pads();
    assert_int_equal(walked(2, GREEN), FAKE_WALK);
    assert_int_equal(g_fake.hero_saw, 0);
    assert_int_equal(walked(2, RED), 0);
    FakeHost_Tap(GREEN, PAD_START);
    FakeHost_Tap(RED, PAD_START);
    assert_int_equal(Party_Count(), 2);
    assert_int_equal(g_fake.hero_saw, PLAYER_UP | PAD_START);
}

TEST(a_keyboard_and_one_idle_pad_are_enough_for_two) {
    FakeHost_Plug(RED);
    g_fake.keyboard_used = 1;
    FakeHost_Tap(RED, PAD_START);
    assert_int_equal(walked(2, RED), FAKE_WALK);
    assert_int_equal(g_fake.hero_saw, 0);
    assert_true(FakeHost_Run("player remove 2"));
    FakeHost_Ticks(1);
    assert_int_equal(g_fake.hero_pad, FakeHost_Pad(RED)->id);
}

TEST(start_on_a_pad_that_the_hero_plays_with_is_the_games) {
    FakeHost_Plug(RED);
    g_fake.keyboard_used = 1;
    FakeHost_Tap(RED, PAD_OTHER);
    FakeHost_Tap(RED, PAD_START);
    assert_int_equal(Party_Count(), 1);
    assert_int_equal(g_fake.hero_saw, PAD_OTHER | PAD_START);
}

TEST(start_in_a_menu_joins_nobody) {
    FakeHost_Plug(RED);
    FakeHost_Plug(GREEN);
    for (int poll = 0; poll < 100; poll++) {
        FakeHost_Pad(GREEN)->buttons = poll == 90 ? PAD_START : 0;
        FakeHost_Poll();
    }
    FakeHost_Ticks(1);
    assert_int_equal(Party_Count(), 1);
}

TEST(alone_the_hero_takes_the_next_pad_as_in_the_unpatched_game) {
    FakeHost_Plug(RED);
    FakeHost_Plug(GREEN);
    FakeHost_Unplug(RED);
    assert_int_equal(g_fake.hero_pad, FakeHost_Pad(GREEN)->id);
}

TEST(unplugging_stops_only_that_player_and_plugging_in_resumes) {
    two_players_on_pads();
    FakeHost_Unplug(RED);
    assert_int_equal(walked(2, GREEN), FAKE_WALK);
    assert_int_equal(g_fake.hero_pad, 0);

    FakeHost_Pad(GREEN)->buttons = PLAYER_UP;
    FakeHost_Ticks(1);
    FakeHost_Unplug(GREEN);
    FakeHost_Plug(BLUE);
    assert_int_equal(walked(2, BLUE), 0);
    FakeHost_Plug(GREEN);
    FakeHost_Plug(RED);
    assert_int_equal(walked(2, GREEN), FAKE_WALK);
    assert_int_equal(g_fake.hero_pad, FakeHost_Pad(RED)->id);
}

static void do_anything(uint32_t *seed) {
    const uint32_t pad = (uint32_t)Test_Random(seed, 1, 5);
    const int player = Test_Random(seed, 1, 4), choice = Test_Random(seed, 0, 5);
    int plugged = 0;
    char line[64];
    for (int32_t i = 0; i < g_fake.pad_count; i++)
        plugged |= g_fake.pads[i].identity == pad;
    (void)snprintf(line, sizeof line, choice == 0 ? "player device %d pad %d" : "player remove %d", player,
                   (int)pad);
    if (choice == 2)
        (void)snprintf(line, sizeof line, "player device %d %s", player, pad % 2 ? "keys" : "auto");
    if (choice <= 3)
        (void)FakeHost_Run(choice == 3 ? "player add" : line);
    else if (!plugged)
        FakeHost_Plug(pad);
    else if (choice == 4)
        FakeHost_Unplug(pad);
    else
        FakeHost_Tap(pad, PAD_START);
    FakeHost_Ticks(1);
}

TEST(whatever_happens_no_device_drives_two_players) {
    uint32_t seed = 12;
    for (int step = 0; step < 4000; step++) {
        if (step % 100 == 0) {
            (void)FakeHost_Start(NULL);
            g_fake.keyboard_used = step % 200 == 0;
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
    g_fake.keys[up] = 1;
    FakeHost_Ticks(1);
    assert_true(g_fake.game_keys_down[up]);
    assert_false(PlayerDevices_IsOthersKey(up));
    assert_true(FakeHost_Run("player add"));
    FakeHost_Ticks(3);
    assert_int_equal(g_fake.players[2].at.z, g_fake.actors[0].at.z + 2 * FAKE_WALK);
    assert_false(g_fake.game_keys_down[up]);
    assert_true(PlayerDevices_IsOthersKey(up));

    g_fake.hero_up_key = up; /* as from the game's own options */
    assert_false(PlayerDevices_IsOthersKey(up));
    FakeHost_Ticks(3);
    assert_int_equal(g_fake.players[2].at.z, g_fake.actors[0].at.z + 2 * FAKE_WALK);
    assert_true(g_fake.game_keys_down[up]);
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
    assert_true(FakeHost_Run("player add") && FakeHost_Run("player bind 1 up Q"));
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_false(FakeHost_Run(CASES[i][0]));
        assert_contains(g_fake.said, CASES[i][1]);
    }
    assert_true(FakeHost_Run("player add"));
    assert_contains(g_fake.said, "no device");
    FakeHost_Plug(RED);
    FakeHost_Tap(RED, PAD_START);
    assert_int_equal(Party_Count(), 3);
    assert_int_equal(walked(3, RED), FAKE_WALK);
}

TEST(devices_and_keys_survive_a_restart) {
    static char stored[32][SETTING_TEXT_SIZE];
    assert_true(FakeHost_Run("player device 1 pad 2") && FakeHost_Run("player device 3 pad 1") &&
                FakeHost_Run("player bind 2 run R"));
    assert_false(FakeHost_Run("player device 2 pad 2"));
    for (int i = 0; Director_Setting(i); i++)
        Setting_Format(Director_Setting(i), stored[i]);
    (void)FakeHost_Start(NULL);
    for (int i = 0; Director_Setting(i); i++)
        Setting_Load(Director_Setting(i), stored[i]);
    assert_string_equal(g_fake.said, "");

    FakeHost_Plug(RED);
    FakeHost_Plug(GREEN);
    assert_int_equal(g_fake.hero_pad, FakeHost_Pad(GREEN)->id);
    FakeHost_Tap(RED, PAD_START);
    assert_true(Party_Has(3) && FakeHost_Run("player add") && FakeHost_Run("player"));
    assert_contains(g_fake.said, "run R");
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
        FAKE_HOST_TEST(start_on_an_unused_pad_joins_and_the_game_never_sees_it),
        FAKE_HOST_TEST(a_keyboard_and_one_idle_pad_are_enough_for_two),
        FAKE_HOST_TEST(start_on_a_pad_that_the_hero_plays_with_is_the_games),
        FAKE_HOST_TEST(start_in_a_menu_joins_nobody),
        FAKE_HOST_TEST(alone_the_hero_takes_the_next_pad_as_in_the_unpatched_game),
        FAKE_HOST_TEST(unplugging_stops_only_that_player_and_plugging_in_resumes),
        FAKE_HOST_TEST(whatever_happens_no_device_drives_two_players),
        FAKE_HOST_TEST(the_second_keys_move_their_player_and_are_kept_from_the_game),
        FAKE_HOST_TEST(a_clash_of_keys_is_refused),
        FAKE_HOST_TEST(devices_and_keys_survive_a_restart),
        FAKE_HOST_TEST(stored_keys_that_make_no_sense_change_nothing),
        FAKE_HOST_TEST(a_stick_pushed_nearly_forward_walks_straight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
