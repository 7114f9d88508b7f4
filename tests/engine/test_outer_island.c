/* Each thing on the outer island happens in the stock engine. */
#include "CINE/fixed.h"
#include "common/memory.h"
#include "support/engine.h"
#include "support/scratch.h"
#include "support/test.h"
#include "world/outer_bodies.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* The numbers are those of docs/outer-island.md. */
enum {
    CUBE_INN = 6,
    CUBE_GALLERY = 10,
    CUBE_HIGHLAND,
    CUBE_HARBOUR,
    CUBE_LAVA,
    CUBE_DUNES,
    CUBE_CROWD,
    CUBE_OPEN_SEA = 94
};

enum {
    ACTOR_BACKGROUND = 1 << 13,
    ACTOR_ZBUFFER = 1 << 20,
    ACTOR_IN_WATER = 1 << 21
};

enum {
    SLOT_HERO = 0,
    FULL_LIFE = 200,
    SLOT_BUGGY = 2,
    DECK_HEIGHT = 1065
};

/* For a test that reads only the state, which the size of the picture does not change. */
static const EngineRun *play(int cube, int ticks, const char *script) {
    return Engine_Run(STOCK, "ticks = %d\nsize = 320x200\n[script]\n0 = cam_follow 1\n1 = cube %d\n%s\n",
                      ticks, cube, script);
}

static const EngineRun *watch(int cube, int ticks, const char *keep, const char *script) {
    return Engine_Run(STOCK, "ticks = %d\nkeep = %s\n[script]\n0 = cam_follow 1\n1 = cube %d\n%s\n", ticks,
                      keep, cube, script);
}

static int32_t hero(const EngineRun *run, const char *key) {
    return Engine_Actor(run, SLOT_HERO, key);
}

static CinePicture last_frame_of(const EngineRun *run, int32_t tick) {
    return Engine_Pixels(run, Engine_FrameNumber(run, tick + 1) - 1);
}

static int channel(uint32_t pixel, int shift) {
    return (int)(pixel >> shift & 255);
}

/* The figures' page is red, orange and yellow. The decor's has blue and purple. */
static bool is_red(uint32_t pixel) {
    return channel(pixel, 16) > channel(pixel, 8) + 50 && channel(pixel, 16) > channel(pixel, 0) + 70;
}

static bool is_blue(uint32_t pixel) {
    return channel(pixel, 0) > channel(pixel, 8) + 25;
}

static int count(CinePicture picture, CineRect part, bool (*matches)(uint32_t pixel)) {
    int found = 0;
    for (int y = part.y; y < part.y + part.h; y++)
        for (int x = part.x; x < part.x + part.w; x++)
            found += matches(picture.pixels[y * picture.w + x]) ? 1 : 0;
    return found;
}

/* The share, in per cent, of a part's pixels that differ from the one on their right. */
static int grain(CinePicture picture, CineRect part) {
    int changes = 0;
    for (int y = part.y; y < part.y + part.h; y++)
        for (int x = part.x; x < part.x + part.w; x++)
            changes += picture.pixels[y * picture.w + x] != picture.pixels[y * picture.w + x + 1] ? 1 : 0;
    return 100 * changes / (part.w * part.h);
}

TEST(figures_items_and_decor_have_pages_of_their_own) {
    static const CineRect tunic = {300, 255, 40, 30}, pillars = {390, 70, 70, 70}, item = {30, 110, 50, 50};
    const EngineRun *run = watch(CUBE_GALLERY, 12, "5, 10", "10 = press shift\n10+8 = press esc");
    const CinePicture scene = last_frame_of(run, 5);
    assert_in_range(count(scene, tunic, is_red), 300, 1200);
    assert_int_equal(count(scene, tunic, is_blue), 0);
    assert_in_range(count(scene, pillars, is_blue), 1500, 4900);
    assert_int_equal(count(scene, pillars, is_red), 0);
    const CinePicture inventory = Engine_Pixels(run, Engine_FrameNumber(run, 11) - 4);
    assert_in_range(count(inventory, item, is_red), 200, 2500);
    assert_int_equal(count(inventory, item, is_blue), 0);
}

TEST(dithered_ground_is_grainy_and_gouraud_ground_is_not) {
    static const CineRect at_his_heels = {290, 350, 60, 100};
    const EngineRun *run = watch(CUBE_GALLERY, 20, "5, 15", "10 = cube 11");
    assert_in_range(grain(last_frame_of(run, 5), at_his_heels), 20, 100);
    assert_in_range(grain(last_frame_of(run, 15), at_his_heels), 0, 5);
}

TEST(actors_are_drawn_with_the_depth_buffer_and_into_the_background) {
    static const CineRect plain = {200, 130, 80, 110}, sunk = {360, 140, 80, 100},
                          background = {290, 100, 60, 70};
    const EngineRun *run = watch(CUBE_GALLERY, 50, "48", "3 = teleport 7936 1024 9216 0");
    const CinePicture scene = last_frame_of(run, 48);
    assert_true(Engine_Actor(run, 5, "flags") & ACTOR_ZBUFFER);
    assert_true(Engine_Actor(run, 6, "flags") & ACTOR_BACKGROUND);
    assert_true(count(scene, plain, is_red) > 400);
    assert_true(count(scene, sunk, is_red) > 400);
    assert_true(count(scene, background, is_red) > 400);
}

TEST(a_variable_takes_one_piece_of_decor_away_and_brings_another) {
    assert_in_range(hero(play(CUBE_GALLERY, 70, "3 = teleport 20224 1024 10752 2048;input up 65"), "z"),
                    10100, 10500);
    assert_true(hero(play(CUBE_GALLERY, 70, "3 = teleport 22528 1024 7680 0;input up 65"), "z") > 9472);
    const EngineRun *run = play(CUBE_GALLERY, 140,
                                "3 = teleport 20224 1024 7680 0;input up 65\n"
                                "70 = teleport 22528 1024 7680 0;input up 65");
    assert_int_equal(Engine_Var(run, 200), 1);
    assert_in_range(hero(run, "z"), 8100, 8500);
}

TEST(he_walks_into_every_neighbour) {
    static const struct {
        int from, to;
        const char *script;
    } steps[] = {{CUBE_GALLERY, CUBE_HIGHLAND, "3 = teleport 16384 1024 32000 0;input up 30"},
                 {CUBE_HIGHLAND, CUBE_DUNES, "3 = teleport 32000 1024 12288 1024;input up 30"},
                 {CUBE_DUNES, CUBE_HARBOUR, "3 = teleport 12288 1024 768 2048;input up 30"},
                 {CUBE_GALLERY, CUBE_LAVA, "3 = teleport 768 1024 8192 3072;input up 30"}};
    for (int i = 0; i < WORLD_COUNT(steps); i++) {
        const EngineRun *run = play(steps[i].from, 40, steps[i].script);
        assert_int_equal(Engine_Number(run, "scene.cube"), steps[i].to);
        assert_int_equal(hero(run, "y"), WORLD_LEVEL);
    }
}

TEST(forbidden_slopes_stop_him_and_he_slides_down_them) {
    const EngineRun *run = play(CUBE_HIGHLAND, 110, "3 = teleport 17408 1024 4608 1024;input up 100");
    assert_in_range(hero(run, "x"), 18432, 19500);
    assert_in_range(hero(run, "y"), WORLD_LEVEL, 1600);
    run = play(CUBE_HIGHLAND, 110, "3 = teleport 20200 4200 4608 3072");
    assert_in_range(hero(run, "x"), 18000, 19500);
    assert_in_range(hero(run, "y"), WORLD_LEVEL, 1600);
}

/* From the lines that `objtrace` logs in every tick. */
static int32_t highest_in_trace(const EngineRun *run) {
    long highest = INT32_MIN;
    for (const char *at = strstr(run->log, " pos="); at; at = strstr(at + 1, " pos=")) {
        const long y = strtol(at + strcspn(at, ",") + 1, NULL, 10);
        highest = y > highest ? y : highest;
    }
    return (int32_t)highest;
}

/* The cone's foot has forbidden triangles on both diagonals, and he meets it from every side. */
TEST(the_cone_cannot_be_climbed_from_any_side) {
    enum {
        SIDES = 16,
        TICKS_A_SIDE = 50,
        CONE_X = 16384,
        CONE_Z = 15360
    };
    const char *script = "2 = objtrace 0\n";
    for (int side = 0; side < SIDES; side++) {
        const int32_t heading = side * ANGLE_TURN / SIDES + 40;
        script = Scratch_Keep(
            Memory_Format("%s%d = teleport %d 1024 %d %d;input up %d\n", script, 3 + side * TICKS_A_SIDE,
                          CONE_X - Fixed_Scale(2700, Angle_Sin(heading)),
                          CONE_Z - Fixed_Scale(2700, Angle_Cos(heading)), heading + 200, TICKS_A_SIDE - 2));
    }
    const EngineRun *run = play(CUBE_HIGHLAND, SIDES * TICKS_A_SIDE, script);
    const int32_t highest = highest_in_trace(run);
    assert_in_range(highest, WORLD_LEVEL + 1, WORLD_LEVEL + 900); /* its top is 2600 higher */
}

TEST(lightning_whitens_the_picture) {
    const EngineRun *run = play(CUBE_HIGHLAND, 40, "3 = teleport 13056 1024 8800 0\n10 = input up 20");
    assert_true(Engine_PeakChange(run, 6, 18) < 20000);
    assert_true(Engine_PeakChange(run, 19, 39) > 80000);
}

TEST(decor_carries_him_over_the_dip_and_the_sea) {
    const EngineRun *run = play(CUBE_HARBOUR, 105, "3 = teleport 16384 1024 13312 0;input up 96");
    assert_in_range(hero(run, "z"), 16000, 16800);
    assert_int_equal(hero(run, "y"), DECK_HEIGHT);
    assert_int_equal(hero(play(CUBE_HARBOUR, 105, "3 = teleport 18432 1024 13312 0;input up 96"), "y"), 124);
    run = play(CUBE_HARBOUR, 110, "3 = teleport 16384 1064 4096 2048;input up 100");
    assert_in_range(hero(run, "z"), 512, 1200);
    assert_int_equal(hero(run, "y"), DECK_HEIGHT);
    assert_int_equal(hero(run, "life"), FULL_LIFE);
}

TEST(the_quarry_is_dry_below_the_sea) {
    const EngineRun *run = play(CUBE_HARBOUR, 80, "3 = teleport 20480 -300 26112 0;input up 66");
    assert_int_equal(hero(run, "y"), -976);
    assert_int_equal(hero(run, "life"), FULL_LIFE);
}

TEST(the_camera_zones_at_the_inn_are_half_a_turn_apart) {
    const EngineRun *doorstep = play(CUBE_HARBOUR, 10, "3 = teleport 8192 1024 14336 2048");
    const EngineRun *lane = play(CUBE_HARBOUR, 60, "3 = teleport 8192 1024 14336 2048;input up 50");
    assert_int_equal(Engine_Number(doorstep, "camera.zone"), 1);
    assert_int_equal(Engine_Number(lane, "camera.zone"), 1);
    assert_int_equal(abs(Engine_Number(doorstep, "camera.beta") - Engine_Number(lane, "camera.beta")), 2048);
}

TEST(lava_gas_and_deep_water_kill_him_on_foot) {
    static const char *const spots[] = {"16384 1024 14336", "16384 1024 18944", "16384 1024 23552",
                                        "16384 1024 25088", "27136 1024 18944"};
    for (int i = 0; i < WORLD_COUNT(spots); i++)
        assert_true(
            hero(play(CUBE_LAVA, 10, Scratch_Keep(Memory_Format("3 = teleport %s", spots[i]))), "life") <= 0);
}

TEST(the_protopack_carries_him_over_lava_until_he_stops) {
    const EngineRun *run = play(CUBE_LAVA, 180, "5 = input up 200");
    assert_int_equal(Engine_Number(run, "hero.behaviour"), BEHAVIOUR_PROTOPACK);
    assert_int_equal(hero(run, "body"), BODY_PROTOPACK);
    assert_in_range(hero(run, "z"), 12800, 18432);
    assert_int_equal(hero(run, "life"), FULL_LIFE);
    assert_true(hero(play(CUBE_LAVA, 180, "5 = input up 150"), "life") <= 0);
}

TEST(belts_move_him_wires_hurt_and_the_ford_is_deep) {
    const EngineRun *run = play(CUBE_LAVA, 100, "3 = teleport 25700 1024 7680 0");
    assert_true(hero(run, "x") > 26300);
    assert_int_equal(Engine_Actor(run, 4, "y"), WORLD_LEVEL);
    assert_true(Engine_Actor(run, 4, "z") > 8700);
    assert_in_range(hero(play(CUBE_LAVA, 20, "3 = teleport 27136 1024 12800"), "life"), 1, FULL_LIFE - 1);
    run = play(CUBE_LAVA, 60, "3 = teleport 27136 150 25088 0;input up 50");
    assert_int_equal(hero(run, "y"), -400);
    assert_true(hero(run, "flags") & ACTOR_IN_WATER);
}

TEST(the_buggy_drives_and_stays_where_he_leaves_it) {
    const EngineRun *run = play(CUBE_DUNES, 130, "5 = input search 2\n10 = input up 120");
    assert_int_equal(Engine_Number(run, "hero.behaviour"), BEHAVIOUR_BUGGY);
    assert_int_equal(hero(run, "body"), BODY_DRIVEN_BUGGY);
    assert_true(hero(run, "z") > 9216 + 120 * 32 + 1000); /* further than he walks */
    run = play(CUBE_DUNES, 130,
               "5 = input search 2\n10 = teleport 1024 1024 12288 3072;input up 60\n110 = input action 1\n"
               "115 = cube 14\n120 = cube 11");
    assert_int_equal(hero(run, "body"), BODY_TUNIC);
    assert_int_equal(Engine_Actor(run, SLOT_BUGGY, "body"), BODY_PARKED_BUGGY);
    assert_in_range(Engine_Actor(run, SLOT_BUGGY, "x"), 28000, 32000);
}

TEST(the_crowd_fills_the_engines_tables) {
    const EngineRun *run =
        play(CUBE_CROWD, 30, "3 = teleport 16384 1024 23552\n20 = teleport 16384 1024 15360");
    assert_int_equal(Engine_Number(run, "scene.num_objects"), 98);
    assert_int_equal(Engine_Number(run, "scene.num_zones"), 255);
    assert_int_equal(Engine_CubeVar(run, 0), 1);
    assert_int_equal(Engine_Number(run, "camera.zone"), 1);
}

TEST(beyond_the_pier_is_the_open_sea) {
    const EngineRun *run = play(CUBE_HARBOUR, 40, "3 = teleport 16384 1064 1024 2048;input up 35");
    assert_int_equal(Engine_Number(run, "scene.cube"), CUBE_OPEN_SEA);
    assert_int_equal(Engine_Number(run, "scene.island"), 3);
}

TEST(the_inns_door_leads_out_into_a_camera_zone) {
    static const char *const GO_IN = "3 = teleport 8192 1024 15360 0;input up 25\n";
    assert_int_equal(Engine_Number(play(CUBE_HARBOUR, 40, GO_IN), "scene.cube"), CUBE_INN);
    const EngineRun *run =
        play(CUBE_HARBOUR, 140, Scratch_Keep(Memory_Format("%s40 = input down 95", GO_IN)));
    assert_int_equal(Engine_Number(run, "scene.cube"), CUBE_HARBOUR);
    assert_int_equal(Engine_Number(run, "camera.zone"), 1);
}

TEST(he_falls_off_the_pier_and_drowns) {
    const EngineRun *run = play(CUBE_HARBOUR, 50, "3 = teleport 16384 1064 768 1024;input up 40");
    assert_true(hero(run, "y") < 0);
    assert_true(hero(run, "life") <= 0);
}

TEST(the_jetpack_rises_over_lava) {
    const EngineRun *run = play(CUBE_LAVA, 150, "3 = teleport 12288 1024 10240 0;behaviour 8;input up 150");
    assert_int_equal(hero(run, "life"), FULL_LIFE);
    assert_true(hero(run, "z") > 11264);
    assert_true(hero(run, "y") > WORLD_LEVEL + 500);
}

TEST(the_holomap_shows_the_islands_chart) {
    static const CineRect lava = {470, 320, 60, 30}, gallery = {330, 320, 60, 30};
    const EngineRun *run =
        watch(CUBE_GALLERY, 12, "10", "10 = press h\n10+5 = press enter\n10+20 = press esc");
    bool shown = false;
    for (int32_t frame = Engine_FrameNumber(run, 10); frame < Engine_FrameNumber(run, 11); frame += 8) {
        const CinePicture picture = Engine_Pixels(run, frame);
        shown = shown || (count(picture, lava, is_red) > 1200 && count(picture, gallery, is_red) < 100);
    }
    assert_true(shown);
}

TEST(the_rain_falls_only_on_the_first_island) {
    static const char *const ROUTE = "ticks = 40\nrain = %s\n[script]\n0 = cam_follow 1\n25 = cube 10\n";
    const EngineRun *wet = Engine_Run(STOCK, ROUTE, "yes"), *dry = Engine_Run(STOCK, ROUTE, "no");
    assert_true(Engine_Frame(wet, 20)->hash != Engine_Frame(dry, 20)->hash);
    assert_true(Engine_Frame(wet, 35)->hash == Engine_Frame(dry, 35)->hash);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(figures_items_and_decor_have_pages_of_their_own),
        cmocka_unit_test(dithered_ground_is_grainy_and_gouraud_ground_is_not),
        cmocka_unit_test(actors_are_drawn_with_the_depth_buffer_and_into_the_background),
        cmocka_unit_test(a_variable_takes_one_piece_of_decor_away_and_brings_another),
        cmocka_unit_test(he_walks_into_every_neighbour),
        cmocka_unit_test(forbidden_slopes_stop_him_and_he_slides_down_them),
        cmocka_unit_test(the_cone_cannot_be_climbed_from_any_side),
        cmocka_unit_test(lightning_whitens_the_picture),
        cmocka_unit_test(decor_carries_him_over_the_dip_and_the_sea),
        cmocka_unit_test(the_quarry_is_dry_below_the_sea),
        cmocka_unit_test(the_camera_zones_at_the_inn_are_half_a_turn_apart),
        cmocka_unit_test(lava_gas_and_deep_water_kill_him_on_foot),
        cmocka_unit_test(the_protopack_carries_him_over_lava_until_he_stops),
        cmocka_unit_test(belts_move_him_wires_hurt_and_the_ford_is_deep),
        cmocka_unit_test(the_buggy_drives_and_stays_where_he_leaves_it),
        cmocka_unit_test(the_crowd_fills_the_engines_tables),
        cmocka_unit_test(beyond_the_pier_is_the_open_sea),
        cmocka_unit_test(the_inns_door_leads_out_into_a_camera_zone),
        cmocka_unit_test(he_falls_off_the_pier_and_drowns),
        cmocka_unit_test(the_jetpack_rises_over_lava),
        cmocka_unit_test(the_holomap_shows_the_islands_chart),
        cmocka_unit_test(the_rain_falls_only_on_the_first_island),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
