/* An authored shot frames alike at every size, in the engine and on the stage. */
#include "CINE/fixed.h"
#include "support/engine.h"
#include "support/mod.h"
#include "support/places.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

#define CLOSE_SHOT "0 = camera modify to=16384,1900,8192 alpha=60 beta=150deg distance=3000\n"
#define RIDGE                                                                                  \
    "0 = camera modify to=23000,1024,12000 alpha=40 beta=2048 distance=3000\n0 = camera move " \
    "to=23000,1024,24000 for=1\n"

enum {
    COLUMNS = 32,
    ROWS = 24
};

static const EngineRun *play(EngineKind kind, const char *size, int32_t last_tick, const char *acts,
                             const char *lines) {
    return Engine_Run(kind, "ticks = %d\nsize = %s\nkeep = %d\nmod = %s\n" AT_START PLAY_AT_12 "%s",
                      last_tick + 1, size, last_tick,
                      Mod_Make("[actor hero]\nslot = 0\n[timeline]\n%s9 = game wait\n", acts), lines);
}

static CinePicture last_picture(const EngineRun *run) {
    return Engine_Pixels(run, run->index.count - 1);
}

/* Of the middle of the picture that has the shape of 640 x 480. */
static double block_mean(CinePicture picture, int32_t block, int shift) {
    const int32_t side = picture.h / ROWS, left = picture.w / 2 + (block % COLUMNS - COLUMNS / 2) * side;
    double sum = 0;
    for (int32_t y = block / COLUMNS * side; y < (block / COLUMNS + 1) * side; y++)
        for (int32_t x = left; x < left + side; x++)
            sum += picture.pixels[y * picture.stride + x] >> shift & 255;
    return sum / side / side;
}

/* On a scale of 0 to 255. */
static double unlikeness(const EngineRun *a, const EngineRun *b) {
    const CinePicture first = last_picture(a), second = last_picture(b);
    double sum = 0;
    for (int32_t i = 0; i < 3 * COLUMNS * ROWS; i++) {
        const double gap = block_mean(first, i / 3, i % 3 * 8) - block_mean(second, i / 3, i % 3 * 8);
        sum += gap < 0 ? -gap : gap;
    }
    print_message("unlike by %.2f\n", sum / (3 * COLUMNS * ROWS));
    return sum / (3 * COLUMNS * ROWS);
}

TEST(a_shot_frames_at_every_height_as_at_480) {
    for (EngineKind kind = PATCHED; kind <= STAGE; kind++) {
        const EngineRun *usual = play(kind, "640x480", 13, CLOSE_SHOT, "");
        assert_true(unlikeness(usual, play(kind, "320x240", 13, CLOSE_SHOT, "")) < 3);
        assert_true(unlikeness(usual, play(kind, "1920x1080", 13, CLOSE_SHOT, "")) < 3);
    }
}

TEST(so_do_the_views_of_a_timelines_split) {
    const char *acts = CLOSE_SHOT "0 = screen split layout=grid columns=2 rows=1 follow=hero,hero\n";
    const char *lines = "1 = split margin 0\n";
    assert_true(unlikeness(play(PATCHED, "640x480", 13, acts, lines),
                           play(PATCHED, "1280x960", 13, acts, lines)) < 3);
}

/* A move that goes nowhere leaves only the lens to change, on the way in and on the way out. */
TEST(the_lens_never_jumps) {
    static const char *const SIZES[] = {"320x200", "1024x768"};
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        const EngineRun *glides =
            play(PATCHED, SIZES[i], 85, "0 = camera move gamma=0 for=0.5\n0.6 = camera release\n", "");
        const EngineRun *cuts = play(PATCHED, SIZES[i], 12, "0 = camera modify gamma=0\n", "");
        const int32_t cut = Engine_PeakChange(cuts, 12, 12);
        assert_true(cut > 5000);
        assert_in_range(Engine_PeakChange(glides, 12, 85), 1, cut / 3);
        assert_in_range(Engine_PeakChange(glides, 12, 13), 0, cut / 15);
        assert_in_range(Engine_PeakChange(glides, 49, 50), 0, cut / 15);
        assert_in_range(Engine_PeakChange(glides, 80, 85), 0, cut / 100);
    }
}

TEST(follow_aims_at_the_chest) {
    for (EngineKind kind = PATCHED; kind <= STAGE; kind++) {
        const EngineRun *run =
            play(kind, "320x240", 22, CLOSE_SHOT "0 = camera follow actor=hero for=0.1\n", "");
        assert_in_range(Engine_Frame(run, 22)->shown.at.y - 1024, 750, 1100);
    }
}

TEST(a_seek_finds_the_flight_over_the_ridge_where_watching_does) {
    const EngineRun *watched = play(PATCHED, "320x240", 41, RIDGE, "");
    const EngineRun *sought = play(PATCHED, "320x240", 15, RIDGE, "13 = cine pause; cine seek 0.48\n");
    assert_true(CamPose_Equal(Engine_Frame(watched, 41)->shown, Engine_Frame(sought, 15)->shown));
    assert_true(CamPose_Eye(Engine_Frame(watched, 41)->shown).y > 2000);
    assert_int_equal(Engine_CountColour(watched, 41, (CineRect){0, 0, 320, 240}, 0), 0);
}

TEST(the_eye_keeps_above_a_hill_in_the_next_cube) {
    const EngineRun *run =
        play(PATCHED, "320x240", 13, "0 = camera modify to=24064,1024,31488 alpha=60 beta=0 distance=5000\n",
             "1 = cube 10\n");
    assert_true(CamPose_Eye(Engine_Frame(run, 13)->shown).y > 3000);
}

TEST(a_low_shot_is_whole_in_a_view_of_a_split) {
    const EngineRun *run = play(PATCHED, "640x480", 13,
                                "0 = camera modify to=16384,1400,8192 alpha=0 beta=0 distance=1500\n"
                                "0 = screen split layout=grid columns=2 rows=1 follow=hero,hero\n",
                                "1 = split margin 0\n");
    assert_int_equal(Engine_CountColour(run, 13, (CineRect){0, 0, 640, 480}, 0), 0);
}

/* The hut's door runs from behind the eye into the picture. Without it there would be sky above and grass
 * below. */
TEST(a_wall_that_passes_the_eye_is_whole) {
    for (EngineKind kind = PATCHED; kind <= STAGE; kind++) {
        const EngineRun *run =
            play(kind, "1280x720", 13,
                 "0 = camera modify to=12500,1900,8192 alpha=30 beta=100 distance=1800\n", "");
        assert_int_equal(Engine_Pixel(run, 13, 40, 150), Engine_Pixel(run, 13, 40, 600));
    }
}

static const char *printed_pose(const EngineRun *run) {
    static char line[200];
    const char *found = strstr(run->log, " = camera modify");
    assert_non_null(found);
    (void)snprintf(line, sizeof line, "0%.*s\n", (int)strcspn(found, "\n"), found);
    return line;
}

TEST(cine_pose_gives_the_shot_on_the_screen_again) {
    const EngineRun *run =
        play(PATCHED, "1280x720", 16, "0 = camera modify to=16384,1300,8192 alpha=0 beta=9 distance=3000\n",
             "15 = cine pose\n");
    const EngineRun *again = play(PATCHED, "1280x720", 16, printed_pose(run), "");
    assert_int_equal(Engine_CountUnlike(run, again, 16, (CineRect){0, 0, 1280, 720}), 0);
}

TEST(a_wait_shows_a_prompt_until_the_action_key) {
    const CineRect lower_bar = {0, 440, 640, 40};
    const char *mod = Mod_Make("[cutscene]\nbars = yes\n[timeline]\n0.5 = game wait\n9 = game wait\n");
    for (EngineKind kind = PATCHED; kind <= STAGE; kind++) {
        const EngineRun *run = Engine_Run(
            kind, "ticks = 60\nkeep = 41, 48, 59\nmod = %s\n" AT_START PLAY_AT_12 "50 = press space\n", mod);
        assert_int_equal(Engine_CountColour(run, 41, lower_bar, 0xFFFFFF), 0);
        assert_in_range(Engine_CountColour(run, 48, lower_bar, 0xFFFFFF), 100, 300);
        assert_int_equal(Engine_CountColour(run, 59, lower_bar, 0xFFFFFF), 0);
    }
}

TEST(an_ordinary_zone_heeds_its_rule) {
    for (int32_t frames = 5; frames <= 200; frames += 195) {
        const char *mod = Mod_Make("[timeline]\n0 = game wait\n");
        Mod_Add(mod, "rules.ini",
                frames == 5 ? "[cube 0 zone 0]\nin = 5\n" : "[cube 0 zone 0]\nin = 200\nease = linear\n");
        const EngineRun *run =
            Engine_Run(PATCHED, SMALL "ticks = %d\nmod = %s\n" BEFORE_LATCHING_ZONE "12 = input up 25\n",
                       40 + frames, mod);
        const int32_t in = Engine_TickOf(run, "blend:zone_in");
        assert_true(Engine_Frame(run, in + frames)->blending);
        assert_false(Engine_Frame(run, in + frames + 1)->blending);
    }
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_frames_at_every_height_as_at_480),
        cmocka_unit_test(so_do_the_views_of_a_timelines_split),
        cmocka_unit_test(the_lens_never_jumps),
        cmocka_unit_test(follow_aims_at_the_chest),
        cmocka_unit_test(a_seek_finds_the_flight_over_the_ridge_where_watching_does),
        cmocka_unit_test(the_eye_keeps_above_a_hill_in_the_next_cube),
        cmocka_unit_test(a_low_shot_is_whole_in_a_view_of_a_split),
        cmocka_unit_test(a_wall_that_passes_the_eye_is_whole),
        cmocka_unit_test(a_wait_shows_a_prompt_until_the_action_key),
        cmocka_unit_test(cine_pose_gives_the_shot_on_the_screen_again),
        cmocka_unit_test(an_ordinary_zone_heeds_its_rule),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
