/* Timelines among lifts, vehicles and bridges, in the real engine. docs/island-rooms.md and
 * docs/outer-island.md have the places. */
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/test.h"

#include <stdlib.h>

#define HERO "[actor hero]\nslot = 0\n"
#define IN(cube) SMALL AT_START "0 = cube " #cube "\n"
#define AT(cube, x, y, z, heading) IN(cube) "3 = teleport " #x " " #y " " #z " " #heading "\n"
#define PLAY_AT(tick) #tick " = cine play scene\n"

/* The wagon is under way from tick 100, and the buggy from tick 20. */
#define ON_WAGON AT(4, 24064, 256, 16896, 3072) "5 = input up 88\n100 = input action 1\n"
#define IN_BUGGY IN(14) "10 = input search 2\n20 = input up 400\n"

enum {
    FERRY = 2,
    FERRYMAN,
    LIFT,
    LIFTMAN,
    DOOR,
    WAGON = 2,
    DREAMER = 5,
    DANCER = 9,
    DECK = 1065
};

static const EngineRun *play(int32_t ticks, const char *script, const char *scene) {
    return Engine_Run(PATCHED, "ticks = %d\nmod = %s\n%s", ticks, Mod_Make("%s", scene), script);
}

static const EngineRun *load(int32_t ticks, const EngineRun *saved) {
    return Engine_Run(STOCK, "ticks = %d\n" SMALL "load = %s\n", ticks,
                      Engine_Path(saved, "user/save/bugs/here.lba"));
}

static CinePoint point_of(const EngineRun *run, int32_t slot) {
    return (CinePoint){Engine_Actor(run, slot, "x"), Engine_Actor(run, slot, "y"),
                       Engine_Actor(run, slot, "z")};
}

static int32_t gone(const EngineRun *before, const EngineRun *after, int32_t slot) {
    return CinePoint_Distance(point_of(before, slot), point_of(after, slot));
}

/* ---- Being let go ---- */

/* The scene lasts 60 ticks. Returns how far the actor goes in the 10 after it, which a save holds too. */
static int32_t goes_on_by(const char *script, int32_t start, int32_t slot) {
    const char *mod = Mod_Make("[actor it]\nslot = %d\n[timeline]\n0 = it enable\n0.96 = it enable\n", slot);
    const char *const route = "ticks = %d\nmod = %s\n%s%d = cine play scene\n%d = savebug here\n";
    const EngineRun *held = Engine_Run(PATCHED, route, start + 55, mod, script, start, start + 50),
                    *after = Engine_Run(PATCHED, route, start + 70, mod, script, start, start + 50);
    assert_in_range(gone(held, load(10, held), slot), 0, gone(held, after, slot) + 100);
    return gone(held, after, slot);
}

TEST(what_was_moving_goes_on_at_its_own_pace_when_it_is_let_go) {
    assert_in_range(goes_on_by(IN(3), 120, LIFT), 130, 190);
    assert_in_range(goes_on_by(IN(3), 120, FERRY), 200, 290);
    assert_in_range(goes_on_by(AT(3, 7000, 512, 16896, 3072), 15, DOOR), 130, 190);
    assert_in_range(goes_on_by(ON_WAGON, 130, WAGON), 650, 950);
    assert_in_range(goes_on_by(IN(7), 20, DANCER), 20, 300);
    assert_in_range(goes_on_by(IN_BUGGY, 80, 0), 10, 100);
}

TEST(a_moved_wagon_rolls_on_and_a_moved_dancer_circles_on_from_there) {
    const char *shunt = "[actor it]\nslot = 2\n[timeline]\n0 = it move to=0,0,600 ref=local for=0.1\n";
    const char *lead = "[actor it]\nslot = 9\n[timeline]\n0 = it move to=900,0,0 ref=local for=0.1\n";
    assert_in_range(
        gone(play(125, ON_WAGON PLAY_AT(110), shunt), play(135, ON_WAGON PLAY_AT(110), shunt), WAGON), 650,
        950);
    assert_in_range(gone(play(25, IN(7) PLAY_AT(20), lead), play(30, IN(7) PLAY_AT(20), lead), DANCER), 0,
                    300);
}

TEST(one_who_was_turning_finishes_his_turn_and_his_track_goes_on) {
    const char *scene = "[actor it]\nslot = 5\n[timeline]\n0 = it enable\n0.1 = it enable\n";
    assert_int_not_equal(Engine_Actor(play(40, IN(1) PLAY_AT(12), scene), DREAMER, "beta"),
                         Engine_Actor(play(60, IN(1) PLAY_AT(12), scene), DREAMER, "beta"));
}

TEST(a_driven_sprite_goes_on_changing_its_picture) {
    const EngineRun *run = Engine_Run(
        PATCHED, "ticks = 60\nmod = %s\n" IN(3) PLAY_AT(12),
        Mod_Make("[cutscene]\ncontrols = yes\n[actor it]\nslot = 7\nbeta = 0\n[timeline]\n9 = game wait\n"));
    assert_same_frames(Engine_Run(STOCK, "ticks = 60\n" IN(3)), run);
}

/* ---- Riders and carriers ---- */

TEST(a_driven_lift_takes_its_rider_along_watched_skipped_or_saved) {
    const char *scene =
        "[actor lift]\nslot = 4\n[timeline]\n0 = lift move to=-600,1500,300 ref=local for=0.5\n";
    const EngineRun *before = play(11, IN(3), scene),
                    *skipped = play(20, IN(3) PLAY_AT(12) "15 = cine skip\n", scene),
                    *saved = play(20, IN(3) PLAY_AT(12) "15 = savebug here\n", scene);
    const CinePoint from = point_of(before, LIFTMAN), wanted = {from.x - 600, from.y + 1500, from.z + 300};
    assert_int_equal(CinePoint_Distance(point_of(play(50, IN(3) PLAY_AT(12), scene), LIFTMAN), wanted), 0);
    assert_int_equal(CinePoint_Distance(point_of(skipped, LIFTMAN), wanted), 0);
    assert_int_equal(CinePoint_Distance(point_of(load(3, saved), LIFTMAN), wanted), 0);
    assert_in_range(gone(before, saved, LIFTMAN), 300, 600);
}

TEST(so_it_does_an_extra_player) {
    const EngineRun *run =
        play(60, AT(3, 8448, 633, 17500, 3072) "8 = player add\n11 = player\n" PLAY_AT(12) "59 = player\n",
             "[cutscene]\ncontrols = yes\n[actor lift]\nslot = 4\n[timeline]\n0 = lift move to=0,1500,0 "
             "ref=local for=0.5\n");
    assert_in_range(Engine_Player(run, 1).y, 2132, 2133);
    assert_in_range(Engine_Player(run, 2).y, 2132, 2133);
}

TEST(a_wagon_waits_for_a_hero_whom_a_scene_takes) {
    const char *scene = HERO "[timeline]\n0 = hero action anim=0\n0.96 = hero enable\n";
    const EngineRun *taken = play(131, ON_WAGON PLAY_AT(130), scene),
                    *after = play(260, ON_WAGON PLAY_AT(130), scene);
    assert_int_equal(gone(taken, play(185, ON_WAGON PLAY_AT(130), scene), WAGON), 0);
    assert_true(gone(taken, after, WAGON) > 1000);
    assert_in_range(CinePoint_Distance(point_of(after, 0), point_of(after, WAGON)), 0, 900);
}

/* ---- Triggers ---- */

#define ON_SIGNAL "[trigger]\nvar = 210\nvalue = 1\n"
#define SETS_VARS "[timeline]\n0 = game set var=211 value=1\n0.5 = game set var=212 value=1\n"
#define SIGNAL(from, to) #from " = vargame 210 1\n" #to " = vargame 210 0\n"

/* `way_out` frees him, and may be "". */
static void assert_waits(const char *script, int32_t busy_tick, const char *way_out, int32_t free_tick) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = %d\nmod = %s\n%s%s", free_tick,
                                      Mod_Make(ON_SIGNAL SETS_VARS), script, way_out);
    assert_int_equal(Engine_Var(play(busy_tick, script, ON_SIGNAL SETS_VARS), 211), 0);
    assert_int_equal(Engine_Var(run, 211), 1);
    assert_true(Engine_Actor(run, 0, "life") > 0);
    assert_int_equal(
        Engine_Var(play(busy_tick, script, "[cutscene]\ncontrols = yes\n" ON_SIGNAL SETS_VARS), 211), 1);
}

TEST(a_trigger_waits_while_the_hero_drives_rides_climbs_flies_or_falls) {
    assert_waits(IN(14) "10 = input search 2\n20 = input up 20\n" SIGNAL(30, 35), 79, "80 = input action 1\n",
                 110);
    assert_waits(ON_WAGON SIGNAL(130, 135), 300, "", 900);
    assert_waits(AT(3, 14150, 2561, 17500, 3072) SIGNAL(110, 115), 224, "225 = input up 40\n", 280);
    assert_waits(AT(3, 16900, 512, 16896, 3072) "5 = input up 130\n" SIGNAL(50, 55), 62, "", 170);
    assert_waits(IN(13) "5 = input up 380\n" SIGNAL(150, 155), 380, "", 410);
    assert_waits(AT(3, 22500, 3000, 16896, 3072) SIGNAL(8, 10), 15, "", 110);
}

TEST(it_waits_through_a_save) {
    const char *mod = Mod_Make(ON_SIGNAL SETS_VARS);
    const EngineRun *saved = Engine_Run(
        PATCHED, "ticks = 50\nmod = %s\n" IN(14) "10 = input search 2\n" SIGNAL(30, 35) "45 = savebug here\n",
        mod);
    const char *const route = "ticks = 50\nmod = %s\n" SMALL "load = %s\n[script]\n%s";
    const char *save = Engine_Path(saved, "user/save/bugs/here.lba");
    assert_int_equal(Engine_Var(Engine_Run(PATCHED, route, mod, save, "20 = cam_follow 1\n"), 211), 0);
    assert_int_equal(Engine_Var(Engine_Run(PATCHED, route, mod, save, "20 = input action 1\n"), 211), 1);
}

/* ---- Heights ---- */

static int32_t height_after(const char *script, const char *acts) {
    const char *mod = Mod_Make(HERO "[timeline]\n%s9 = game wait\n", acts);
    const char *const route = "ticks = 36\nmod = %s\n%s" PLAY_AT(12) "%s";
    const EngineRun *saved = Engine_Run(PATCHED, route, mod, script, "14 = savebug here\n");
    const int32_t y = Engine_Actor(saved, 0, "y");
    assert_int_equal(
        Engine_Actor(Engine_Run(PATCHED, route, mod, script, "34 = cine seek 0; cine seek 5\n"), 0, "y"), y);
    return y;
}

#define BY_BRIDGE AT(12, 16384, 1024, 13312, 0)

TEST(an_actor_walks_on_a_bridge_and_a_pier_and_not_from_beneath) {
    assert_int_equal(height_after(BY_BRIDGE, "0 = hero move to=16384,0,16384 for=0.3\n"), DECK);
    assert_int_equal(height_after(BY_BRIDGE, "0 = hero modify pos=16384,0,16384\n"), DECK);
    assert_int_equal(height_after(BY_BRIDGE, "0 = hero move to=16384,0,700 for=0.3\n"), DECK);
    assert_int_equal(
        height_after(AT(12, 19456, 124, 16384, 3072), "0 = hero move to=16384,0,16384 for=0.3\n"), 124);
    assert_int_equal(
        height_after(AT(12, 16384, 1065, 16384, 0), "0 = hero move to=0,0,4000 ref=local for=0.3\n"), 1024);
}

TEST(a_skip_and_a_save_leave_him_on_the_bridge) {
    const char *scene =
        HERO "[timeline]\n0 = hero move to=16384,0,15000 for=1\n1 = hero move to=16384,0,16384 for=1\n";
    assert_int_equal(Engine_Actor(play(30, BY_BRIDGE PLAY_AT(12) "14 = cine skip\n", scene), 0, "y"), DECK);
    assert_int_equal(
        Engine_Actor(load(15, play(16, BY_BRIDGE PLAY_AT(12) "14 = savebug here\n", scene)), 0, "y"), DECK);
}

TEST(a_mod_that_made_up_for_the_bridge_keeps_its_heights) {
    assert_int_equal(height_after(BY_BRIDGE, "0 = hero move to=16384,1200,16384 for=0.3\n"), 124 + 1200);
}

TEST(he_stays_below_sea_level_in_a_quarry_and_a_ford) {
    assert_int_equal(height_after(BY_BRIDGE, "0 = hero move to=20480,0,28160 for=0.3\n"), -976);
    assert_int_equal(height_after(IN(13), "0 = hero move to=27136,0,26624 for=0.3\n"), -400);
}

TEST(he_does_not_leap_onto_a_gate_a_hut_or_a_tree) {
    assert_int_equal(height_after(SMALL AT_START, "0 = hero move to=20480,0,10240 for=0.3\n"), 1024);
    assert_int_equal(height_after(BY_BRIDGE, "0 = hero modify pos=8192,0,17664\n"), 1024);
    assert_int_equal(height_after(BY_BRIDGE, "0 = hero move to=12288,0,21504 for=0.3\n"), 1024);
}

TEST(the_stage_has_the_engines_heights) {
    const char *mod =
        Mod_Make(HERO "[timeline]\n0 = hero move to=20480,0,10240 for=0.1\n"
                      "0.1 = hero move to=28000,0,3000 for=0.3\n0.4 = hero move to=9000,0,16200 for=0.3\n");
    for (int32_t tick = 18; tick < 56; tick += 5) {
        const char *const route = "ticks = %d\nmod = %s\n" SMALL AT_START PLAY_AT(12) "%d = player\n";
        assert_int_equal(
            CinePoint_Distance(Engine_Player(Engine_Run(STAGE, route, tick + 1, mod, tick), 1),
                               Engine_Player(Engine_Run(PATCHED, route, tick + 1, mod, tick), 1)),
            0);
    }
}

int main(void) {
    Engine_Require();
    /* Left to guess a save's layout, the stock engine takes its own saves of cubes 4 and 14 for an older
     * one. */
    setenv("LBA2_SAVE_LOAD_ABI", "32", 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_was_moving_goes_on_at_its_own_pace_when_it_is_let_go),
        cmocka_unit_test(a_moved_wagon_rolls_on_and_a_moved_dancer_circles_on_from_there),
        cmocka_unit_test(one_who_was_turning_finishes_his_turn_and_his_track_goes_on),
        cmocka_unit_test(a_driven_sprite_goes_on_changing_its_picture),
        cmocka_unit_test(a_driven_lift_takes_its_rider_along_watched_skipped_or_saved),
        cmocka_unit_test(so_it_does_an_extra_player),
        cmocka_unit_test(a_wagon_waits_for_a_hero_whom_a_scene_takes),
        cmocka_unit_test(a_trigger_waits_while_the_hero_drives_rides_climbs_flies_or_falls),
        cmocka_unit_test(it_waits_through_a_save),
        cmocka_unit_test(an_actor_walks_on_a_bridge_and_a_pier_and_not_from_beneath),
        cmocka_unit_test(a_skip_and_a_save_leave_him_on_the_bridge),
        cmocka_unit_test(a_mod_that_made_up_for_the_bridge_keeps_its_heights),
        cmocka_unit_test(he_stays_below_sea_level_in_a_quarry_and_a_ford),
        cmocka_unit_test(he_does_not_leap_onto_a_gate_a_hut_or_a_tree),
        cmocka_unit_test(the_stage_has_the_engines_heights),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
