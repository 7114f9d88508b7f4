/* Which changes of the screen dissolve, and how. */
#include "CINE/dissolve.h"
#include "CINE/split/split.h"
#include "support/fake_host.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static Rearranged after_tick(void) {
    FakeHost_Ticks(1);
    const Rearranged found = Rearranging_Found();
    FakeHost_Ticks(60);
    assert_int_equal(Rearranging_Found(), REARRANGED_NOT);
    return found;
}

static Rearranged after(const char *line) {
    assert_true(FakeHost_Run(line));
    return after_tick();
}

TEST(only_what_no_pane_slides_through_and_nobody_chose_dissolves) {
    assert_int_equal(after_tick(), REARRANGED_BY_CUT);
    assert_int_equal(after("player add"), REARRANGED_NOT);
    assert_int_equal(after("split grid 2 2"), REARRANGED_BY_CUT);
    assert_int_equal(after("player add"), REARRANGED_NOW);
    assert_int_equal(after("split voronoi"), REARRANGED_BY_CUT);
    assert_int_equal(after("player remove 2"), REARRANGED_NOW);
    assert_int_equal(after("player remove 3"), REARRANGED_NOW);
    assert_int_equal(after("split auto"), REARRANGED_BY_CUT);
    g_fake.state.outdoors = false;
    g_fake.state.screen_w = 1920;
    g_fake.state.screen_h = 1080;
    assert_int_equal(after("player add"), REARRANGED_NOW); /* the room grows */
    assert_int_equal(after("player add"), REARRANGED_NOT);
    Director_Handoff(HANDOFF_CUBE, 0);
    assert_int_equal(after("player remove 2"), REARRANGED_BY_CUT);
}

TEST(whatever_takes_a_shared_screen_dissolves_both_ways_and_the_heros_own_cuts) {
    bool *const causes[] = {&g_fake.state.games_cutscene, &g_fake.hero_away};
    (void)after_tick();
    for (int players = 1; players <= 2; players++) {
        const Rearranged expected = players > 1 ? REARRANGED_NOW : REARRANGED_NOT;
        for (int i = 0; i < 4; i++) {
            *causes[i / 2] = i % 2 == 0;
            assert_int_equal(after_tick(), expected);
        }
        Director_Handoff(HANDOFF_DIALOGUE, 0);
        (void)Director_Views(true);
        assert_int_equal(Rearranging_Found(), expected);
        (void)Director_Views(true);
        assert_int_equal(Rearranging_Found(), REARRANGED_NOT);
        assert_int_equal(after_tick(), expected);
        (void)after("player add");
    }
}

enum {
    WIDTH = 7,
    HEIGHT = 3
};

static void start_from(Dissolve *dissolve, uint8_t grey) {
    uint8_t entries[WIDTH * HEIGHT], palette[256 * 3] = {0};
    memset(entries, 9, sizeof entries);
    memset(&palette[27], grey, 3);
    Dissolve_Start(dissolve, entries, WIDTH, HEIGHT, palette);
}

/* The frame is a column wider than what it shows, which must stay as it is. */
static int32_t grey_shown(Dissolve *dissolve, uint8_t grey, int32_t elapsed_ms) {
    uint32_t pixels[HEIGHT][WIDTH + 1];
    memset(pixels, grey, sizeof pixels);
    Dissolve_Draw(dissolve, (CinePicture){&pixels[0][0], WIDTH, HEIGHT, WIDTH + 1}, elapsed_ms);
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        assert_int_equal(pixels[i / WIDTH][i % WIDTH] & 0xFFFFFF, (pixels[0][0] & 0xFF) * 0x010101U);
        assert_int_equal(pixels[i / WIDTH][WIDTH], grey * 0x01010101U);
    }
    return (int32_t)(pixels[0][0] & 0xFF);
}

TEST(a_dissolve_never_leaps_however_often_the_picture_changes_or_a_frame_is_late) {
    uint32_t seed = 7;
    Dissolve dissolve = {.left_ms = 0};
    uint8_t grey = 0;
    int32_t shown = 0;
    for (int frame = 0; frame < 3000; frame++) {
        if (frame < 2950 && Test_Random(&seed, 0, 12) == 0) {
            start_from(&dissolve, grey);
            grey = (uint8_t)Test_Random(&seed, 0, 255);
        }
        const int32_t now = grey_shown(&dissolve, grey, frame % 50 ? 16 : 900);
        assert_in_range(abs(now - shown), 0,
                        255 * (frame % 50 ? 16 : DISSOLVE_LONGEST_STEP) / DISSOLVE_MS + 3);
        shown = now;
    }
    assert_int_equal(shown, grey);
    assert_null(dissolve.old.pixels);
}

TEST(a_frame_of_another_size_ends_it) {
    Dissolve dissolve = {.left_ms = 0};
    uint32_t pixel = 5;
    start_from(&dissolve, 200);
    Dissolve_Draw(&dissolve, (CinePicture){&pixel, 1, 1, 1}, 16);
    assert_int_equal(pixel, 5);
    assert_int_equal(grey_shown(&dissolve, 10, 0), 10);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        FAKE_HOST_TEST(only_what_no_pane_slides_through_and_nobody_chose_dissolves),
        FAKE_HOST_TEST(whatever_takes_a_shared_screen_dissolves_both_ways_and_the_heros_own_cuts),
        cmocka_unit_test(a_dissolve_never_leaps_however_often_the_picture_changes_or_a_frame_is_late),
        cmocka_unit_test(a_frame_of_another_size_ends_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
