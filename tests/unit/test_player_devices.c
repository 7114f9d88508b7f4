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
    g_fake.keyboard = KEYBOARD_USED;
    FakeHost_Tap(RED, PAD_START);
    assert_int_equal(walked(2, RED), FAKE_WALK);
    assert_int_equal(g_fake.hero_saw, 0);
    assert_true(FakeHost_Run("player remove 2"));
    FakeHost_Ticks(1);
    assert_int_equal(g_fake.hero_pad, FakeHost_Pad(RED)->id);
}

TEST(start_on_a_pad_that_the_hero_plays_with_is_the_games) {
    FakeHost_Plug(RED);
    g_fake.keyboard = KEYBOARD_USED;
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

static void pass_in_a_menu(int polls) {
    for (int poll = 0; poll < polls; poll++) {
        g_fake.state.clock_ms += 16;
        FakeHost_Poll();
    }
}

static void assert_heros(uint32_t pad) {
    FakeHost_Ticks(1);
    assert_int_equal(g_fake.hero_pad, FakeHost_Pad(pad)->id);
}

TEST(a_key_in_the_menu_leaves_the_hero_a_pad_whoever_presses_start_first) {
    for (uint32_t first = RED; first <= GREEN; first++) {
        (void)FakeHost_Start(NULL);
        g_fake.keyboard = KEYBOARD_WALKS; /* the arrows, in the main menu */
        pass_in_a_menu(3);
        g_fake.keyboard = KEYBOARD_USED;
        FakeHost_Plug(RED);
        FakeHost_Plug(GREEN);
        FakeHost_Tap(first, PAD_START);
        FakeHost_Tap(RED + GREEN - first, PAD_START);
        assert_int_equal(Party_Count(), 2);
        assert_int_equal(g_fake.hero_saw, 0);
        assert_heros(RED);
        assert_int_equal(walked(2, GREEN), FAKE_WALK);
    }
}

TEST(a_hero_who_walks_by_the_keys_leaves_every_pad_to_the_others) {
    FakeHost_Plug(RED);
    FakeHost_Plug(GREEN);
    FakeHost_Tap(RED, PAD_OTHER);
    g_fake.keyboard = KEYBOARD_WALKS;
    FakeHost_Tap(RED, PAD_START);
    FakeHost_Tap(GREEN, PAD_START);
    assert_int_equal(Party_Count(), 3);
}

TEST(a_hero_who_gave_up_the_only_pad_gets_the_next) {
    FakeHost_Plug(RED);
    g_fake.keyboard = KEYBOARD_USED;
    FakeHost_Tap(RED, PAD_START);
    FakeHost_Plug(GREEN);
    FakeHost_Tap(GREEN, PAD_START);
    assert_int_equal(Party_Count(), 2);
    assert_int_equal(g_fake.hero_saw, 0);
    assert_heros(GREEN);
}

TEST(whoever_works_the_games_menus_by_pad_is_the_hero) {
    FakeHost_Plug(RED);
    FakeHost_Plug(GREEN);
    pass_in_a_menu(40);
    FakeHost_Pad(GREEN)->buttons = PAD_SOUTH;
    pass_in_a_menu(1);
    assert_int_equal(g_fake.hero_saw, PAD_SOUTH);
    assert_heros(GREEN);
}

TEST(the_next_pad_goes_to_whoever_is_unplugged) {
    two_players_on_pads();
    FakeHost_Unplug(RED);
    assert_int_equal(Lobby_Missing(), 1);
    assert_int_equal(g_fake.hero_pad, 0);
    FakeHost_Plug(BLUE);
    assert_heros(BLUE);
    FakeHost_Tap(BLUE, PAD_START);
    assert_int_equal(Party_Count(), 2);

    FakeHost_Plug(RED); /* the cable comes before the radio goes */
    FakeHost_Unplug(GREEN);
    assert_int_equal(Lobby_Missing(), 2);
    FakeHost_Tap(RED, PAD_START);
    assert_int_equal(Lobby_Missing(), 0);
    assert_int_equal(Lobby_TakeMenuWish(), 0);
    assert_int_equal(Party_Count(), 2);
    assert_int_equal(walked(2, RED), FAKE_WALK);
}

TEST(pads_that_differ_find_their_players_in_any_order) {
    two_players_on_pads();
    FakeHost_Unplug(RED);
    FakeHost_Unplug(GREEN);
    FakeHost_Plug(GREEN);
    FakeHost_Plug(RED);
    assert_int_equal(Lobby_Missing(), 0);
    assert_int_equal(walked(2, GREEN), FAKE_WALK);
    assert_heros(RED);
}

static void tap_nth(int32_t index, uint32_t buttons) {
    g_fake.pads[index].buttons = buttons;
    FakeHost_Ticks(1);
    g_fake.pads[index].buttons = 0;
    FakeHost_Ticks(1);
}

TEST(a_press_sorts_out_pads_of_one_make) {
    FakeHost_Plug(RED);
    FakeHost_Plug(RED);
    tap_nth(1, PAD_START);
    FakeHost_Unplug(RED);
    FakeHost_Unplug(RED);
    FakeHost_Plug(RED);
    FakeHost_Plug(RED);
    assert_int_equal(Lobby_Missing(), 1);
    tap_nth(1, PAD_SOUTH);
    assert_int_equal(Lobby_Missing(), 2);
    tap_nth(0, PAD_SOUTH);
    assert_int_equal(Lobby_Missing(), 0);
    assert_int_equal(g_fake.hero_pad, g_fake.pads[1].id);
    assert_int_equal(g_fake.hero_saw, 0);
}

/* The copy lags by so many ticks. */
static void tap_twice_shown(uint32_t pad, uint32_t copy, uint32_t buttons, int lag) {
    for (int tick = 0; tick < 12; tick++) {
        FakeHost_Pad(pad)->buttons = tick < 6 ? buttons : 0;
        FakeHost_Pad(copy)->buttons = tick >= lag && tick < 6 + lag ? buttons : 0;
        FakeHost_Ticks(1);
    }
}

TEST(a_pad_that_is_shown_twice_is_one_player) {
    for (int lag = 0; lag <= 4; lag++) {
        for (uint32_t first = GREEN; first <= BLUE; first++) {
            (void)FakeHost_Start(NULL);
            for (uint32_t pad = RED; pad <= BLUE; pad++)
                FakeHost_Plug(pad);
            tap_twice_shown(first, GREEN + BLUE - first, PAD_START, lag);
            tap_twice_shown(first, GREEN + BLUE - first, PLAYER_UP, lag);
            tap_twice_shown(first, GREEN + BLUE - first, PAD_START, lag);
            assert_int_equal(Party_Count(), 2);
            assert_false(Lobby_IsInviting());

            (void)FakeHost_Start(NULL); /* and now it is the hero's */
            FakeHost_Plug(GREEN);
            FakeHost_Plug(BLUE);
            tap_twice_shown(first, GREEN + BLUE - first, PLAYER_UP, lag);
            tap_twice_shown(first, GREEN + BLUE - first, PAD_START, lag);
            assert_int_equal(Party_Count(), 1);
            assert_int_equal(g_fake.hero_saw, PLAYER_UP | PAD_START);
        }
    }
}

TEST(two_who_press_start_together_are_both_in_once_they_play) {
    for (uint32_t pad = RED; pad <= BLUE; pad++)
        FakeHost_Plug(pad);
    tap_twice_shown(GREEN, BLUE, PAD_START, 0);
    FakeHost_Pad(BLUE)->buttons = PLAYER_LEFT;
    FakeHost_Ticks(15);
    assert_int_equal(Party_Count(), 3);
}

TEST(holding_back_leaves_and_a_recording_says_so) {
    FakeHost_Plug(RED);
    g_fake.keyboard = KEYBOARD_USED;
    g_fake.recording = true;
    FakeHost_Tap(RED, PAD_START);
    FakeHost_Pad(RED)->buttons = PAD_BACK;
    FakeHost_Ticks(LOBBY_LEAVE_MS / 16 - 2);
    assert_in_range(Lobby_LeaveProgress(2), 90, 99);
    FakeHost_Ticks(10);
    assert_int_equal(Party_Count(), 1);
    assert_contains(g_fake.recorded, "player remove 2\n");
    FakeHost_Tap(RED, 0);
    FakeHost_Tap(RED, PAD_START);
    assert_int_equal(Party_Count(), 2);
    assert_int_equal(g_fake.hero_saw, 0);
}

TEST(the_press_that_ends_a_dialogue_does_nothing_in_play) {
    two_players_on_pads();
    pass_in_a_menu(40);
    FakeHost_Pad(GREEN)->buttons = PAD_SOUTH;
    pass_in_a_menu(1);
    assert_int_equal(Lobby_Buttons(2), PAD_SOUTH);
    FakeHost_Ticks(2);
    assert_int_equal(walked(2, GREEN), FAKE_WALK);
    FakeHost_Pad(GREEN)->buttons = PAD_SOUTH | PLAYER_UP;
    FakeHost_Ticks(1);
    assert_int_equal(Lobby_Actions(2), PLAYER_RUN | PLAYER_UP);
}

TEST(every_set_of_actions_is_written_in_a_line_that_reads_back) {
    const uint32_t all = PlayerAction_AllButtons();
    for (uint32_t buttons = all; buttons; buttons = (buttons - 1) & all) {
        char text[PLAYER_TEXT_SIZE];
        const char *rest = text;
        uint32_t read;
        PlayerAction_FormatButtons(buttons, text);
        assert_true(PlayerAction_ScanButtons(&rest, &read) && !*rest);
        assert_int_equal(read, buttons);
    }
}

TEST(keys_that_release_0_1_stored_stay_and_two_such_sets_share_a_keyboard) {
    char text[PLAYER_TEXT_SIZE];
    assert_true(PlayerKeys_Parse(2, "23 54 16 55 5 10") && PlayerKeys_Parse(3, "12 14 24 18 4 7"));
    PlayerKeys_Format(2, text);
    assert_string_equal(text, "23 54 16 55 5 10");
    assert_true(FakeHost_Run("player add") && FakeHost_Run("player add"));
    assert_int_equal(PlayerDevices_Held(3), DEVICE_KEYS);
    for (int32_t key = 1; key <= PLAYER_LAST_KEY; key++) {
        int uses = 0;
        for (int32_t action = 0; action < PLAYER_ACTIONS; action++)
            uses += (PlayerDevices_Key(2, action) == key) + (PlayerDevices_Key(3, action) == key);
        assert_in_range(uses, PlayerKeys_Claims(2, key) || PlayerKeys_Claims(3, key), 1);
    }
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
            g_fake.keyboard = (KeyboardUse)(step / 100 % 3);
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
        {"player bind 2 up R", "R is player 2's key for left"},
        {"player bind 3 up T", "T is player 2's key for up"},
        {"player bind 1 up T", "T is player 2's key for up"},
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
                FakeHost_Run("player bind 2 run E"));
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
    assert_contains(g_fake.said, "run E");
}

TEST(stored_keys_that_make_no_sense_change_nothing) {
    static const char *const BAD[] = {
        "", "4 5 6 7 8", "4 5 6 7 8 4", "4 5 6 7 8 256", "4 5 6 7 8 9 0 4", "usual 4"};
    for (size_t i = 0; i < sizeof BAD / sizeof *BAD; i++)
        assert_false(PlayerKeys_Parse(2, BAD[i]));
    assert_int_equal(PlayerKeys_Get(2, 0), PLAYER_ACTION_LIST[0].usual_key);
}

TEST(a_stick_pushed_nearly_forward_walks_straight) {
    assert_int_equal(Gamepads_Stick(7000, -7000, 8000), 0);
    assert_int_equal(Gamepads_Stick(12000, -32768, 8000), PLAYER_UP);
    assert_int_equal(Gamepads_Stick(-23000, 23000, 8000), PLAYER_LEFT | PLAYER_DOWN);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAKE_HOST_TEST(start_on_an_unused_pad_joins_and_the_game_never_sees_it),
        FAKE_HOST_TEST(a_keyboard_and_one_idle_pad_are_enough_for_two),
        FAKE_HOST_TEST(start_on_a_pad_that_the_hero_plays_with_is_the_games),
        FAKE_HOST_TEST(start_in_a_menu_joins_nobody),
        FAKE_HOST_TEST(alone_the_hero_takes_the_next_pad_as_in_the_unpatched_game),
        FAKE_HOST_TEST(a_key_in_the_menu_leaves_the_hero_a_pad_whoever_presses_start_first),
        FAKE_HOST_TEST(a_hero_who_walks_by_the_keys_leaves_every_pad_to_the_others),
        FAKE_HOST_TEST(a_hero_who_gave_up_the_only_pad_gets_the_next),
        FAKE_HOST_TEST(whoever_works_the_games_menus_by_pad_is_the_hero),
        FAKE_HOST_TEST(the_next_pad_goes_to_whoever_is_unplugged),
        FAKE_HOST_TEST(pads_that_differ_find_their_players_in_any_order),
        FAKE_HOST_TEST(a_press_sorts_out_pads_of_one_make),
        FAKE_HOST_TEST(a_pad_that_is_shown_twice_is_one_player),
        FAKE_HOST_TEST(two_who_press_start_together_are_both_in_once_they_play),
        FAKE_HOST_TEST(holding_back_leaves_and_a_recording_says_so),
        FAKE_HOST_TEST(the_press_that_ends_a_dialogue_does_nothing_in_play),
        FAKE_HOST_TEST(every_set_of_actions_is_written_in_a_line_that_reads_back),
        FAKE_HOST_TEST(keys_that_release_0_1_stored_stay_and_two_such_sets_share_a_keyboard),
        FAKE_HOST_TEST(whatever_happens_no_device_drives_two_players),
        FAKE_HOST_TEST(the_second_keys_move_their_player_and_are_kept_from_the_game),
        FAKE_HOST_TEST(a_clash_of_keys_is_refused),
        FAKE_HOST_TEST(devices_and_keys_survive_a_restart),
        FAKE_HOST_TEST(stored_keys_that_make_no_sense_change_nothing),
        FAKE_HOST_TEST(a_stick_pushed_nearly_forward_walks_straight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
