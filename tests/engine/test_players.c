/* Extra players in the real engine: they walk in the world, and the story does not know of them. */
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define JOIN "8 = player add\n"

static int32_t from_hero(const EngineRun *run, int32_t player) {
    return CinePoint_Distance(Engine_Player(run, player), Engine_Player(run, 1));
}

static int32_t walked(const char *lines) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 60\n" SMALL AT_START JOIN "%s59 = player\n", lines);
    assert_int_equal(Engine_Player(run, 1).z, 8192);
    return Engine_Player(run, 2).z - 8192;
}

TEST(a_player_joins_beside_the_hero_with_a_view_and_walks_and_runs) {
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 12\n" AT_START JOIN "8 = split grid 2 1\n11 = player; split\n");
    assert_in_range(from_hero(run, 2), 500, 1000);
    assert_contains(run->log, "view 2: 325 10 305 460");
    assert_in_range(walked("12 = player input 2 up 30\n"), 850, 1000);
    assert_true(walked("12 = player input 2 up+run 30\n") > 1200);
}

TEST(the_second_keys_move_only_their_player_and_can_be_rebound) {
    assert_in_range(walked("12 = press t 30\n"), 850, 1000);
    assert_in_range(walked("10 = player bind 2 up E\n12 = press e 30\n"), 850, 1000);
    assert_int_equal(walked("10 = player bind 2 up E\n12 = press t 30\n"), 0);
    assert_contains(Engine_Run(PATCHED, "ticks = 12\n" SMALL AT_START JOIN "10 = player bind 2 up W\n")->log,
                    "the game uses W already");
}

TEST(players_are_told_apart_at_a_glance) {
    const char *const route = "ticks = 20\nkeep = 19\n" AT_START "8 = player add %d; split off\n";
    const EngineRun *second = Engine_Run(PATCHED, route, 2), *third = Engine_Run(PATCHED, route, 3);
    assert_in_range(Engine_CountUnlike(second, third, 19, (CineRect){0, 0, 640, 480}), 300, 3000);
}

/* The hero's tunic, and the herald's behind the player, are textured from the same page. */
TEST(they_differ_in_a_textured_tunic_too_and_nobody_else_changes) {
    const char *const route = "ticks = 20\nkeep = 19\n" AT_START "1 = cube 10\n8 = %s\n";
    const EngineRun *second = Engine_Run(PATCHED, route, "player add 2; split off"),
                    *third = Engine_Run(PATCHED, route, "player add 3; split off"),
                    *alone = Engine_Run(PATCHED, route, "split grid 1 1; split margin 0");
    const CineRect tunic = {362, 256, 46, 24}, hero = {296, 230, 48, 100}, herald = {405, 180, 30, 100};
    assert_true(Engine_CountUnlike(second, third, 19, tunic) > tunic.w * tunic.h / 5);
    assert_int_equal(Engine_CountUnlike(second, alone, 19, hero), 0);
    assert_int_equal(Engine_CountUnlike(second, alone, 19, herald), 0);
}

TEST(a_wall_stops_them) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 160\n" SMALL NORTH_AT(11040, 8000, 0) JOIN
                                      "12 = player input 2 up 140\n159 = player\n");
    assert_in_range(Engine_Player(run, 2).z, 8500, 10000);
}

TEST(one_who_drowns_reappears_beside_the_hero) {
    const char *const route =
        "ticks = %d\n" SMALL SOUTH_AT(12000, 16200, 3072) JOIN "12 = player input 2 up %d\n%d = player\n";
    assert_true(from_hero(Engine_Run(PATCHED, route, 75, 60, 74), 2) > 1900);
    assert_true(from_hero(Engine_Run(PATCHED, route, 150, 125, 149), 2) < 1900);
}

TEST(they_stay_in_the_picture_while_the_hero_uses_a_clover) {
    for (int coop = 0; coop <= 1; coop++) {
        const EngineRun *run =
            Engine_Run(PATCHED,
                       "ticks = 90\n" SMALL "[script]\n0 = coop %d; cube 3; vargame 251 1\n"
                       "2 = teleport 25200 512 17300 3072; player add\n10 = input up 40\n"
                       "60+90 = player\n60+120 = press space\n",
                       coop);
        assert_int_equal(Engine_Var(run, 251), 0);
        assert_int_equal(Engine_Player(run, 2).z, 16500);
    }
}

TEST(they_cannot_leave_the_cube_but_come_along) {
    const char *const route = "ticks = 90\n" SMALL BEFORE_NORTH_CUBE JOIN "12 = %s up 60\n89 = player\n";
    const EngineRun *alone = Engine_Run(PATCHED, route, "player input 2"),
                    *led = Engine_Run(PATCHED, route, "input");
    assert_int_equal(Engine_Number(alone, "scene.cube"), 0);
    assert_in_range(Engine_Player(alone, 2).z, 31900, 32767);
    assert_int_equal(Engine_Number(led, "scene.cube"), 1);
    assert_true(from_hero(led, 2) < 3000);
    assert_true(
        from_hero(Engine_Run(PATCHED, "ticks = 30\n" SMALL AT_START JOIN "12 = cube 2\n29 = player\n"), 2) <
        2000);
}

#define AT(cube, x, y, z, heading) \
    AT_START "0 = cube " #cube "\n3 = teleport " #x " " #y " " #z " " #heading "\n"

TEST(over_lava_and_gas_they_wait_and_then_come_back_by_themselves) {
    const char *const route =
        "ticks = %d\n" SMALL AT_START "1 = cube 13\n5 = input up 560\n%d = player add\n%d = player\n";
    assert_contains(Engine_Run(PATCHED, route, 200, 160, 199)->log,
                    "player 2: keys, waiting for safe ground");
    const CinePoint back = Engine_Player(Engine_Run(PATCHED, route, 400, 160, 399), 2);
    assert_in_range(back.z, 19456, 22528); /* between the lava and the gas */
}

/* Returns where three players are put, after checking that they could all stay there. */
static const EngineRun *gather(const char *start) {
    const char *const route = "ticks = %d\n" SMALL "%s8 = player add; player add; player add\n%d = player\n";
    const EngineRun *first = Engine_Run(PATCHED, route, 10, start, 9),
                    *later = Engine_Run(PATCHED, route, 30, start, 29);
    for (int32_t player = 2; player <= 4; player++) {
        assert_in_range(from_hero(later, player), 490, 1900);
        assert_in_range(CinePoint_Distance(Engine_Player(first, player), Engine_Player(later, player)), 0, 1);
    }
    return later;
}

TEST(they_find_room_on_a_bridge_and_a_pier_and_in_a_quarry_and_a_ford) {
    const EngineRun *bridge = gather(AT(12, 16384, 1065, 16384, 0)),
                    *pier = gather(AT(12, 16384, 1065, 1200, 0));
    for (int32_t player = 2; player <= 4; player++) {
        assert_int_equal(Engine_Player(bridge, player).y, 1065);
        assert_int_equal(Engine_Player(pier, player).y, 1065);
    }
    assert_true(Engine_Player(gather(AT(12, 20480, -976, 28160, 0)), 2).y < -500);
    assert_true(Engine_Player(gather(AT(13, 27136, -400, 26624, 0)), 2).y < 0);
}

TEST(they_are_not_put_on_wires_in_a_fire_or_on_a_forbidden_slope) {
    const EngineRun *wires = gather(AT(13, 27136, 1024, 12000, 1024)),
                    *fire = gather(AT(5, 21792, 256, 19456, 0));
    const EngineRun *slope = gather(AT(11, 18200, 1024, 4600, 2048));
    for (int32_t player = 2; player <= 4; player++) {
        assert_true(Engine_Player(wires, player).z < 12288);
        assert_true(CinePoint_Distance(Engine_Player(fire, player), (CinePoint){20992, 256, 19456}) > 512);
        assert_true(Engine_Player(slope, player).x < 18944);
    }
}

TEST(they_wait_for_a_hero_who_is_on_a_ladder) {
    const char *const route = "ticks = %d\n" SMALL AT(
        3, 16900, 512, 16896, 3072) "5 = input up 130\n60 = player add\n%d = player\n";
    assert_contains(Engine_Run(PATCHED, route, 62, 61)->log, "waiting for safe ground");
    assert_int_equal(Engine_Player(Engine_Run(PATCHED, route, 160, 159), 2).y, 2560);
}

TEST(they_ride_a_ferry_also_through_a_cutscene_that_leaves_them_out) {
    const char *const route = "ticks = 200\nmod = %s\n" SMALL AT(
        3, 14150, 2561, 17500, 3072) "100 = player add\n110 = cine play scene\n199 = player\n";
    const EngineRun *shown =
        Engine_Run(PATCHED, route, Mod_Make("[cutscene]\ncontrols = yes\n[timeline]\n1 = game enable\n"));
    const EngineRun *hidden = Engine_Run(PATCHED, route, Mod_Make("[timeline]\n1 = game enable\n"));
    assert_true(Engine_Player(shown, 2).x < 12500);
    assert_int_equal(Engine_Player(shown, 2).y, Engine_Player(shown, 1).y);
    assert_int_equal(CinePoint_Distance(Engine_Player(shown, 2), Engine_Player(hidden, 2)), 0);
}

TEST(a_low_beam_stops_them_where_it_stops_the_hero_and_a_high_one_does_not) {
    const char *const route =
        "ticks = 60\n" SMALL "%s" JOIN "12 = player input 2 up 45; input up 45\n59 = player\n";
    const EngineRun *low = Engine_Run(PATCHED, route, AT(3, 26700, 512, 15150, 3072)),
                    *high = Engine_Run(PATCHED, route, AT(3, 26700, 512, 17500, 3072));
    assert_in_range(Engine_Player(low, 2).x, 26112, 26500);
    assert_int_equal(Engine_Player(low, 2).x, Engine_Player(low, 1).x);
    assert_true(Engine_Player(high, 2).x < 25600);
}

TEST(they_are_hidden_in_a_cutscene) {
    const EnginePair pair =
        Engine_RunBoth("ticks = 120\n" SMALL BEFORE_CUTSCENE JOIN "12 = input up 30\n119 = player\n");
    assert_contains(pair.patched->log, "player 2: keys, hidden");
    assert_same_from(pair.stock, pair.patched, 45);
}

#define CROWD                                                                                           \
    JOIN "8 = player add; player add\n10 = player hold 2 up+run; player hold 3 up+left; player hold 4 " \
         "up+right\n"

TEST(the_story_and_its_saves_are_as_without_them) {
    for (int rain = 0; rain <= 1; rain++) {
        const EnginePair pair =
            Engine_RunBoth("ticks = 200\nrain = %d\nsound = dummy\n" SMALL NORTH_AT(21500, 5000, 0) CROWD
                           "12 = input up 120\n190 = savebug here\n",
                           rain);
        const char *const load = "ticks = 5\nrain = %d\n" SMALL "load = %s\n";
        assert_false(Engine_Compare(pair.stock, pair.patched)->draws_differ);
        assert_string_equal(Engine_State(pair.stock), Engine_State(pair.patched));
        assert_same_frames(
            Engine_Run(STOCK, load, rain, Engine_Path(pair.stock, "user/save/bugs/here.lba")),
            Engine_Run(STOCK, load, rain, Engine_Path(pair.patched, "user/save/bugs/here.lba")));
    }
}

TEST(their_input_is_recorded_and_replays_exactly) {
    const EngineRun *recorded = Engine_Run(PATCHED, "ticks = 80\nrecord = yes\n" SMALL AT_START JOIN
                                                    "12 = press t 40; input up 30\n30 = press r 15\n");
    const EngineRun *replayed = Engine_Run(PATCHED, SMALL "replay = %s\n[script]\n55 = press t 10\n",
                                           Engine_Path(recorded, "recording.rec"));
    assert_replayed(recorded, replayed);
    for (int32_t tick = 10; tick < 79; tick++)
        assert_int_equal(Engine_Frame(recorded, tick)->hash, Engine_Frame(replayed, tick)->hash);
}

/* The volume at which the engine's mixer starts the first of the merchant's coins, and how many it starts. */
static long coin_volume(const char *lines, int *count) {
    const char *log = Engine_Run(PATCHED,
                                 "ticks = 330\nsound = dummy\n" SMALL NORTH_AT(
                                     19700, 3000, 0) "%s200 = audio global log 1\n",
                                 lines)
                          ->log;
    const char *first = strstr(log, "user=0x0003 repeat");
    *count = 0;
    for (const char *at = first; at; at = strstr(at + 1, "user=0x0003 repeat"))
        ++*count;
    return first ? strtol(strstr(first, "vol=") + strlen("vol="), NULL, 10) : -1;
}

TEST(a_sound_is_as_loud_as_for_the_nearest_player_and_plays_once) {
    int alone, together;
    const long far = coin_volume("", &alone),
               near = coin_volume(JOIN "10 = player input 2 up 180\n", &together);
    assert_true(alone > 0);
    assert_int_equal(together, alone);
    assert_true(near > far);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_player_joins_beside_the_hero_with_a_view_and_walks_and_runs),
        cmocka_unit_test(the_second_keys_move_only_their_player_and_can_be_rebound),
        cmocka_unit_test(players_are_told_apart_at_a_glance),
        cmocka_unit_test(they_differ_in_a_textured_tunic_too_and_nobody_else_changes),
        cmocka_unit_test(a_wall_stops_them),
        cmocka_unit_test(one_who_drowns_reappears_beside_the_hero),
        cmocka_unit_test(they_stay_in_the_picture_while_the_hero_uses_a_clover),
        cmocka_unit_test(they_cannot_leave_the_cube_but_come_along),
        cmocka_unit_test(over_lava_and_gas_they_wait_and_then_come_back_by_themselves),
        cmocka_unit_test(they_find_room_on_a_bridge_and_a_pier_and_in_a_quarry_and_a_ford),
        cmocka_unit_test(they_are_not_put_on_wires_in_a_fire_or_on_a_forbidden_slope),
        cmocka_unit_test(they_wait_for_a_hero_who_is_on_a_ladder),
        cmocka_unit_test(they_ride_a_ferry_also_through_a_cutscene_that_leaves_them_out),
        cmocka_unit_test(a_low_beam_stops_them_where_it_stops_the_hero_and_a_high_one_does_not),
        cmocka_unit_test(they_are_hidden_in_a_cutscene),
        cmocka_unit_test(the_story_and_its_saves_are_as_without_them),
        cmocka_unit_test(their_input_is_recorded_and_replays_exactly),
        cmocka_unit_test(a_sound_is_as_loud_as_for_the_nearest_player_and_plays_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
