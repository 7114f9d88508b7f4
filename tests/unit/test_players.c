#include "CINE/commands.h"
#include "CINE/players.h"
#include "support/run.h"
#include "support/sofa.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static int32_t from_hero(int32_t player) {
    return CinePoint_Distance(sofa.players[player].at, sofa.actors[0].at);
}

static void add_players(int count) {
    for (int i = 0; i < count; i++)
        assert_true(Sofa_Run("player add"));
    Sofa_Ticks(1);
}

TEST(players_arrive_beside_the_hero_each_on_a_spot_of_their_own) {
    sofa.actors[0].at.x = SOFA_POND_X - 100;
    add_players(3);
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        assert_in_range(from_hero(player), 700, 1900);
        assert_true(sofa.players[player].at.x < SOFA_POND_X);
        assert_true(CinePoint_Distance(sofa.players[player].at,
                                       sofa.players[player == 2 ? 4 : player - 1].at) >= 500);
    }
    assert_false(Sofa_Run("player add"));
    assert_contains(sofa.said, "4 players already");
}

TEST(with_no_free_ground_a_player_shares_the_heros_spot) {
    sofa.actors[0].at.x = SOFA_POND_X + 2000;
    add_players(1);
    assert_int_equal(from_hero(2), 0);
}

TEST(scripted_input_lasts_exactly_its_ticks) {
    static const char *const LINES[] = {"player input 2 up+run 10", "player input 2 UP,action 10",
                                        "player input 2 0x81 10"};
    add_players(1);
    for (int i = 0; i < 3; i++) {
        const int32_t start = sofa.players[2].at.z;
        assert_true(Sofa_Run(LINES[i]));
        Sofa_Ticks(30);
        assert_int_equal(sofa.players[2].at.z - start, 10 * 2 * SOFA_WALK);
    }
}

TEST(bad_lines_are_refused_with_the_reason) {
    static const char *const CASES[][2] = {
        {"player remove 1", "player 1 is the hero"},
        {"player remove 3", "has not joined"},
        {"player remove 2 now", "unexpected 'now'"},
        {"player add 2", "joined already"},
        {"player add 5", "from 2 to 4"},
        {"player input 2 throw 5", "regroup"},
        {"player input 2 0x10 5", "regroup"},
        {"player input 2 up 0", "ticks"},
        {"player input 2 up 99999999999", "ticks"},
        {"player device 2 pad 9", "pad 8"},
        {"player bind 2 jump Q", "an action is"},
        {"player bind 2 up %s%n", "no key is called '%s%n'"},
        {"player dance", "expected add"},
    };
    add_players(1);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_false(Sofa_Run(CASES[i][0]));
        assert_contains(sofa.said, CASES[i][1]);
    }
    assert_int_equal(Players_Count(), 2);
}

TEST(one_who_drowns_or_is_left_behind_comes_back_to_the_hero) {
    sofa.actors[0].beta = 1024;
    add_players(1);
    assert_true(Sofa_Run("player input 2 up+run 280"));
    Sofa_Ticks(279);
    assert_true(from_hero(2) > 13000);
    Sofa_Ticks(1);
    assert_in_range(from_hero(2), 700, 900);

    sofa.actors[0].at.z = 2000;
    Director_Handoff(HANDOFF_CUBE, 0);
    Sofa_Ticks(1);
    assert_in_range(from_hero(2), 700, 900);
}

TEST(a_cutscene_freezes_players_and_a_ride_brings_them_along) {
    add_players(1);
    const Stance before = sofa.players[2];
    sofa.state.cutscene = 1;
    assert_true(Sofa_Run("player input 2 up 5"));
    Sofa_Ticks(5);
    assert_memory_equal(&sofa.players[2], &before, sizeof before);

    sofa.state.cutscene = 0;
    sofa.hero_away = 1;
    Sofa_Ticks(1);
    sofa.actors[0].at.x = 3000;
    sofa.hero_away = 0;
    Sofa_Ticks(1);
    assert_in_range(from_hero(2), 700, 900);
}

TEST(a_full_actor_table_gives_a_message) {
    sofa.room = 1;
    add_players(1);
    assert_false(Sofa_Run("player add"));
    assert_contains(sofa.said, "actor table is full");

    sofa.room = 0;
    sofa.said[0] = '\0';
    Director_Handoff(HANDOFF_CUBE, 0);
    Sofa_Ticks(5);
    assert_string_equal(sofa.said, "player 2 waits: this scene's actor table is full\n");
    assert_false(Players_IsShown(2));
    sofa.room = 1;
    Sofa_Ticks(1);
    assert_true(Players_IsShown(2));
}

TEST(a_sound_is_heard_from_the_nearest_player) {
    add_players(1);
    sofa.players[2].at = (CinePoint){2000, 0, 2000};
    CinePoint sound = {15000, 0, 15000};
    assert_false(Players_Overhear(&sound));
    sound = (CinePoint){2100, 50, 2000};
    assert_true(Players_Overhear(&sound));
    assert_memory_equal(&sound, (&(CinePoint){16100, 50, 16000}), sizeof sound);
}

enum {
    SESSION_TICKS = 300
};

TEST(any_session_replays_from_its_lines_with_other_hands_on_the_pads) {
    static char lines[SESSION_TICKS][256];
    static Stance path[SESSION_TICKS][PLAYERS_MAX + 1];
    uint32_t seed = 11;
    for (uint32_t pad = 1; pad <= 3; pad++)
        Sofa_Plug(pad);
    Sofa_Tap(2, PAD_START);
    Sofa_Pad(2)->buttons = PLAYER_UP;
    Sofa_Ticks(50);
    sofa.recording = 1;
    for (int tick = 0; tick < SESSION_TICKS; tick++) {
        if (tick % 7 == 6)
            Sofa_Pad((uint32_t)Test_Random(&seed, 2, 3))->buttons =
                (uint32_t)Test_Random(&seed, 0, 0x7FF) & 0x68F;
        Sofa_Ticks(1);
        (void)snprintf(lines[tick], sizeof *lines, "%.255s", sofa.recorded);
        sofa.recorded[0] = '\0';
        memcpy(path[tick], sofa.players, sizeof *path);
    }
    assert_int_equal(Players_Count(), 3);

    (void)Sofa_Start(NULL);
    sofa.replaying = 1;
    Sofa_Plug(7);
    Sofa_Plug(8);
    for (int tick = 0; tick < SESSION_TICKS; tick++) {
        Sofa_Pad(8)->buttons = tick % 2 ? PLAYER_LEFT | PAD_START : 0;
        for (char *line = strtok(lines[tick], "\n"); line; line = strtok(NULL, "\n"))
            assert_true(Commands_Run(line));
        Sofa_Ticks(1);
        assert_memory_equal(sofa.players, path[tick], sizeof *path);
    }
}

TEST(a_replay_has_its_own_players_and_gives_the_old_ones_back) {
    add_players(1);
    sofa.replaying = 1;
    assert_true(Sofa_Run("player add 3"));
    Sofa_Ticks(1);
    assert_true(!Players_HasJoined(2) && Players_HasJoined(3));
    sofa.replaying = 0;
    Sofa_Ticks(1);
    assert_true(Players_HasJoined(2) && !Players_HasJoined(3));
    assert_int_equal(PlayerDevices_Held(2), DEVICE_KEYS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SOFA_TEST(players_arrive_beside_the_hero_each_on_a_spot_of_their_own),
        SOFA_TEST(with_no_free_ground_a_player_shares_the_heros_spot),
        SOFA_TEST(scripted_input_lasts_exactly_its_ticks),
        SOFA_TEST(bad_lines_are_refused_with_the_reason),
        SOFA_TEST(one_who_drowns_or_is_left_behind_comes_back_to_the_hero),
        SOFA_TEST(a_cutscene_freezes_players_and_a_ride_brings_them_along),
        SOFA_TEST(a_full_actor_table_gives_a_message),
        SOFA_TEST(a_sound_is_heard_from_the_nearest_player),
        SOFA_TEST(any_session_replays_from_its_lines_with_other_hands_on_the_pads),
        SOFA_TEST(a_replay_has_its_own_players_and_gives_the_old_ones_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
