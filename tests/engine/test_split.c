/* Split screen in the real engine: whole pictures, within their edges, that leave the game alone. */
#include "support/engine.h"
#include "support/places.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#define AT_FAIR NORTH_AT(20480, 4000, 0)
#define WHOLE ((CineRect){0, 0, 640, 480})
/* The views of `split grid 2 1` at 640 x 480. */
#define LEFT ((CineRect){10, 10, 305, 460})
#define RIGHT ((CineRect){325, 10, 305, 460})

static int32_t black_in(const EngineRun *run, int32_t tick, CineRect part) {
    return Engine_CountColour(run, tick, part, 0);
}

static void assert_two_views(const EngineRun *run, int32_t tick) {
    assert_int_equal(black_in(run, tick, WHOLE) - black_in(run, tick, LEFT) - black_in(run, tick, RIGHT),
                     640 * 480 - 2 * 305 * 460);
    assert_true(black_in(run, tick, RIGHT) < 305 * 460 / 2);
}

static void assert_one_view(const EngineRun *run, int32_t tick) {
    assert_true(black_in(run, tick, (CineRect){315, 100, 10, 100}) < 100);
}

TEST(the_layouts_have_the_stated_rectangles_and_nothing_spills) {
    static const struct {
        const char *layout;
        CineRect views[4];
    } LAYOUTS[] = {
        {"grid 2 2", {{10, 10, 625, 345}, {645, 10, 625, 345}, {10, 365, 625, 345}, {645, 365, 625, 345}}},
        {"horizontal 2 2 1", {{10, 10, 625, 345}, {645, 10, 625, 345}, {10, 365, 1260, 345}}},
        {"vertical 2 2 1", {{10, 10, 625, 345}, {10, 365, 625, 345}, {645, 10, 625, 700}}},
    };
    for (size_t i = 0; i < sizeof LAYOUTS / sizeof *LAYOUTS; i++) {
        const EngineRun *run = Engine_Run(PATCHED,
                                          "ticks = 40\nkeep = 39\nsize = 1280x720\nrain = yes\n" AT_FAIR
                                          "8 = split grid 4 4\n12 = split %s; split follow 2 6\n",
                                          LAYOUTS[i].layout);
        int32_t margins = 1280 * 720, black = black_in(run, 39, (CineRect){0, 0, 1280, 720});
        for (const CineRect *view = LAYOUTS[i].views; view < LAYOUTS[i].views + 4 && view->w; view++) {
            assert_true(black_in(run, 39, *view) < view->w * view->h / 100);
            margins -= view->w * view->h;
            black -= black_in(run, 39, *view);
        }
        assert_int_equal(black, margins);
    }
}

TEST(a_view_shows_an_actor_whom_the_game_does_not_draw) {
    const char *const route =
        "ticks = 30\nkeep = 29\n" SOUTH_AT(16384, 4000, 2048) "12 = split grid 2 1; split follow 2 2\n%s";
    const EngineRun *with = Engine_Run(PATCHED, route, "");
    const EngineRun *turned = Engine_Run(PATCHED, route, "20 = split follow 2 4\n");
    assert_two_views(with, 29);
    assert_int_equal(Engine_CountUnlike(with, turned, 29, LEFT), 0);
    assert_true(Engine_CountUnlike(with, turned, 29, RIGHT) > 305 * 460 / 2);
}

static bool is_dark(uint32_t pixel) {
    return (pixel & 0xE0E0E0) == 0;
}

/* The foot of the 2 is a dark run of three dots, between two dots of the tag's colour. */
static bool has_stroke(CinePicture picture, int32_t dot) {
    for (int32_t y = 0; y < picture.h; y++) {
        const uint32_t *row = picture.pixels + (ptrdiff_t)y * picture.stride;
        for (int32_t x = 2 * dot, run = 0; x < picture.w; run = is_dark(row[x]) ? run + 1 : 0, x++)
            if (!is_dark(row[x]) && run == 3 * dot && row[x] == row[x - run - 1])
                return true;
    }
    return false;
}

TEST(a_tag_grows_with_the_screen_also_in_a_small_view) {
    const char *const route =
        "ticks = 14\nkeep = 13\nsize = %s\n" AT_START "8 = player add; split grid 2 2\n";
    const EngineRun *small = Engine_Run(PATCHED, route, "640x480");
    const EngineRun *large = Engine_Run(PATCHED, route, "1920x1080");
    assert_true(has_stroke(Engine_Pixels(small, Engine_FrameNumber(small, 13)), 2));
    assert_false(has_stroke(Engine_Pixels(small, Engine_FrameNumber(small, 13)), 5));
    assert_true(has_stroke(Engine_Pixels(large, Engine_FrameNumber(large, 13)), 5));
}

TEST(every_view_has_its_own_rain) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 30\nkeep = 28-29\nrain = yes\n" AT_START
                                               "12 = split grid 2 1; split follow 2 2\n");
    const CinePicture before = Engine_Pixels(run, Engine_FrameNumber(run, 28)),
                      after = Engine_Pixels(run, Engine_FrameNumber(run, 29));
    int32_t changed[2] = {0, 0};
    for (int32_t i = 0; i < 640 * 480; i++)
        changed[i % 640 >= 320] += before.pixels[i] != after.pixels[i];
    assert_true(changed[0] > 200 && changed[1] > 200);
}

TEST(indoors_too_with_a_margin_that_stands_out_from_the_black) {
    const EnginePair pair =
        Engine_RunBoth("ticks = 60\nkeep = 39\n" AT_START
                       "0 = cube 2\n12 = split grid 2 1; split follow 2 2\n40 = split off\n");
    const uint32_t margin = Engine_Pixel(pair.patched, 39, 0, 0);
    assert_in_range(margin >> 8 & 0xFF, 0x40, 0x90);
    assert_int_equal(Engine_CountColour(pair.patched, 39, WHOLE, margin) -
                         Engine_CountColour(pair.patched, 39, LEFT, margin) -
                         Engine_CountColour(pair.patched, 39, RIGHT, margin),
                     640 * 480 - 2 * 305 * 460);
    assert_true(black_in(pair.patched, 39, RIGHT) < 305 * 460 / 2);
    assert_same_from(pair.stock, pair.patched, 40);
}

TEST(after_split_off_the_frames_are_stocks_also_in_rain_and_at_another_size) {
    const EnginePair pair =
        Engine_RunBoth("ticks = 70\nrain = yes\n" AT_FAIR
                       "0 = cam_blend 0\n12 = split grid 3 2; input up 25\n50 = split off\n");
    assert_same_from(pair.stock, pair.patched, 50);
    assert_string_equal(Engine_State(pair.stock), Engine_State(pair.patched));

    const char *const route = "ticks = 40\nkeep = 39\n%s" AT_START "12 = split grid 2 1\n%s";
    const EngineRun *resized =
        Engine_Run(PATCHED, route, "size = 800x600\n", "20 = resolution 640x480\n20+8 = press y\n");
    assert_two_views(resized, 39);
}

/* A shadow falls on decor that the game's last landscape listed as in sight, and the other view sees none of
 * it. */
TEST(the_game_keeps_its_own_list_of_decor_in_sight) {
    const EnginePair pair = Engine_RunBoth(
        "ticks = 70\n[script]\n0 = cube 1\n3 = teleport 10240 5300 10752 0\n40 = " CENTER_CAMERA "\n"
        "50 = split grid 2 1; split follow 2 6\n60 = split off\n");
    assert_true(Engine_Actor(pair.stock, 0, "y") > 2000);
    assert_same_from(pair.stock, pair.patched, 60);
}

TEST(a_stock_recording_replays_under_every_layout) {
    static const char *const LAYOUTS[] = {"grid 2 1", "grid 4 4", "horizontal 2 2 1", "vertical 3 2 1",
                                          "voronoi; split follow 2 7"};
    for (int rain = 0; rain <= 1; rain++) {
        const EngineRun *recorded = Engine_Run(
            STOCK, "ticks = 110\nrecord = yes\nsize = 320x240\nrain = %d\n" AT_FAIR "12 = input up 70\n",
            rain);
        for (size_t i = 0; i < sizeof LAYOUTS / sizeof *LAYOUTS; i++) {
            const EngineRun *replayed = Engine_Run(
                PATCHED,
                "size = 320x240\nrain = %d\nreplay = %s\n[script]\n10 = split follow 3 7; split %s\n", rain,
                Engine_Path(recorded, "recording.rec"), LAYOUTS[i]);
            assert_replayed(recorded, replayed);
            assert_int_not_equal(Engine_Frame(recorded, 100)->hash, Engine_Frame(replayed, 100)->hash);
        }
    }
}

TEST(a_cutscene_goes_to_one_view_until_its_bars_have_gone) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 250\nkeep = 14, 100, 199, 249\n" BEFORE_CUTSCENE
                                               "12 = split grid 2 1; input up 30\n");
    assert_two_views(run, 14);
    assert_one_view(run, 100);
    assert_one_view(run, 199);
    assert_two_views(run, 249);
}

TEST(a_dialogue_has_the_whole_screen) {
    const EnginePair pair = Engine_RunBoth("ticks = 45\nkeep = 44\n" SOUTH_AT(
        13900, 6656, 3072) "12 = split grid 2 1\n20 = press w\n20+60 = press esc\n");
    const int32_t speaking = Engine_FrameNumber(pair.patched, 20) + 25;
    assert_int_equal(pair.patched->index.frames[speaking].tick, 20);
    assert_int_equal(pair.patched->index.frames[speaking].hash, pair.stock->index.frames[speaking].hash);
    assert_two_views(pair.patched, 44);
}

/* The crowd leaves two places among the actors. */
TEST(the_view_of_a_player_for_whom_there_is_no_room_follows_the_hero) {
    const char *const route =
        "ticks = 20\nkeep = 19\n" AT_START "0 = player add; player add; player add%s\n5 = cube 15\n";
    const EngineRun *waiting = Engine_Run(PATCHED, route, "; split grid 2 2");
    const EngineRun *following = Engine_Run(PATCHED, route, "; split grid 2 2; split follow 4 hero");
    assert_contains(waiting->log, "player 4 waits");
    assert_int_equal(Engine_CountUnlike(waiting, following, 19, WHOLE), 0);
}

TEST(the_layout_and_the_margin_are_kept_for_the_next_second_player) {
    const char *cfg = Engine_Path(
        Engine_Run(PATCHED, "ticks = 3\n[script]\n1 = split grid 1 2; split margin 4\n"), "user/lba2.cfg");
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 5\ncfg = %s\n[script]\n1 = split\n3 = player add; split\n", cfg);
    assert_contains(run->log, "view 1: 0 0 640 480");
    assert_contains(run->log, "view 2: 4 242 632 234");
}

TEST(voronoi_divides_and_merges_without_a_jump) {
    const EngineRun *run = Engine_Run(
        PATCHED, "ticks = 640\nkeep = 20, 290, 639\nsize = 320x240\n" SOUTH_AT(
                     17000, 2600, 0) "8 = player add; split voronoi\n12 = player input 2 up+run 270\n"
                                     "290 = player input 2 left 96\n390 = player input 2 up+run 240\n");
    const CineRect all = {0, 0, 320, 240};
    assert_true(black_in(run, 20, all) < 100);
    assert_true(black_in(run, 290, all) > 1000);
    assert_true(black_in(run, 639, all) < 100);
    assert_true(Engine_PeakChange(run, 12, 639) < 4000);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_layouts_have_the_stated_rectangles_and_nothing_spills),
        cmocka_unit_test(a_view_shows_an_actor_whom_the_game_does_not_draw),
        cmocka_unit_test(a_tag_grows_with_the_screen_also_in_a_small_view),
        cmocka_unit_test(every_view_has_its_own_rain),
        cmocka_unit_test(indoors_too_with_a_margin_that_stands_out_from_the_black),
        cmocka_unit_test(after_split_off_the_frames_are_stocks_also_in_rain_and_at_another_size),
        cmocka_unit_test(the_game_keeps_its_own_list_of_decor_in_sight),
        cmocka_unit_test(a_stock_recording_replays_under_every_layout),
        cmocka_unit_test(a_cutscene_goes_to_one_view_until_its_bars_have_gone),
        cmocka_unit_test(a_dialogue_has_the_whole_screen),
        cmocka_unit_test(the_view_of_a_player_for_whom_there_is_no_room_follows_the_hero),
        cmocka_unit_test(the_layout_and_the_margin_are_kept_for_the_next_second_player),
        cmocka_unit_test(voronoi_divides_and_merges_without_a_jump),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
