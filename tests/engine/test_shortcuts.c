/* Each shortcut in drawing is held against the plain way, in every cube. docs/speed.md describes them.
 * CINE_SHORTCUT_ROUNDS=3 plays each cube at every step, and more rounds take further headings and sizes. */
#include "common/memory.h"
#include "support/engine.h"
#include "support/places.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>

#define FORMAT(...) Scratch_Keep(Memory_Format(__VA_ARGS__))
#define COUNT(array) ((int)(sizeof(array) / sizeof *(array)))

typedef struct {
    int cube;
    bool is_raining;
    const char *spot; /* where the hero sees most of what the cube has; NULL for where it starts him */
} Place;

static const Place OUTDOORS[] = {
    {0, false, NULL},
    {0, true, NULL},
    {1, false, "21500 1024 6500"},
    {1, true, "10240 1024 12900"},
    {10, false, "7936 1024 11000"},
    {10, false, "16384 1024 12000"},
    {11, false, NULL},
    {12, false, NULL},
    {13, false, NULL},
    {14, false, NULL},
    {15, false, NULL},
};
static const int INDOORS[] = {2, 3, 4, 5, 6, 7, 8};

static int rounds(void) {
    const char *text = getenv("CINE_SHORTCUT_ROUNDS");
    return text ? (int)strtol(text, NULL, 10) : 1;
}

/* Ends with the hero in place by tick 12. */
static const char *arrive(const Place *place, int heading) {
    return FORMAT("rain = %s\n" AT_START "1 = cube %d\n2 = godmode 1; teleport %s %d; " CENTER_CAMERA "\n",
                  place->is_raining ? "yes" : "no", place->cube,
                  place->spot ? place->spot : "16384 1024 8192", heading);
}

/* ---- The skipped fill and the kept landscapes ---- */

/* Our views come and go over a game that walks, stands, opens a menu and changes its camera. Each time they
 * go, the game's own picture shows what the skipped passes left. */
#define COMINGS_AND_GOINGS                                                      \
    "3 = cam_blend_dur 8; cam_blend_classic 1; cam_blend_interior 1\n"          \
    "10 = input up 14\n12 = " QUARTER_TURN "\n"                                 \
    "26 = split grid 2 1; input up+left 8\n30 = input off\n34 = press ctrl 9\n" \
    "40 = split grid 3 3\n46 = input up 6\n56 = split off\n"                    \
    "60 = cam_follow 0; split grid 1 2; input down 10\n64 = " QUARTER_TURN "\n" \
    "72 = split off; cam_follow 1\n76 = player add; input up 6\n84 = player remove 2\n"

static void assert_exact(const char *arrival, int variant) {
    static const int STEPS[] = {16, 7, 40};
    static const char *const SIZES[] = {"320x240", "320x240", "320x240", "640x480", "856x480"};
    const char *route =
        FORMAT("ticks = 92\nstep = %d\nsize = %s\n%s" COMINGS_AND_GOINGS, STEPS[variant % COUNT(STEPS)],
               SIZES[variant / COUNT(STEPS) % COUNT(SIZES)], arrival);
    const EngineRun *plain = Engine_Run(PATCHED, "%s0 = cine_shortcuts 0\n", route);
    const EngineRun *quick = Engine_Run(PATCHED, "%s0 = cine_quick_views 0\n", route);
    assert_true(Engine_CountShown(plain, SHOWS_VIEWS) > 20);
    assert_same_frames(plain, quick);
    assert_string_equal(Engine_State(quick), Engine_State(plain));
}

TEST(outdoors_the_skipped_fill_and_the_kept_landscapes_change_no_byte) {
    uint32_t seed = 13;
    for (int round = 0; round < rounds(); round++)
        for (int i = 0; i < COUNT(OUTDOORS); i++)
            assert_exact(arrive(&OUTDOORS[i], round ? Test_Random(&seed, 0, 4095) : 0), round + i % 3);
}

TEST(indoors_nothing_changes_either) {
    for (int round = 0; round < rounds(); round++)
        for (int i = 0; i < COUNT(INDOORS); i++)
            assert_exact(FORMAT(AT_START "1 = cube %d\n", INDOORS[i]), round + i % 3);
}

/* ---- The quick views ---- */

enum {
    BLOCK = 8,
    GALLERY = 10, /* whose ground is dithered */
    /* The bounds that the manual states, in hundredths. */
    MOST_UNLIKE = 1500, /* of the pixels, in percent */
    MOST_UNLIKE_IF_DITHERED = 500,
    MOST_SHADE = 75 /* the mean difference of the blocks' average colours, from 0 to 255 */
};

typedef struct {
    int32_t unlike, shade;
} Difference;

static int32_t block_difference(CinePicture a, CinePicture b, int32_t left, int32_t top, int shift) {
    int32_t sum = 0;
    for (int32_t y = top; y < top + BLOCK; y++)
        for (int32_t x = left; x < left + BLOCK; x++)
            sum += (int32_t)(a.pixels[y * a.stride + x] >> shift & 0xFF) -
                   (int32_t)(b.pixels[y * b.stride + x] >> shift & 0xFF);
    return abs(sum);
}

/* Grain that falls elsewhere makes many pixels unlike, and leaves the shade alone. Bands change both. */
static Difference difference(const EngineRun *plain, const EngineRun *quick, int32_t tick) {
    const CinePicture a = Engine_Pixels(plain, Engine_FrameNumber(plain, tick)),
                      b = Engine_Pixels(quick, Engine_FrameNumber(quick, tick));
    const int64_t pixels = (int64_t)a.w * a.h;
    int64_t sum = 0;
    for (int32_t y = 0; y < a.h; y += BLOCK)
        for (int32_t x = 0; x < a.w; x += BLOCK)
            for (int shift = 0; shift < 24; shift += 8)
                sum += block_difference(a, b, x, y, shift);
    const int64_t unlike = Engine_CountUnlike(plain, quick, tick, (CineRect){0, 0, a.w, a.h});
    return (Difference){(int32_t)(unlike * 10000 / pixels), (int32_t)(sum * 100 / (3 * pixels))};
}

static int ascending(const void *a, const void *b) {
    return *(const int32_t *)a - *(const int32_t *)b;
}

static int32_t print_figures(const char *name, int32_t *values, int count) {
    qsort(values, (size_t)count, sizeof *values, ascending);
    const int32_t median = values[count / 2], worst = values[count - 1];
    print_message("%s in %d frames: median %.2f, worst %.2f\n", name, count, median / 100.0, worst / 100.0);
    return worst;
}

TEST(the_quick_views_keep_within_their_bounds_and_change_nothing_in_the_game) {
    static const int32_t TICKS[] = {13, 16};
    const size_t most = (size_t)rounds() * COUNT(OUTDOORS) * COUNT(TICKS);
    int32_t *unlike = test_calloc(most, sizeof *unlike), *shade = test_calloc(most, sizeof *shade);
    int count = 0;
    uint32_t seed = 19;
    for (int i = 0; i < rounds() * COUNT(OUTDOORS); i++) {
        const char *route = FORMAT("ticks = 20\nkeep = 13,16\n%s12 = split grid 2 1\n15 = split grid 2 2\n"
                                   "18 = split off\n",
                                   arrive(&OUTDOORS[i % COUNT(OUTDOORS)], Test_Random(&seed, 0, 4095)));
        const EngineRun *plain = Engine_Run(PATCHED, "%s0 = cine_shortcuts 0\n", route);
        const EngineRun *quick = Engine_Run(PATCHED, "%s", route);
        assert_same_from(plain, quick, 18);
        assert_string_equal(Engine_State(quick), Engine_State(plain));
        for (int j = 0; j < COUNT(TICKS); j++, count++) {
            const Difference found = difference(plain, quick, TICKS[j]);
            unlike[count] = found.unlike;
            shade[count] = found.shade;
            if (OUTDOORS[i % COUNT(OUTDOORS)].cube == GALLERY)
                assert_in_range(found.unlike, 1, MOST_UNLIKE_IF_DITHERED);
        }
    }
    assert_in_range(print_figures("percent of pixels unlike", unlike, count), 1, MOST_UNLIKE);
    assert_in_range(print_figures("difference in shade", shade, count), 1, MOST_SHADE);
    test_free(unlike);
    test_free(shade);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(outdoors_the_skipped_fill_and_the_kept_landscapes_change_no_byte),
        cmocka_unit_test(indoors_nothing_changes_either),
        cmocka_unit_test(the_quick_views_keep_within_their_bounds_and_change_nothing_in_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
