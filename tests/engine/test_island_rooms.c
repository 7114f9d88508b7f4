/* The island's rooms: each thing happens in the stock engine, and the patched one plays it alike. */
#include "capture/player.h"
#include "common/memory.h"
#include "support/engine.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/wave.h"

#include <stdlib.h>
#include <string.h>

enum {
    ANY = -1,
    HERO = 0,
    LIFE_AT_FIRST = 200,
    CLOVER = 251 /* a game variable */
};

#define SMALL "size = 320x240\n"

/* Plays a route of cfg/routes in both engines, and gives the stock one's run. */
static const EngineRun *tour(const char *name, const char *lines) {
    const EngineRun *stock = Engine_RunFile(STOCK, name, lines);
    assert_same_frames(stock, Engine_RunFile(PATCHED, name, lines));
    return stock;
}

static const EngineRun *play(const char *route) {
    const EnginePair pair = Engine_RunBoth("%s", route);
    assert_same_frames(pair.stock, pair.patched);
    return pair.stock;
}

static bool is_near(long value, int wanted) {
    return wanted == ANY || labs(value - wanted) <= 64;
}

/* Whether the actor that `objtrace` followed was ever there. */
static bool passed(const EngineRun *run, int x, int y, int z) {
    for (const char *at = run->log; (at = strstr(at, " pos=")) != NULL; at++) {
        char *end;
        const long at_x = strtol(at + strlen(" pos="), &end, 10), at_y = strtol(end + 1, &end, 10);
        if (is_near(at_x, x) && is_near(at_y, y) && is_near(strtol(end + 1, NULL, 10), z))
            return true;
    }
    return false;
}

/* A box, a picture or a film presents many frames while its tick stands still. */
static int32_t frames_in(const EngineRun *run, int32_t tick) {
    return Engine_FrameNumber(run, tick + 1) - Engine_FrameNumber(run, tick);
}

TEST(the_course_can_be_run_to_its_end) {
    const EngineRun *run = tour("course", "objtrace 0");
    assert_true(passed(run, 24064, 880, ANY));  /* over the gap */
    assert_true(passed(run, 20224, 1024, ANY)); /* up the stairs */
    assert_true(passed(run, 16677, 1500, ANY)); /* on the ladder */
    assert_true(passed(run, 12288, 2560, ANY)); /* on the ferry */
    assert_true(passed(run, 8333, 1500, ANY));  /* on the lift */
    assert_true(passed(run, 3328, 512, ANY));   /* through the door, and on the bridge */
    assert_int_equal(Engine_CubeVar(run, 1), 1);
    assert_int_equal(Engine_Var(run, CLOVER), 1);
}

TEST(the_ferry_and_the_lift_carry_their_riders_and_the_belt_the_hero) {
    const EngineRun *run = play(SMALL "ticks = 170\n[script]\n0 = cube 3\n100 = teleport 27300 512 16896\n");
    assert_in_range(Engine_Actor(run, 2, "x"), 11500, 12500);
    assert_in_range(Engine_Actor(run, 3, "x") - Engine_Actor(run, 2, "x") + 30, 0, 60);
    assert_in_range(Engine_Actor(run, 4, "y"), 1400, 2000);
    assert_in_range(Engine_Actor(run, 5, "y") - Engine_Actor(run, 4, "y"), 100, 140);
    assert_in_range(Engine_Actor(run, HERO, "x"), 27900, 28100);
}

TEST(the_low_beam_stops_the_hero_and_the_crate_gives_way) {
    const EngineRun *run = play(SMALL "ticks = 130\n[script]\n0 = cube 3; objtrace 0\n"
                                      "3 = teleport 17664 512 16400 2048; input up 50\n"
                                      "60 = teleport 26900 512 15616 3072; input up 60\n");
    assert_int_equal(Engine_Actor(run, HERO, "x"), 26112 + 250);
    assert_true(Engine_Actor(run, 8, "z") < 15616 - 200);
}

TEST(the_ladder_leads_down_too_and_the_water_drowns) {
    const EngineRun *run = play(SMALL "ticks = 300\n[script]\n0 = cube 3; objtrace 0\n"
                                      "3 = teleport 16200 2560 16896 3072; input down 150\n"
                                      "170 = teleport 24800 512 16896 3072; input up 20\n");
    assert_true(passed(run, 16640, 1500, 16896));
    assert_int_equal(Engine_Var(run, CLOVER), 0);
}

TEST(the_wagon_takes_every_line_with_its_rider) {
    const EngineRun *run = tour("mine", "objtrace 0");
    assert_true(passed(run, 15872, 768, 18689) && passed(run, 15872, 768, 13057));
    assert_true(passed(run, 18689, 768, 15872) && passed(run, 13057, 768, 15872));
    assert_true(passed(run, 15872, 1280, 10497) && passed(run, 10497, 1280, 15872)); /* the humps */
    assert_int_equal(Engine_CubeVar(run, 1), 2);
    assert_in_range(Engine_Actor(run, HERO, "z"), 16384, 17408);
}

TEST(the_arena_can_be_won) {
    const EngineRun *run = tour("arena", NULL);
    assert_int_equal(Engine_CubeVar(run, 0), 4); /* foes */
    assert_int_equal(Engine_CubeVar(run, 2), 1); /* the gate */
    assert_true(Engine_Actor(run, HERO, "x") < 12800);
    assert_true(Engine_Number(run, "inventory.gold") >= 7);
}

TEST(each_weapon_hits_the_dummy) {
    static const struct {
        const char *lines;
        int z;
    } weapons[] = {
        {"weapon 1; input throw 45", 16400},     {"weapon 2; input throw 30", 16400},
        {"weapon 23; input throw 30", 16400},    {"weapon 9; input throw 30", 16400},
        {"weapon 11; input throw 30", 14950},    {"weapon 10; input throw 30", 14950},
        {"behaviour 2; input action 10", 14950}, {"behaviour 2; input throw 45", 16400},
        {"behaviour 7; input throw 30", 16400},
    };
    for (size_t i = 0; i < sizeof weapons / sizeof weapons[0]; i++) {
        const EngineRun *run =
            Engine_Run(STOCK,
                       SMALL "ticks = 90\n[script]\n0 = cube 5\n"
                             "3 = teleport 21504 256 %d 2048; vargame 1 1; vargame 2 1\n5 = %s\n",
                       weapons[i].z, weapons[i].lines);
        if (Engine_CubeVar(run, 1) < 1)
            fail_msg("'%s' missed", weapons[i].lines);
    }
}

TEST(the_foes_and_the_fire_hurt) {
    const EngineRun *shot = play(SMALL "ticks = 120\n[script]\n0 = cube 5\n3 = teleport 13600 256 13600\n");
    const EngineRun *burnt = play(SMALL "ticks = 20\n[script]\n0 = cube 5\n3 = teleport 20600 256 19000\n");
    const EngineRun *struck = play(SMALL "ticks = 50\n[script]\n0 = cube 5\n3 = teleport 16450 256 16896\n");
    assert_int_equal(Engine_Actor(shot, HERO, "life"), LIFE_AT_FIRST - 4);
    assert_int_equal(Engine_Actor(burnt, HERO, "life"), LIFE_AT_FIRST - 5);
    assert_int_equal(Engine_Actor(struck, HERO, "life"), LIFE_AT_FIRST - 8);
}

TEST(a_save_keeps_a_fight) {
    const EngineRun *saved = Engine_Run(STOCK, SMALL "ticks = 130\n[script]\n0 = cube 5\n"
                                                     "3 = teleport 16450 256 16896\n125 = savebug fight\n");
    const EngineRun *loaded = play(Scratch_Keep(
        Memory_Format(SMALL "ticks = 150\nload = %s\n", Engine_Path(saved, "user/save/bugs/fight.lba"))));
    assert_int_equal(Engine_Number(loaded, "scene.cube"), 5);
    assert_in_range(Engine_Actor(loaded, HERO, "life"), 1, Engine_Actor(saved, HERO, "life") - 1);
}

TEST(each_guest_of_the_inn_has_his_say) {
    const EngineRun *run = tour("inn", NULL);
    static const int32_t ticks[] = {12, 42, 62, 82, 102, 122};
    for (size_t i = 0; i < sizeof ticks / sizeof ticks[0]; i++)
        assert_true(frames_in(run, ticks[i]) > 20);
    assert_int_equal(Engine_CubeVar(run, 0), 2); /* he chose water */
    assert_int_equal(Engine_Var(run, 235), 2);   /* the engine's note that film 1 was seen */
    assert_int_equal(Engine_Var(run, 18), 1);    /* the song */
}

/* The loudest sample while the hero listens to whoever stands at x. A route that records runs in real time,
   as the sound device does. */
static int32_t loudest_word(int x) {
    const EngineRun *run =
        Engine_Run(STOCK,
                   SMALL "ticks = 20\nrecord = yes\nsound = disk\n[script]\n0 = cube 6\n"
                         "10 = teleport %d 256 17100 0\n12 = input action 1\n12+60 = press esc\n"
                         "12+80 = press esc\n12+100 = press esc\n",
                   x);
    size_t size;
    const int16_t *sound = (const void *)Scratch_ReadBytes(Engine_Path(run, PLAYER_SOUND), &size);
    return Wave_Peak(sound, size / (2 * sizeof *sound));
}

TEST(the_host_has_a_voice_and_the_teller_none) {
    assert_true(loudest_word(14336) > 1000);
    assert_int_equal(loudest_word(15872), 0);
}

TEST(the_gambler_ends_the_game) {
    const EngineRun *run = play("ticks = 60\n[script]\n0 = cube 6\n10 = teleport 22016 256 17100 0\n"
                                "12 = input action 1\n12+100 = press down\n12+110 = press enter\n");
    assert_true(run->index.count - Engine_FrameNumber(run, 59) > 20);
}

TEST(the_doors_join_the_rooms_and_lead_out_into_a_camera_zone) {
    const EngineRun *run = tour("doors", "cubetrace 1");
    const char *at = run->log;
    static const int rooms[] = {3, 4, 5, 7, 8, 12};
    for (size_t i = 0; i < sizeof rooms / sizeof rooms[0]; i++) {
        assert_non_null(at = strstr(at, Scratch_Keep(Memory_Format(": 6 -> %d\n", rooms[i]))));
        assert_non_null(at = strstr(at, Scratch_Keep(Memory_Format(": %d -> 6\n", rooms[i]))));
    }
    const EngineRun *out = Engine_Run(
        STOCK, SMALL "ticks = 30\n[script]\n0 = cube 6\n3 = teleport 16384 256 10400 2048; input up 10\n");
    assert_int_equal(Engine_Number(out, "scene.cube"), 12);
    assert_int_equal(Engine_Number(out, "camera.zone"), 1);
}

TEST(every_check_of_the_drill_holds) {
    const EngineRun *run = tour("workshop", "objtrace 8");
    assert_int_equal(Engine_CubeVar(run, 0), 59);
    assert_int_equal(Engine_CubeVar(run, 1), 0);
    assert_int_equal(Engine_CubeVar(run, 2), 4);
    assert_true(passed(run, 19456, 256, 19456) && passed(run, 18400, 256, 19456)); /* the parcel goes round */
    assert_int_equal(Engine_Var(run, CLOVER), 0);                                  /* the lava */
}

TEST(the_stove_burns) {
    const EngineRun *run = play("ticks = 101\nkeep = 90,100\n[script]\n0 = cube 7\n");
    int32_t changed = 0;
    for (int32_t y = 85; y < 105; y++)
        for (int32_t x = 425; x < 460; x++)
            changed += Engine_Pixel(run, 90, x, y) != Engine_Pixel(run, 100, x, y) ? 1 : 0;
    assert_true(changed > 300);
}

TEST(the_maze_has_a_way_through) {
    const EngineRun *run = tour("maze", NULL);
    assert_int_equal(Engine_CubeVar(run, 0), 1);
    assert_int_equal(Engine_Var(run, CLOVER), 1);
}

TEST(the_demo_cube_plays_by_itself) {
    const EngineRun *run = play(SMALL "ticks = 90\n[script]\n0 = cube 193; skipmodals 1\n");
    assert_int_equal(Engine_Number(run, "scene.cube"), 193);
    assert_true(Engine_Actor(run, HERO, "x") > 17000);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_course_can_be_run_to_its_end),
        cmocka_unit_test(the_ferry_and_the_lift_carry_their_riders_and_the_belt_the_hero),
        cmocka_unit_test(the_low_beam_stops_the_hero_and_the_crate_gives_way),
        cmocka_unit_test(the_ladder_leads_down_too_and_the_water_drowns),
        cmocka_unit_test(the_wagon_takes_every_line_with_its_rider),
        cmocka_unit_test(the_arena_can_be_won),
        cmocka_unit_test(each_weapon_hits_the_dummy),
        cmocka_unit_test(the_foes_and_the_fire_hurt),
        cmocka_unit_test(a_save_keeps_a_fight),
        cmocka_unit_test(each_guest_of_the_inn_has_his_say),
        cmocka_unit_test(the_host_has_a_voice_and_the_teller_none),
        cmocka_unit_test(the_gambler_ends_the_game),
        cmocka_unit_test(the_doors_join_the_rooms_and_lead_out_into_a_camera_zone),
        cmocka_unit_test(every_check_of_the_drill_holds),
        cmocka_unit_test(the_stove_burns),
        cmocka_unit_test(the_maze_has_a_way_through),
        cmocka_unit_test(the_demo_cube_plays_by_itself),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
