#include "CINE/commands.h"
#include "CINE/players/players.h"
#include "CINE/players/spots.h"
#include "support/run.h"
#include "support/fake_host.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static int32_t from_hero(int32_t player) {
    return CinePoint_Distance(g_fake.players[player].at, g_fake.actors[0].at);
}

static void add_players(int count) {
    for (int i = 0; i < count; i++)
        assert_true(FakeHost_Run("player add"));
    FakeHost_Ticks(1);
}

TEST(players_arrive_beside_the_hero_each_on_a_spot_of_their_own) {
    g_fake.actors[0].at.x = FAKE_POND_X - 100;
    add_players(3);
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        assert_in_range(from_hero(player), 700, 1900);
        assert_true(g_fake.players[player].at.x < FAKE_POND_X);
        assert_true(CinePoint_Distance(g_fake.players[player].at,
                                       g_fake.players[player == 2 ? 4 : player - 1].at) >= 500);
    }
    assert_false(FakeHost_Run("player add"));
    assert_contains(g_fake.said, "4 players already");
}

TEST(with_no_safe_ground_players_wait_at_little_cost_and_come_back_by_themselves) {
    g_fake.actors[0].at.x = FAKE_POND_X + 2000;
    add_players(3);
    FakeHost_Ticks(10 * BODIES_TICKS_BETWEEN_SEARCHES - 1);
    assert_false(Players_AnyShown());
    assert_int_equal(Players_Arrivals(2), 0);
    assert_int_equal(g_fake.surveys, 10 * SPOTS_MOST_SURVEYS);
    assert_true(FakeHost_Run("player"));
    assert_contains(g_fake.said, "waiting for safe ground");

    g_fake.actors[0].at.x = 16000;
    FakeHost_Ticks(BODIES_TICKS_BETWEEN_SEARCHES);
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        assert_true(Players_IsShown(player));
        assert_in_range(from_hero(player), 700, 900);
    }
}

TEST(only_firm_free_ground_near_the_heros_feet_is_safe) {
    const Spot unsafe[] = {{.ground = SPOT_NO_GROUND},
                           {.ground = SPOT_STEEP},
                           {.ground = SPOT_HARMFUL},
                           {.ground = SPOT_FIRM, .is_taken = true},
                           {.ground = SPOT_FIRM, .is_walled_off = true},
                           {.ground = SPOT_FIRM, .y = -513},
                           {.ground = SPOT_FIRM, .y = 513}};
    Stance found;
    for (size_t i = 0; i < sizeof unsafe / sizeof *unsafe; i++) {
        g_fake.land = unsafe[i];
        assert_false(Spots_FindBeside(g_fake.actors[0], Hosts_Players()->survey_spot, NULL, 0, &found));
    }
    g_fake.land = (Spot){.ground = SPOT_FIRM, .y = -512};
    assert_true(Spots_FindBeside(g_fake.actors[0], Hosts_Players()->survey_spot, NULL, 0, &found));
    assert_int_equal(found.at.y, -512);
}

TEST(one_who_cannot_regroup_plays_on_and_goes_once_he_can_if_he_still_asks) {
    for (int holds = 0; holds <= 1; holds++) {
        FakeHost_Start(NULL);
        add_players(1);
        g_fake.actors[0].at.x = FAKE_POND_X + 2000;
        assert_true(FakeHost_Run(holds ? "player hold 2 up+regroup" : "player input 2 up+regroup 10"));
        FakeHost_Ticks(10);
        assert_true(Players_IsShown(2));
        assert_int_equal(g_fake.players[2].at.z, 16000 + 10 * FAKE_WALK);
        g_fake.actors[0].at.x = 3000;
        FakeHost_Ticks(3 * BODIES_TICKS_BETWEEN_SEARCHES);
        assert_int_equal(Players_Arrivals(2), holds ? 2 : 1);
    }
}

TEST(scripted_input_lasts_exactly_its_ticks) {
    static const char *const LINES[] = {"player input 2 up+run 10", "player input 2 UP,action 10",
                                        "player input 2 0x81 10"};
    add_players(1);
    for (int i = 0; i < 3; i++) {
        const int32_t start = g_fake.players[2].at.z;
        assert_true(FakeHost_Run(LINES[i]));
        FakeHost_Ticks(30);
        assert_int_equal(g_fake.players[2].at.z - start, 10 * 2 * FAKE_WALK);
    }
}

TEST(bad_lines_are_refused_with_the_reason) {
    static const char *const CASES[][2] = {
        {"player remove 1", "player 1 is the hero"},
        {"player remove 3", "has not joined"},
        {"player remove 2 now", "unexpected 'now'"},
        {"player add 2", "joined already"},
        {"player add 5", "from 2 to 4"},
        {"player input 2 inventory 5", "regroup"},
        {"player input 2 0x400 5", "regroup"},
        {"player input 2 up 0", "ticks"},
        {"player input 2 up 99999999999", "ticks"},
        {"player device 2 pad 9", "pad 8"},
        {"player bind 2 jump Q", "an action is"},
        {"player bind 2 up %s%n", "no key is called '%s%n'"},
        {"player dance", "expected add"},
    };
    add_players(1);
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_false(FakeHost_Run(CASES[i][0]));
        assert_contains(g_fake.said, CASES[i][1]);
    }
    assert_int_equal(Party_Count(), 2);
}

TEST(one_who_drowns_or_is_left_behind_comes_back_to_the_hero) {
    g_fake.actors[0].beta = 1024;
    add_players(1);
    assert_true(FakeHost_Run("player input 2 up+run 280"));
    FakeHost_Ticks(279);
    assert_true(from_hero(2) > 13000);
    FakeHost_Ticks(1);
    assert_in_range(from_hero(2), 700, 900);

    g_fake.actors[0].at.z = 2000;
    Director_Handoff(HANDOFF_CUBE, 0);
    FakeHost_Ticks(1);
    assert_in_range(from_hero(2), 700, 900);
}

TEST(a_cutscene_freezes_players_and_a_ride_brings_them_along) {
    add_players(1);
    const Stance before = g_fake.players[2];
    g_fake.state.games_cutscene = 1;
    assert_true(FakeHost_Run("player input 2 up 5"));
    FakeHost_Ticks(5);
    assert_memory_equal(&g_fake.players[2], &before, sizeof before);

    g_fake.state.games_cutscene = 0;
    g_fake.hero_away = 1;
    FakeHost_Ticks(1);
    g_fake.actors[0].at.x = 3000;
    g_fake.hero_away = 0;
    FakeHost_Ticks(1);
    assert_in_range(from_hero(2), 700, 900);
}

TEST(a_full_actor_table_gives_a_message) {
    g_fake.room = 1;
    add_players(1);
    assert_false(FakeHost_Run("player add"));
    assert_contains(g_fake.said, "actor table is full");

    g_fake.room = 0;
    g_fake.said[0] = '\0';
    Director_Handoff(HANDOFF_CUBE, 0);
    FakeHost_Ticks(5);
    assert_string_equal(g_fake.said, "player 2 waits: this cube's actor table is full\n");
    assert_false(Players_IsShown(2));
    g_fake.room = 1;
    FakeHost_Ticks(1);
    assert_true(Players_IsShown(2));
}

TEST(a_sound_is_heard_from_the_nearest_player) {
    add_players(1);
    g_fake.players[2].at = (CinePoint){2000, 0, 2000};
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
        FakeHost_Plug(pad);
    FakeHost_Tap(2, PAD_START);
    FakeHost_Pad(2)->buttons = PLAYER_UP;
    FakeHost_Ticks(50);
    g_fake.recording = 1;
    for (int tick = 0; tick < SESSION_TICKS; tick++) {
        if (tick % 7 == 6)
            FakeHost_Pad((uint32_t)Test_Random(&seed, 2, 3))->buttons =
                (uint32_t)Test_Random(&seed, 0, 0x7FF) & 0x68F;
        FakeHost_Ticks(1);
        (void)snprintf(lines[tick], sizeof *lines, "%.255s", g_fake.recorded);
        g_fake.recorded[0] = '\0';
        memcpy(path[tick], g_fake.players, sizeof *path);
    }
    assert_int_equal(Party_Count(), 3);

    (void)FakeHost_Start(NULL);
    g_fake.replaying = 1;
    FakeHost_Plug(7);
    FakeHost_Plug(8);
    for (int tick = 0; tick < SESSION_TICKS; tick++) {
        FakeHost_Pad(8)->buttons = tick % 2 ? PLAYER_LEFT | PAD_START : 0;
        for (char *line = strtok(lines[tick], "\n"); line; line = strtok(NULL, "\n"))
            assert_true(Commands_Run(line));
        FakeHost_Ticks(1);
        assert_memory_equal(g_fake.players, path[tick], sizeof *path);
    }
}

TEST(a_replay_has_its_own_players_and_gives_the_old_ones_back) {
    add_players(1);
    g_fake.replaying = 1;
    assert_true(FakeHost_Run("player add 3"));
    FakeHost_Ticks(1);
    assert_true(!Party_Has(2) && Party_Has(3));
    g_fake.replaying = 0;
    FakeHost_Ticks(1);
    assert_true(Party_Has(2) && !Party_Has(3));
    assert_int_equal(PlayerDevices_Held(2), DEVICE_KEYS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAKE_HOST_TEST(players_arrive_beside_the_hero_each_on_a_spot_of_their_own),
        FAKE_HOST_TEST(with_no_safe_ground_players_wait_at_little_cost_and_come_back_by_themselves),
        FAKE_HOST_TEST(only_firm_free_ground_near_the_heros_feet_is_safe),
        FAKE_HOST_TEST(one_who_cannot_regroup_plays_on_and_goes_once_he_can_if_he_still_asks),
        FAKE_HOST_TEST(scripted_input_lasts_exactly_its_ticks),
        FAKE_HOST_TEST(bad_lines_are_refused_with_the_reason),
        FAKE_HOST_TEST(one_who_drowns_or_is_left_behind_comes_back_to_the_hero),
        FAKE_HOST_TEST(a_cutscene_freezes_players_and_a_ride_brings_them_along),
        FAKE_HOST_TEST(a_full_actor_table_gives_a_message),
        FAKE_HOST_TEST(a_sound_is_heard_from_the_nearest_player),
        FAKE_HOST_TEST(any_session_replays_from_its_lines_with_other_hands_on_the_pads),
        FAKE_HOST_TEST(a_replay_has_its_own_players_and_gives_the_old_ones_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
