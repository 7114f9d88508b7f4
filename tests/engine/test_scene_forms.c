/* The lens, further cameras, fades, costumes and what stands in the world, in the frames of both hosts. */
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/test.h"

#include <stdlib.h>

#define HERO "[actor hero]\nslot = 0\n"
#define GUIDE "[actor guide]\nslot = 2\npos = 17408, 0, 9216\n"
#define MARK(name, file, at) "[image " name "]\npath = " file ".png\nat = " at "\n"
#define HOLD "9 = game wait\n"

typedef struct {
    EngineKind host;
    int32_t w, h;
} Screen;

static const Screen SMALL_ENGINE = {PATCHED, 320, 240};
static const Screen SCREENS[] = {{PATCHED, 640, 480}, {PATCHED, 1280, 720}, {STAGE, 640, 480}};
static const Screen *const SCREENS_END = SCREENS + sizeof SCREENS / sizeof *SCREENS;

/* Keeps the frames before the scene and at the end. */
static const EngineRun *play_in(const Screen *screen, const char *script, int32_t ticks, const char *scene) {
    return Engine_Run(screen->host,
                      "size = %dx%d\nticks = %d\nkeep = 11, %d\nmod = %s\n" AT_START "%s" PLAY_AT_12,
                      screen->w, screen->h, ticks, ticks - 1, Mod_Make("%s", scene), script);
}

static const EngineRun *play(const Screen *screen, int32_t ticks, const char *scene) {
    return play_in(screen, "", ticks, scene);
}

static CinePicture last_frame(const EngineRun *run) {
    return Engine_Pixels(run, Engine_FrameNumber(run, run->index.frames[run->index.count - 1].tick));
}

/* The least rectangle round a colour, from the column `left` on. Its width is 0 if there is none. */
static CineRect find(const EngineRun *run, int32_t left, uint32_t colour) {
    const CinePicture frame = last_frame(run);
    int32_t x0 = frame.w, y0 = frame.h, x1 = 0, y1 = 0;
    for (int32_t y = 0; y < frame.h; y++)
        for (int32_t x = left; x < frame.w; x++)
            if ((frame.pixels[y * frame.stride + x] & 0xFFFFFF) == colour) {
                x0 = x < x0 ? x : x0;
                y0 = y < y0 ? y : y0;
                x1 = x >= x1 ? x + 1 : x1;
                y1 = y + 1;
            }
    return x1 ? (CineRect){x0, y0, x1 - x0, y1 - y0} : (CineRect){0, 0, 0, 0};
}

static void assert_stands_on(CineRect mark, int32_t x, int32_t y) {
    assert_in_range(mark.x + mark.w / 2, x - 2, x + 2);
    assert_in_range(mark.y + mark.h, y - 2, y + 2);
}

/* From 8000 away, a point 1000 aside is 1/8 of the focal length aside: 240 / tan(15deg) / 8 at 480 lines. */
TEST(the_lens_frames_alike_at_any_size_and_what_is_behind_the_eye_is_hidden) {
    for (const Screen *screen = SCREENS; screen < SCREENS_END; screen++) {
        const EngineRun *run =
            play(screen, 14,
                 MARK("aside", "red", "17384, 3000, 9216")
                     MARK("behind", "blue",
                          "16384, 3000, 19000") "[timeline]\n0 = camera modify to=16384,3000,9216 alpha=0 "
                                                "beta=0 distance=8000 fov=30deg\n" HOLD);
        assert_stands_on(find(run, 0, MOD_RED), screen->w / 2 + 112 * screen->h / 480, screen->h / 2);
        assert_int_equal(find(run, 0, MOD_RED).h, 40 * screen->h / 480);
        assert_int_equal(find(run, 0, MOD_BLUE).w, 0);
    }
}

/* The rows that an actor covers: where two runs differ, of which one hides it. */
static CineRect figure_of(const EngineRun *shown, const EngineRun *hidden) {
    const CinePicture a = last_frame(shown), b = last_frame(hidden);
    CineRect top = {0, 0, 0, 0};
    for (int32_t y = 0; y < a.h && !top.w; y++)
        for (int32_t x = 0; x < a.w; x++)
            if (a.pixels[y * a.stride + x] != b.pixels[y * b.stride + x])
                top = (CineRect){top.w ? top.x : x, y, top.w + 1, 1};
    return top;
}

#define CLOSE_UP(fov) \
    "[timeline]\n0 = camera modify to=guide height=0 alpha=0 beta=0 distance=12000 fov=" fov "\n" HOLD

TEST(the_engine_draws_the_world_with_that_lens_and_a_mark_stands_over_the_head) {
    const Screen *screen = SCREENS;
    const CineRect wide = figure_of(play(screen, 14, GUIDE CLOSE_UP("60deg")),
                                    play(screen, 14, GUIDE "active = no\n" CLOSE_UP("60deg")));
    const CineRect narrow = figure_of(play(screen, 14, GUIDE CLOSE_UP("20deg")),
                                      play(screen, 14, GUIDE "active = no\n" CLOSE_UP("20deg")));
    assert_in_range(100 * (240 - narrow.y) / (240 - wide.y), 315, 340); /* tan(30deg) / tan(10deg) is 3.27 */
    const CineRect mark =
        find(play(screen, 14, GUIDE MARK("tag", "red", "guide") CLOSE_UP("20deg")), 0, MOD_RED);
    assert_int_equal(mark.x + mark.w / 2, 320);
    assert_in_range(narrow.y - (mark.y + mark.h), 0, 30);
}

TEST(indoors_a_mark_stands_over_the_head_under_the_games_own_camera) {
    for (const Screen *screen = SCREENS; screen < SCREENS_END; screen++) {
        const char *script = "0 = cube 2\n";
        const CineRect head =
            figure_of(play_in(screen, script, 14, HERO "[timeline]\n0 = hero enable\n" HOLD),
                      play_in(screen, script, 14, HERO "[timeline]\n0 = hero disable\n" HOLD));
        const CineRect mark = find(
            play_in(screen, script, 14, HERO MARK("tag", "red", "hero") "[timeline]\n" HOLD), 0, MOD_RED);
        assert_in_range(mark.x + mark.w / 2, head.x - 4, head.x + head.w + 4);
        assert_in_range(head.y - (mark.y + mark.h), 0, 20);
    }
}

TEST(a_further_camera_has_its_own_view_and_lens) {
    for (const Screen *screen = SCREENS; screen < SCREENS_END; screen++) {
        const EngineRun *run = play(
            screen, 14,
            "[camera side]\n" MARK(
                "aside", "red",
                "17384, 3000, 9216") "[timeline]\n0 = screen split layout=grid columns=2 rows=1 "
                                     "follow=-,side\n0 = camera modify to=17384,3000,9216 alpha=0 beta=0\n"
                                     "0 = side modify to=16384,3000,9216 alpha=0 beta=180deg distance=8000 "
                                     "fov=30deg\n" HOLD);
        const CineRect right = find(run, screen->w / 2, MOD_RED);
        assert_stands_on(right, screen->w * 3 / 4 - 79 * screen->h / 480,
                         screen->h / 2); /* a half's lens is 0.71 as long */
        assert_in_range(find(run, 0, MOD_RED).x + right.w / 2, screen->w / 4 - 2, screen->w / 4 + 2);
    }
}

TEST(a_released_lens_blends_back_and_a_shake_leaves_the_games_picture) {
    const EngineRun *stock = Engine_Run(STOCK, SMALL "ticks = 80\n" AT_START);
    const EngineRun *blends =
        play(&SMALL_ENGINE, 80, "[timeline]\n0 = camera move fov=12deg for=0.3\n0.4 = camera release\n");
    const EngineRun *cuts =
        play(&SMALL_ENGINE, 80, "[timeline]\n0 = camera move fov=12deg for=0.3\n0.4 = camera release cut\n");
    assert_true(2 * Engine_PeakChange(blends, 36, 38) < Engine_PeakChange(cuts, 36, 38));
    assert_same_from(stock, blends, 76);

    const EngineRun *shaken = play(&SMALL_ENGINE, 80, "[timeline]\n0 = camera shake amount=400 for=0.32\n");
    assert_true(Engine_PeakChange(shaken, 13, 25) > 5 * Engine_PeakChange(stock, 13, 25));
    assert_same_from(stock, shaken, 32);
}

TEST(a_fade_dims_the_world_but_not_a_card_and_lifts_after_the_scene) {
    for (const Screen *screen = SCREENS; screen < SCREENS_END; screen++) {
        const EngineRun *run = play(
            screen, 16,
            "[image card]\npath = red.png\npos = 300, 20\n[timeline]\n0 = screen fade to=75 for=0.03\n" HOLD);
        const int32_t x = screen->w / 4, y = screen->h * 7 / 8;
        assert_in_range(Engine_Pixel(run, 11, x, y) >> 8 & 0xFF,
                        4 * (Engine_Pixel(run, 15, x, y) >> 8 & 0xFF) - 4,
                        4 * (Engine_Pixel(run, 15, x, y) >> 8 & 0xFF) + 4);
        assert_int_equal(find(run, 0, MOD_RED).h, 40 * screen->h / 480);
    }
    const EngineRun *left_dark = play(&SMALL_ENGINE, 80, "[timeline]\n0 = screen fade to=100 for=0.4\n");
    assert_true(Engine_PeakChange(left_dark, 36, 79) < 2 * Engine_PeakChange(left_dark, 13, 36));
    assert_same_from(Engine_Run(STOCK, SMALL "ticks = 80\n" AT_START), left_dark, 64);
}

TEST(actors_meet_play_an_action_once_and_keep_a_costume) {
    const char *scene = HERO GUIDE
        "[timeline]\n0 = hero modify pos=14000,0,9216 body=9\n+0 = hero move to=guide stop=1000 for=0.1\n"
        "+0 = guide face actor=hero for=0.05\n+0 = guide action anim=15 loops=0\n+0 = game wait\n";
    const EngineRun *before = play(&SMALL_ENGINE, 14, "[timeline]\n" HOLD),
                    *during = play(&SMALL_ENGINE, 30, scene), *after = play(&SMALL_ENGINE, 110, scene);
    assert_int_equal(Engine_Actor(during, 0, "x"), 16408);
    assert_int_equal(Engine_Actor(during, 2, "beta"), 3072);
    assert_int_not_equal(Engine_Actor(during, 2, "anim"), Engine_Actor(after, 0, "anim"));
    assert_int_equal(Engine_Actor(after, 2, "anim"), Engine_Actor(after, 0, "anim"));
    const EngineRun *skipped =
        play_in(&SMALL_ENGINE, "14 = cine skip\n", 20, HERO "[timeline]\n5 = hero modify body=9\n");
    assert_int_not_equal(Engine_Actor(during, 0, "body"), Engine_Actor(before, 0, "body"));
    assert_int_equal(Engine_Actor(skipped, 0, "body"), Engine_Actor(during, 0, "body"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lens_frames_alike_at_any_size_and_what_is_behind_the_eye_is_hidden),
        cmocka_unit_test(the_engine_draws_the_world_with_that_lens_and_a_mark_stands_over_the_head),
        cmocka_unit_test(indoors_a_mark_stands_over_the_head_under_the_games_own_camera),
        cmocka_unit_test(a_further_camera_has_its_own_view_and_lens),
        cmocka_unit_test(a_released_lens_blends_back_and_a_shake_leaves_the_games_picture),
        cmocka_unit_test(a_fade_dims_the_world_but_not_a_card_and_lifts_after_the_scene),
        cmocka_unit_test(actors_meet_play_an_action_once_and_keep_a_costume),
    };
    Engine_Require();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
