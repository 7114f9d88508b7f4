/* Changes of the players' screen, and the size of rooms, in the frames that the engine presents.
 * CINE_SWEEP_ROUNDS=N plays N in every cube, and CINE_SWEEP_SEED=N plays others. */
#include "CINE/fixed.h"
#include "support/engine.h"
#include "support/island_map.h"
#include "support/places.h"
#include "support/tally.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    JOINS = 20,
    DISSOLVE_TICKS = 21,
    LEAVES = 50
};

static int32_t count_overlays(const EngineRun *run, int32_t first_tick, int32_t last_tick) {
    int32_t count = 0;
    for (const IndexFrame *frame = run->index.frames; frame < run->index.frames + run->index.count; frame++)
        count += frame->tick >= first_tick && frame->tick <= last_tick && frame->shows >= SHOWS_OVERLAY;
    return count;
}

/* The cut to compare with is that of the same layout, typed a tick after the player has joined the one
 * picture. */
TEST(joining_and_leaving_a_fixed_layout_is_no_cut) {
    static const char *const LAYOUTS[] = {"grid 2 1", "grid 1 2", "grid 2 2", "vertical 2 2 1"};
    static const char *const SIZES[] = {"320x240", "640x480", "1280x720"};
    static const char ROUTE[] = "ticks = 80\nsize = %s\n[cfg]\nSplitLayout = %s\n" AT_START
                                "0 = skipmodals 1; cube %d\n3 = teleport %d %d %d %d; " CENTER_CAMERA "\n"
                                "20 = player add\n21 = split %s\n50 = player remove 2\n";
    static const int FEW[] = {1, 2};
    const int32_t rounds = Tally_Number("CINE_SWEEP_ROUNDS", 0);
    uint32_t seed = (uint32_t)Tally_Number("CINE_SWEEP_SEED", 1);
    Tally ratios = {0};
    for (int32_t i = 0; i < (rounds ? rounds * ISLAND_PLAYED_CUBES : WORLD_COUNT(FEW)); i++) {
        const int cube = rounds ? ISLAND_CUBES[i % ISLAND_PLAYED_CUBES] : FEW[i];
        const CinePoint at = IslandMap_Anywhere(cube, &seed);
        const char *layout = LAYOUTS[Test_Random(&seed, 0, 3)], *size = SIZES[i % 3];
        const int32_t heading = Test_Random(&seed, 0, 4095);
        const EngineRun *run = Engine_Run(PATCHED, ROUTE, size, layout, cube, at.x, at.y, at.z, heading, "");
        const EngineRun *cut =
            Engine_Run(PATCHED, ROUTE, size, "auto", cube, at.x, at.y, at.z, heading, layout);
        Tally_Add(&ratios,
                  (double)Engine_PeakChange(run, JOINS, 79) / Engine_PeakChange(cut, JOINS, JOINS + 2));
        assert_true(count_overlays(run, LEAVES, LEAVES + DISSOLVE_TICKS) > 10);
        assert_int_equal(count_overlays(run, LEAVES + DISSOLVE_TICKS + 1, 79), 0);
        assert_string_equal(Engine_State(run), Engine_State(cut));
    }
    print_message("%d joinings and leavings: median %.3f of the cut, worst %.3f\n", (int)ratios.count,
                  Tally_Median(&ratios), Tally_Most(&ratios));
    assert_true(Tally_Most(&ratios) < 1.0 / 3);
    Tally_Free(&ratios);
}

/* The sign's dialogue opens at tick 60. Its box, which the game takes away at once, makes the stock peak. */
TEST(a_dialogue_takes_the_screen_and_gives_it_back_with_no_cut_and_no_extra_frame) {
    static const char *const LAYOUTS[] = {"grid 2 1", "auto"};
    for (int i = 0; i < WORLD_COUNT(LAYOUTS); i++) {
        const EnginePair pair = Engine_RunBoth(
            "ticks = 100\n" SOUTH_AT(13900, 6656,
                                     3072) "2 = player add\n3 = split %s\n60 = press w\n60+60 = press esc\n",
            LAYOUTS[i]);
        const int32_t peak = Engine_PeakChange(pair.patched, 55, 99),
                      stock = Engine_PeakChange(pair.stock, 55, 99);
        print_message("%s: peak picture change %.1f, and %.1f in the stock engine\n", LAYOUTS[i],
                      peak / 1000.0, stock / 1000.0);
        assert_true(pair.stock->index.count > 150);
        assert_int_equal(pair.patched->index.count, pair.stock->index.count);
        assert_true(count_overlays(pair.patched, 55, 99) >= 2 * (DISSOLVE_TICKS - 3));
        assert_true(peak < stock + 2000);
    }
}

/* With no margin, every pixel of the small frame is a square of four in the large one. */
TEST(a_room_on_a_screen_twice_as_large_is_the_same_picture) {
    static const char *const LAYOUTS[] = {"grid 2 2", "auto", "voronoi"};
    static const char ROUTE[] = "ticks = 131\nkeep = 130\nsize = %s\n[script]\n0 = cube 2\n"
                                "4 = player add; split margin 0; split %s\n14 = player input 2 up 40\n";
    for (int i = 0; i < WORLD_COUNT(LAYOUTS); i++) {
        const EngineRun *small_run = Engine_Run(PATCHED, ROUTE, "640x480", LAYOUTS[i]);
        const EngineRun *large_run = Engine_Run(PATCHED, ROUTE, "1280x960", LAYOUTS[i]);
        const CinePicture small = Engine_Pixels(small_run, Engine_FrameNumber(small_run, 130));
        const CinePicture large = Engine_Pixels(large_run, Engine_FrameNumber(large_run, 130));
        int32_t unlike = 0, lit = 0;
        for (int32_t y = 0; y < large.h; y++) {
            for (int32_t x = 0; x < large.w; x++) {
                const uint32_t pixel = large.pixels[y * large.stride + x];
                unlike += pixel != small.pixels[y / 2 * small.stride + x / 2];
                lit += (pixel & 0xFFFFFF) != 0;
            }
        }
        assert_true(lit > large.w * large.h / 4);
        assert_int_equal(unlike, 0);
    }
}

/* The margin moves the view's left edge over the room, and leaves its middle where it is. */
TEST(a_view_of_the_maze_is_whole_up_to_its_left_edge) {
    static const char ROUTE[] =
        "ticks = 21\nkeep = 20\n[script]\n0 = cube 8\n4 = split margin %d; split grid 1 2\n";
    const EngineRun *wide = Engine_Run(PATCHED, ROUTE, 0);
    for (int32_t margin = 8; margin <= 24; margin += 8) {
        const EngineRun *run = Engine_Run(PATCHED, ROUTE, margin);
        const CinePicture whole = Engine_Pixels(wide, Engine_FrameNumber(wide, 20));
        CinePicture part = Engine_Pixels(run, Engine_FrameNumber(run, 20));
        part.pixels += (ptrdiff_t)(margin / 4) * part.stride;
        assert_int_equal(Engine_CountUnlikeIn(whole, part, (CineRect){margin, margin, 40, 240 - 2 * margin}),
                         0);
    }
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(joining_and_leaving_a_fixed_layout_is_no_cut),
        cmocka_unit_test(a_dialogue_takes_the_screen_and_gives_it_back_with_no_cut_and_no_extra_frame),
        cmocka_unit_test(a_room_on_a_screen_twice_as_large_is_the_same_picture),
        cmocka_unit_test(a_view_of_the_maze_is_whole_up_to_its_left_edge),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
