/* What the game shows over our views, and when it shows anything: menus, dialogue, labels and the pause. */
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/test.h"

#include <stdlib.h>

#define WHOLE ((CineRect){0, 0, 640, 480})

static int32_t count_unlike(CinePicture a, CinePicture b, CineRect part) {
    int32_t count = 0;
    for (int32_t y = part.y; y < part.y + part.h; y++)
        for (int32_t x = part.x; x < part.x + part.w; x++)
            count += a.pixels[y * a.stride + x] != b.pixels[y * b.stride + x] ? 1 : 0;
    return count;
}

static CinePicture frame_in(const EngineRun *run, int32_t tick, int32_t later) {
    const int32_t frame = Engine_FrameNumber(run, tick) + later;
    assert_int_equal(run->index.frames[frame].tick, tick);
    return Engine_Pixels(run, frame);
}

static int32_t unlike_stock(EnginePair pair, int32_t tick, int32_t later, CineRect part) {
    return count_unlike(frame_in(pair.stock, tick, later), frame_in(pair.patched, tick, later), part);
}

/* He walks, so that the game redraws in full. After it has shown the icon of a gift, its partial redraws have
 * an eye that is rounded otherwise. */
TEST(a_whole_view_from_the_games_camera_is_the_games_picture_with_textured_bodies_too) {
    const EnginePair pair =
        Engine_RunBoth("ticks = 20\nkeep = 19\n" AT_START
                       "1 = cube 10; cam_blend 0\n8 = split grid 1 1; split margin 0\n17 = input up 5\n");
    assert_int_equal(Engine_Frame(pair.patched, 19)->shows, SHOWS_VIEWS);
    assert_int_equal(unlike_stock(pair, 19, 0, WHOLE), 0);
}

/* ---- Menus ---- */

/* The highland's hero is textured, and nothing there keeps the game's fill from being skipped. */
#define ON_HIGHLAND "ticks = 26\nkeep = 24\n" AT_START "1 = cube 11\n10 = input up 150\n"

TEST(a_menu_over_a_blend_or_a_split_draws_its_bodies_from_the_figures_page) {
    static const char *const COVERS[] = {QUARTER_TURN, "split grid 2 1"};
    const CineRect first_behaviour = {110, 114, 90, 110}, tunic = {24, 106, 62, 58};
    for (size_t i = 0; i < sizeof COVERS / sizeof *COVERS; i++) {
        const EnginePair behaviours = Engine_RunBoth(ON_HIGHLAND "18 = %s\n24 = press ctrl 12\n", COVERS[i]);
        assert_true(unlike_stock(behaviours, 24, 6, WHOLE) > 10000);
        assert_int_equal(unlike_stock(behaviours, 24, 6, first_behaviour), 0);

        const EnginePair items =
            Engine_RunBoth(ON_HIGHLAND "18 = %s\n24 = press shift\n24+50 = press esc\n", COVERS[i]);
        assert_int_equal(unlike_stock(items, 24, 44, tunic), 0);
    }
}

/* ---- Dialogue ---- */

/* The teller has a big box, a full screen and a small box. Once the split has dissolved, only the actors may
 * differ, by a tick. */
TEST(a_big_box_lies_over_the_games_own_picture_with_its_bubble_at_the_speaker) {
    const EnginePair pair = Engine_RunBoth(
        "ticks = 18\nkeep = 13-17\n[script]\n0 = cube 6\n4 = teleport 15872 256 17100 0\n"
        "8 = player add; split grid 2 1\n14 = input action 1\n14+32 = press esc\n14+40 = press esc\n"
        "14+48 = press esc\n");
    assert_true(unlike_stock(pair, 13, 0, WHOLE) > 100000);
    assert_int_equal(pair.patched->index.count, pair.stock->index.count);
    const CineRect player_2 = {50, 205, 45, 105};
    assert_true(unlike_stock(pair, 14, 24, player_2) > 500);
    for (int32_t later = 24; later < 48; later += 3)
        assert_in_range(unlike_stock(pair, 14, later, WHOLE) - unlike_stock(pair, 14, later, player_2), 0,
                        500);
    assert_true(unlike_stock(pair, 17, 0, WHOLE) > 100000);
}

TEST(a_picture_with_a_text_is_not_replaced_by_the_world) {
    const EnginePair pair = Engine_RunBoth(
        "ticks = 16\n[script]\n0 = cube 6\n4 = teleport 17408 256 17100 0\n"
        "8 = player add; split grid 2 1\n14 = input action 1\n14+60 = press space\n14+200 = press space\n");
    const int32_t first = Engine_FrameNumber(pair.stock, 14), end = Engine_FrameNumber(pair.stock, 15);
    int32_t alike = 0;
    for (int32_t i = first; i < end; i++)
        alike += pair.stock->index.frames[i].hash == pair.patched->index.frames[i].hash ? 1 : 0;
    assert_true(end - first > 150);
    assert_true(alike > end - first - 40); /* the rest fade from the split and to it */
}

/* ---- Labels and the pause ---- */

TEST(the_amount_of_a_bonus_stands_over_the_hero_in_his_own_view) {
    const char *const route =
        "ticks = 130\nkeep = 129\n[script]\n0 = cube 5\n8 = player add; split grid 2 1\n"
        "10 = teleport 23296 256 14200 2048%s\n110 = teleport 23500 256 14250 2048\n";
    const EngineRun *with = Engine_Run(PATCHED, route, "; input action 1");
    const EngineRun *without = Engine_Run(PATCHED, route, "");
    const CineRect over_hero = {140, 150, 44, 44}, where_the_game_saw_it = {160, 290, 60, 50};
    assert_true(Engine_CountUnlike(with, without, 129, over_hero) > 30);
    assert_int_equal(Engine_CountUnlike(with, without, 129, where_the_game_saw_it), 0);
}

/* The console opens in tick 20, and hides the upper half. It takes the keys, so the pause comes as an input.
 * A change of cube closes it. */
TEST(the_console_over_a_pause_wipes_nothing_from_the_views) {
    setenv("LD_PRELOAD", CONSOLE_KEY, 1);
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 24\nkeep = 21-22\n" AT_START "8 = player add; split grid 2 1\n"
                            "22 = input 0x1000 1\n22+20 = cube 0\n22+30 = press x\n");
    unsetenv("LD_PRELOAD");
    const CineRect lower_half = {0, 250, 640, 230}, left_margin = {0, 440, 4, 40};
    assert_true(count_unlike(frame_in(run, 21, 0), frame_in(run, 22, 12), (CineRect){0, 440, 100, 40}) > 200);
    assert_int_equal(count_unlike(frame_in(run, 22, 4), frame_in(run, 22, 12), lower_half), 0);
    assert_int_equal(count_unlike(frame_in(run, 21, 0), frame_in(run, 22, 12), left_margin), 0);
}

/* ---- How many frames ---- */

/* At a short step the world moves only in some ticks, and until then the game's camera may see nobody. */
TEST(while_the_game_has_only_lost_its_hero_we_present_no_more_frames_than_it) {
    static const int STEPS[] = {3, 5, 7};
    int32_t silent_ticks = 0;
    for (size_t i = 0; i < sizeof STEPS / sizeof *STEPS; i++) {
        const EnginePair pair =
            Engine_RunBoth("ticks = 130\nstep = %d\n[script]\n0 = cube 3\n12 = split grid 2 1\n"
                           "40 = teleport 16384 256 16896\n81 = teleport 4096 256 16896\n"
                           "122 = teleport 29696 512 16896\n",
                           STEPS[i]);
        assert_int_equal(pair.patched->index.count, pair.stock->index.count);
        assert_string_equal(Engine_State(pair.patched), Engine_State(pair.stock));
        silent_ticks += 130 - 12 - (pair.stock->index.count - Engine_FrameNumber(pair.stock, 12));
    }
    assert_true(silent_ticks > 0);
}

/* The maze has no other actor, so with the hero hidden the game has nothing to present. */
static const EngineRun *play_in_empty_room(const char *elements, const char *acts, const char *script) {
    const char *mod =
        Mod_Make("[actor hero]\nslot = 0\nactive = no\n%s[timeline]\n%s9 = game wait\n", elements, acts);
    return Engine_Run(
        PATCHED, "ticks = 40\nstep = 7\nmod = %s\n" SMALL "[script]\n0 = cube 8\n8 = cine play scene\n%s",
        mod, script);
}

static int32_t frames_from(const EngineRun *run, int32_t tick) {
    int32_t count = 0;
    for (int32_t i = 0; i < run->index.count; i++)
        count += run->index.frames[i].tick >= tick ? 1 : 0;
    return count;
}

TEST(a_shot_goes_on_while_the_games_camera_sees_nobody) {
    const EngineRun *run = play_in_empty_room("", "0 = camera move to=16000,1024,16896 for=1\n", "");
    assert_int_equal(frames_from(run, 20), 20);
}

TEST(so_does_a_fade_at_each_step_of_the_world) {
    const EngineRun *run = play_in_empty_room("", "0 = screen change_scene effect=fade for=2\n", "");
    assert_true(frames_from(run, 20) >= 20 * 7 / 16);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_whole_view_from_the_games_camera_is_the_games_picture_with_textured_bodies_too),
        cmocka_unit_test(a_menu_over_a_blend_or_a_split_draws_its_bodies_from_the_figures_page),
        cmocka_unit_test(a_big_box_lies_over_the_games_own_picture_with_its_bubble_at_the_speaker),
        cmocka_unit_test(a_picture_with_a_text_is_not_replaced_by_the_world),
        cmocka_unit_test(the_amount_of_a_bonus_stands_over_the_hero_in_his_own_view),
        cmocka_unit_test(the_console_over_a_pause_wipes_nothing_from_the_views),
        cmocka_unit_test(while_the_game_has_only_lost_its_hero_we_present_no_more_frames_than_it),
        cmocka_unit_test(a_shot_goes_on_while_the_games_camera_sees_nobody),
        cmocka_unit_test(so_does_a_fade_at_each_step_of_the_world),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
