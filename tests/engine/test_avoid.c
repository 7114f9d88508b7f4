/* cam_avoid, cam_level and outlines, in the frames that the engine presents. */
#include "CINE/fixed.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/run.h"
#include "support/test.h"

#include <stdlib.h>

static const CineRect SCREEN = {0, 0, 640, 480}, MIDDLE = {270, 170, 100, 170},
                      SECOND_MIDDLE = {430, 170, 100, 170};

#define BEHIND_BARN AT_START "0 = cube 1\n5 = teleport 10240 1024 13200 0\n"

static int32_t count_pixels(const EngineRun *run, int32_t tick, CineRect part, bool (*fits)(int, int, int)) {
    int32_t count = 0;
    const CinePicture picture = Engine_Pixels(run, Engine_FrameNumber(run, tick));
    for (int32_t y = part.y; y < part.y + part.h; y++)
        for (int32_t x = part.x; x < part.x + part.w; x++) {
            const uint32_t pixel = picture.pixels[y * picture.stride + x];
            count += fits((int)(pixel >> 16 & 0xFF), (int)(pixel >> 8 & 0xFF), (int)(pixel & 0xFF));
        }
    return count;
}

static bool is_straw_hat(int red, int green, int blue) {
    return red > 200 && green > 170 && blue < 130;
}

static bool is_white(int red, int green, int blue) {
    return red > 235 && green > 235 && blue > 235;
}

TEST(the_barn_hides_the_hero_from_the_free_camera_unless_it_avoids) {
    const EngineRun *plain = Engine_Run(PATCHED, "ticks = 81\nkeep = 80\n" BEHIND_BARN "0 = cam_free 1\n");
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 81\nkeep = 80\n" BEHIND_BARN "0 = cam_free 1; cam_avoid 1\n");
    assert_int_equal(count_pixels(plain, 80, MIDDLE, is_straw_hat), 0);
    assert_true(count_pixels(run, 80, MIDDLE, is_straw_hat) > 100);
    assert_string_equal(Engine_State(run), Engine_State(plain));
}

TEST(the_second_half_of_a_voronoi_split_rises_over_it) {
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 100\n" BEHIND_BARN "0 = cam_free 1; cam_blend_trace 1\n"
                            "20 = player add; split voronoi\n24 = teleport 24000 1024 13200\n");
    assert_contains(run->log, "tick 24 view 2 player 2: outlined");
    assert_contains(run->log, " view 2 player 2: seen");
}

TEST(it_never_hides_an_extra_player) {
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 31\nkeep = 20, 30\n" BEHIND_BARN "20 = player add; split grid 2 1\n");
    assert_true(count_pixels(run, 20, SECOND_MIDDLE, is_straw_hat) > 50);
    assert_true(count_pixels(run, 30, SECOND_MIDDLE, is_straw_hat) > 50);
}

TEST(the_picture_keeps_the_players_angle_when_the_game_recentres_on_him) {
    static const char ROUTE[] = "ticks = 330\n" SMALL ORBIT_BEHIND_BARN "120 = input down 150\n";
    const EngineRun *stock = Engine_Run(STOCK, "%s", ROUTE),
                    *run = Engine_Run(PATCHED, "%s0 = cam_avoid 1\n", ROUTE);
    assert_string_equal(Engine_State(run), Engine_State(stock));
    assert_int_equal(run->index.end.draws, stock->index.end.draws);
    assert_string_equal(Engine_Reasons(run, 12), "");
    const IndexFrame *last = Engine_Frame(run, 329);
    assert_true(abs(Angle_Arc(last->controller.beta, last->shown.beta)) > 1024);
    for (int32_t tick = 13; tick < 330; tick++)
        assert_true(Angle_Arc(Engine_Frame(run, tick - 1)->shown.beta, Engine_Frame(run, tick)->shown.beta) >=
                    0);
}

TEST(it_comes_down_in_the_open_where_the_game_stays_top_down) {
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 260\n" SMALL NORTH_AT(
                                10240, 12900, 0) "0 = cam_avoid 1\n12 = teleport 16384 1024 12900 0\n");
    assert_true(Engine_Frame(run, 11)->shown.alpha > 600);
    assert_true(Engine_Frame(run, 259)->controller.alpha > 600);
    assert_int_equal(Engine_Frame(run, 259)->shown.alpha, 300);
}

TEST(a_tilt_shows_whole_although_it_hides_him) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 160\n" SMALL BEHIND_BARN
                                               "0 = cam_free 1; cam_avoid 1\n130 = camnudge 0 -5 25\n");
    assert_int_equal(Engine_Frame(run, 159)->controller.alpha - Engine_Frame(run, 129)->controller.alpha,
                     -125);
    assert_int_equal(Engine_Frame(run, 159)->shown.alpha - Engine_Frame(run, 129)->shown.alpha, -125);
}

TEST(in_the_open_the_picture_is_the_games) {
    const CineRect below_the_pond = {0, 220, 640, 260}; /* whose water our views animate by themselves */
    const EnginePair pair =
        Engine_RunBoth("ticks = 50\nkeep = 49\n" AT_START "0 = cam_avoid 1\n12 = input up 30\n");
    assert_true(
        CamPose_Equal(Engine_Frame(pair.patched, 49)->shown, Engine_Frame(pair.patched, 49)->controller));
    assert_int_equal(Engine_CountUnlike(pair.stock, pair.patched, 49, below_the_pond), 0);
}

TEST(indoors_his_outline_shows_through_a_post) {
    const EnginePair pair = Engine_RunBoth("ticks = 146\nkeep = 100, 145\n[script]\n0 = cube 2; cam_avoid 1\n"
                                           "3 = teleport 15872 256 12000 3072\n25 = input up 145\n");
    assert_int_equal(Engine_CountUnlike(pair.stock, pair.patched, 100, SCREEN), 0);
    assert_true(count_pixels(pair.patched, 145, SCREEN, is_white) >
                count_pixels(pair.stock, 145, SCREEN, is_white) + 100);
    assert_string_equal(Engine_State(pair.patched), Engine_State(pair.stock));
}

TEST(a_stock_recording_in_rain_replays_with_it_on) {
    const EngineRun *recorded = Engine_Run(STOCK, "record = yes\nrain = yes\nticks = 80\n" ORBIT_BEHIND_BARN);
    assert_replayed(recorded, Engine_Run(PATCHED, "rain = yes\nreplay = %s\n[cfg]\nFollowCamAvoid = 1\n",
                                         Engine_Path(recorded, "recording.rec")));
}

static const EngineRun *play_shot(const char *acts, int level) {
    return Engine_Run(
        PATCHED, "ticks = 40\n" SMALL "mod = %s\n" AT_START "0 = cam_level %d\n" PLAY_AT_12,
        Mod_Make("[timeline]\n0 = camera modify to=16384,1900,8192 alpha=200 beta=900 distance=6000 %s\n"
                 "9 = game wait\n",
                 acts),
        level);
}

TEST(cam_level_takes_out_roll_and_shake) {
    static const char WILD[] = "gamma=200\n0 = camera shake amount=300 for=2";
    const EngineRun *calm = play_shot("", 0);
    assert_same_frames(play_shot(WILD, 1), calm);
    assert_int_not_equal(Engine_Frame(play_shot(WILD, 0), 30)->hash, Engine_Frame(calm, 30)->hash);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_barn_hides_the_hero_from_the_free_camera_unless_it_avoids),
        cmocka_unit_test(the_second_half_of_a_voronoi_split_rises_over_it),
        cmocka_unit_test(it_never_hides_an_extra_player),
        cmocka_unit_test(the_picture_keeps_the_players_angle_when_the_game_recentres_on_him),
        cmocka_unit_test(it_comes_down_in_the_open_where_the_game_stays_top_down),
        cmocka_unit_test(a_tilt_shows_whole_although_it_hides_him),
        cmocka_unit_test(in_the_open_the_picture_is_the_games),
        cmocka_unit_test(indoors_his_outline_shows_through_a_post),
        cmocka_unit_test(a_stock_recording_in_rain_replays_with_it_on),
        cmocka_unit_test(cam_level_takes_out_roll_and_shake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
