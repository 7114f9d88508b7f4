/* Co-op in the real engine: an extra player does what the hero does. */
#include "support/coop.h"
#include "support/places.h"
#include "support/run.h"
#include "support/test.h"

#include <stdio.h>

enum {
    NORTH = 0,
    EAST = 1024,
    SOUTH = 2048,
    WEST = 3072
};

/* The cube variables of the arena. */
enum {
    FOES_DOWN = 0,
    DUMMY_HITS = 1
};

static const Stance COURSE_DOOR = {{29696, 512, 17500}, WEST}, ARENA_DOOR = {{23040, 256, 16896}, WEST},
                    BEFORE_DUMMY = {{21504, 256, 15300}, SOUTH};

#define ARMED \
    "3 = vargame 1 1; vargame 2 3; vargame 23 1; vargame 22 1; vargame 11 1; vargame 10 1; vargame 4 1\n"

TEST(player_2_runs_the_whole_course_while_the_hero_waits) {
    const EngineRun *run = CoopRun_Play((CoopRoute){3, COURSE_DOOR, {{29696, 512, 16896}, WEST}, 1000},
                                        "3 = player input 2 sporty 1\n4 = player input 2 up 80\n"
                                        "84 = player input 2 up+run 2\n86 = player input 2 up 268\n"
                                        "449 = player input 2 up 12\n674 = player input 2 up 40\n"
                                        "867 = player input 2 up 124\n");
    assert_int_equal(Engine_CubeVar(run, 1), 1);
    assert_true(Engine_Player(run, 2).x < 2048);
    assert_int_equal(Engine_Player(run, 1).x, COURSE_DOOR.at.x);
    assert_int_equal(Engine_Number(run, "scene.cube"), 3);
}

TEST(both_leap_the_gap_one_after_the_other) {
    const EngineRun *run =
        CoopRun_Play((CoopRoute){3, {{26000, 512, 16896}, WEST}, {{26000, 512, 16896}, WEST}, 150},
                     "5 = behaviour 1; player input 2 sporty 1\n10 = input up 16\n26 = input up+action 2\n"
                     "28 = input up 120\n60 = player input 2 up 16\n76 = player input 2 up+run 2\n"
                     "78 = player input 2 up 70\n");
    assert_true(Engine_Player(run, 1).x < 23000 && Engine_Player(run, 2).x < 23000);
    assert_int_equal(CoopRun_Life(run, 2), 200);
}

TEST(for_the_same_keys_he_ends_where_the_hero_would) {
    static const struct {
        Stance start;
        const char *keys;
        int32_t ticks;
    } WALKS[] = {
        {{{28900, 512, 16896}, WEST}, "up", 60},   /* against a conveyor */
        {{{17000, 512, 16896}, WEST}, "up", 130},  /* up the ladder */
        {{{17664, 512, 16700}, SOUTH}, "up", 60},  /* behind the crate */
        {{{15900, 2560, 15500}, EAST}, "up", 100}, /* off the tower, which hurts */
    };
    for (size_t i = 0; i < sizeof WALKS / sizeof *WALKS; i++) {
        const CinePoint at = WALKS[i].start.at;
        const int32_t ticks = WALKS[i].ticks;
        const EngineRun *alone = Engine_Run(
            PATCHED, "ticks = %d\n" SMALL AT_START "0 = cube 3\n2 = teleport %d %d %d %d\n11 = input %s %d\n",
            ticks + 60, at.x, at.y, at.z, WALKS[i].start.beta, WALKS[i].keys, ticks);
        const EngineRun *run = CoopRun_Play((CoopRoute){3, COURSE_DOOR, WALKS[i].start, ticks + 60},
                                            "10 = player input 2 %s %d\n", WALKS[i].keys, ticks);
        const CinePoint heros = {Engine_Actor(alone, 0, "x"), Engine_Actor(alone, 0, "y"),
                                 Engine_Actor(alone, 0, "z")};
        assert_true(CinePoint_Distance(heros, at) > 500);
        assert_in_range(CinePoint_Distance(Engine_Player(run, 2), heros), 0, 16);
        assert_int_equal(CoopRun_Life(run, 2), Engine_Actor(alone, 0, "life"));
        assert_int_equal(Engine_Actor(run, 8, "z"), Engine_Actor(alone, 8, "z"));
    }
}

TEST(each_changes_behaviour_without_stopping_the_other) {
    const EngineRun *run = CoopRun_Play((CoopRoute){5, ARENA_DOOR, BEFORE_DUMMY, 40},
                                        "10 = player input 2 discreet 1\n13 = coop\n"
                                        "15 = player input 2 behaviour 1; input 0x20 5\n");
    assert_contains(CoopRun_Status(run, 0, 2), "discreet");
    assert_contains(CoopRun_Status(run, 1, 2), "normal");
    assert_contains(CoopRun_Status(run, 1, 1), "sporty");
    assert_int_equal(Engine_FrameNumber(run, 39) - Engine_FrameNumber(run, 9), 30);
}

TEST(he_strikes_with_his_fists_and_with_each_weapon_that_the_hero_owns) {
    static const char *const WEAPONS[] = {"ball", "darts", "blowpipe", NULL, "glove", "sabre"};
    const CoopRoute route = {5, ARENA_DOOR, BEFORE_DUMMY, 110};
    assert_true(Engine_CubeVar(CoopRun_Play(route, "10 = player input 2 aggressive 1\n"
                                                   "20 = player input 2 run 60\n"),
                               DUMMY_HITS) > 0);
    for (int32_t presses = 0; presses < 6; presses++) {
        char lines[400] = "";
        for (int32_t i = 0, used = 0; i < presses; i++)
            used += snprintf(lines + used, sizeof lines - (size_t)used, "%d = player input 2 weapon 1\n",
                             6 + 2 * i);
        if (!WEAPONS[presses])
            continue;
        const EngineRun *run =
            CoopRun_Play(route, ARMED "%s20 = player input 2 up 20\n45 = player input 2 throw 40\n", lines);
        assert_contains(CoopRun_Status(run, -1, 2), WEAPONS[presses]);
        assert_true(Engine_CubeVar(run, DUMMY_HITS) > 0);
    }
}

TEST(two_balls_fly_at_once_and_players_never_hurt_each_other) {
    const Stance west = {{21000, 256, 16896}, EAST}, east = {{21700, 256, 16896}, WEST};
    const EngineRun *run = CoopRun_Play((CoopRoute){5, west, east, 420},
                                        ARMED "6 = behaviour 1; player input 2 sporty 1\n"
                                              "10 = input throw 40; player input 2 throw 40\n"
                                              "160 = input throw 40; player input 2 throw 40\n"
                                              "300 = weapon 10; player input 2 weapon 1\n"
                                              "310 = input throw 60; player input 2 throw 40\n");
    assert_int_equal(CoopRun_Life(run, 1), 200);
    assert_int_equal(CoopRun_Life(run, 2), 200);
    assert_true(Engine_Number(run, "throws") >= 4); /* so each ball came back to its thrower */
}

TEST(what_he_finds_and_picks_up_goes_into_the_shared_purse) {
    const EngineRun *run =
        CoopRun_Play((CoopRoute){5, {{21000, 256, 16896}, WEST}, {{23296, 256, 14200}, SOUTH}, 330},
                     "10 = player input 2 search 2\n150 = player input 2 down 60\n");
    assert_int_equal(Engine_Number(run, "inventory.gold"), 7);
}

TEST(foes_see_him_and_hurt_him_and_he_fells_them) {
    const EngineRun *run = CoopRun_Play((CoopRoute){5, ARENA_DOOR, {{20200, 256, 16896}, WEST}, 900},
                                        "5 = player input 2 aggressive 1\n10 = player input 2 up 70\n"
                                        "90 = player input 2 run 800\n");
    assert_int_equal(CoopRun_Life(run, 1), 200);
    assert_in_range(CoopRun_Life(run, 2), 1, 199);
    assert_true(Engine_CubeVar(run, FOES_DOWN) > 0);
}

TEST(with_both_in_the_ring_a_foe_fights_the_nearer) {
    const EngineRun *run =
        CoopRun_Play((CoopRoute){5, {{19000, 256, 19400}, WEST}, {{17000, 256, 16896}, WEST}, 400}, "%s", "");
    assert_contains(CoopRun_Status(run, -1, 1), "leads");
    assert_true(CoopRun_Life(run, 2) < 180);
}

TEST(a_zone_that_hurts_hurts_each_player_in_it) {
    const EngineRun *run =
        CoopRun_Play((CoopRoute){5, {{21400, 256, 18300}, NORTH}, {{20560, 256, 18300}, NORTH}, 150},
                     "10 = input up 24; player input 2 up 24\n");
    assert_in_range(CoopRun_Life(run, 1), 180, 195);
    assert_int_equal(CoopRun_Life(run, 2), CoopRun_Life(run, 1));
}

TEST(one_who_drowns_gets_up_after_3_s_and_spends_no_clover) {
    const EngineRun *run = CoopRun_Play((CoopRoute){3, COURSE_DOOR, {{25200, 512, 16896}, WEST}, 270},
                                        "3 = vargame 251 2\n10 = player input 2 up 50\n"
                                        "70 = coop\n215 = coop\n");
    assert_contains(CoopRun_Status(run, 0, 2), "down");
    assert_contains(CoopRun_Status(run, 1, 2), "down");
    assert_int_equal(CoopRun_Life(run, 2), 200);
    assert_true(CoopRun_Apart(run, 1, 2) < 1900);
    assert_int_equal(Engine_Var(run, COOP_CLOVERS), 2);
}

TEST(his_life_and_behaviour_outlast_a_regroup_and_a_change_of_cube) {
    const EngineRun *run = CoopRun_Play((CoopRoute){3, COURSE_DOOR, {{15900, 2560, 15500}, EAST}, 200},
                                        "10 = player input 2 up 60\n140 = player input 2 discreet 1\n"
                                        "150 = player input 2 regroup 1\n160 = cube 0\n");
    assert_string_equal(CoopRun_Status(run, -1, 2), "195: discreet, ball");
}

/* ---- Vehicles ---- */

static const Stance BY_BUGGY = {{16384, 1024, 8192}, NORTH}, FAR_FROM_BUGGY = {{12000, 1024, 6000}, NORTH};

TEST(while_either_drives_the_other_watches_and_then_comes_back) {
    const EngineRun *first = CoopRun_Play((CoopRoute){14, BY_BUGGY, FAR_FROM_BUGGY, 260},
                                          "10 = input search 2\n20 = input up 120\n100 = coop\n"
                                          "220 = input action 1\n");
    const EngineRun *second =
        CoopRun_Play((CoopRoute){14, FAR_FROM_BUGGY, BY_BUGGY, 420},
                     "20 = player input 2 search 2\n30 = player input 2 up 120\n100 = coop\n"
                     "220 = player input 2 run 20\n");
    assert_contains(CoopRun_Status(first, 0, 2), "watches");
    assert_contains(CoopRun_Status(second, 0, 1), "watches");
    assert_string_equal(CoopRun_Status(second, -1, 1), "200: normal, ball, hero, leads");
    assert_true(Engine_Player(first, 2).z > 11000 && CoopRun_Apart(first, 1, 2) < 1900);
    assert_true(Engine_Player(second, 1).z > 11000 && CoopRun_Apart(second, 1, 2) < 1900);
}

TEST(they_ride_the_wagon_with_the_hero) {
    const Stance door = {{24064, 256, 16896}, WEST};
    for (int32_t ticks = 200; ticks <= 600; ticks += 200) {
        const EngineRun *run =
            CoopRun_Play((CoopRoute){4, door, door, ticks}, "5 = input up 88\n120 = input action 1\n");
        assert_true(CinePoint_Distance(Engine_Player(run, 1), door.at) > 3000);
        assert_true(CoopRun_Apart(run, 1, 2) < 700);
    }
}

TEST(they_get_a_pack_when_the_hero_does_and_fly_over_the_lava) {
    const EngineRun *run = CoopRun_Play((CoopRoute){13, BY_BUGGY, {{15900, 1024, 8192}, NORTH}, 420},
                                        "5 = input up 410; player input 2 up 410\n");
    assert_true(Engine_Player(run, 2).z > 19456);
    assert_string_equal(CoopRun_Status(run, -1, 2), "200: special, ball");
}

/* An engine built with ASan also shows that no label is read for it, past the end of the game's four. */
TEST(player_1_gets_a_pack_when_the_lead_does) {
    const EngineRun *run = CoopRun_Play((CoopRoute){13, {{12000, 1024, 6000}, NORTH}, BY_BUGGY, 120},
                                        "5 = player input 2 up 80\n");
    assert_contains(CoopRun_Status(run, -1, 1), "special");
    assert_lacks(run->log, "AddressSanitizer");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(player_2_runs_the_whole_course_while_the_hero_waits),
        cmocka_unit_test(both_leap_the_gap_one_after_the_other),
        cmocka_unit_test(for_the_same_keys_he_ends_where_the_hero_would),
        cmocka_unit_test(each_changes_behaviour_without_stopping_the_other),
        cmocka_unit_test(he_strikes_with_his_fists_and_with_each_weapon_that_the_hero_owns),
        cmocka_unit_test(two_balls_fly_at_once_and_players_never_hurt_each_other),
        cmocka_unit_test(what_he_finds_and_picks_up_goes_into_the_shared_purse),
        cmocka_unit_test(foes_see_him_and_hurt_him_and_he_fells_them),
        cmocka_unit_test(with_both_in_the_ring_a_foe_fights_the_nearer),
        cmocka_unit_test(a_zone_that_hurts_hurts_each_player_in_it),
        cmocka_unit_test(one_who_drowns_gets_up_after_3_s_and_spends_no_clover),
        cmocka_unit_test(his_life_and_behaviour_outlast_a_regroup_and_a_change_of_cube),
        cmocka_unit_test(player_1_gets_a_pack_when_the_lead_does),
        cmocka_unit_test(while_either_drives_the_other_watches_and_then_comes_back),
        cmocka_unit_test(they_ride_the_wagon_with_the_hero),
        cmocka_unit_test(they_get_a_pack_when_the_hero_does_and_fly_over_the_lava),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
