#include "CINE/layout.h"
#include "support/test.h"

#include <string.h>

static Layout parsed(const char *text) {
    Layout layout;
    assert_null(Layout_Parse(text, &layout));
    return layout;
}

static void assert_rects(const char *text, int32_t count, const CineRect *expected) {
    CineRect rects[LAYOUT_MAX_VIEWS];
    assert_int_equal(Layout_Count(parsed(text)), count);
    assert_null(Layout_Rects(parsed(text), 1280, 720, 10, rects));
    assert_memory_equal(rects, expected, (size_t)count * sizeof *rects);
}

TEST(the_manuals_examples_give_their_rectangles) {
    assert_rects(
        "grid 2 2", 4,
        (CineRect[]){{10, 10, 625, 345}, {645, 10, 625, 345}, {10, 365, 625, 345}, {645, 365, 625, 345}});
    assert_rects(" Horizontal  2 2 1\r\n", 3,
                 (CineRect[]){{10, 10, 625, 345}, {645, 10, 625, 345}, {10, 365, 1260, 345}});
    assert_rects("VERTICAL 2 2 1", 3,
                 (CineRect[]){{10, 10, 625, 345}, {10, 365, 625, 345}, {645, 10, 625, 700}});
    assert_rects("off", 1, (CineRect[]){{0, 0, 1280, 720}});
    assert_rects("voronoi", 1, (CineRect[]){{0, 0, 1280, 720}});
}

static Layout any_tiling(uint32_t *seed) {
    for (;;) {
        Layout layout = {(LayoutKind)Test_Random(seed, LAYOUT_GRID, LAYOUT_VERTICAL), 0, 0, 0};
        layout.columns = Test_Random(seed, 1, 16);
        layout.rows = Test_Random(seed, 1, 16);
        layout.aux = layout.kind == LAYOUT_GRID ? 0 : Test_Random(seed, 1, 16);
        if (!Layout_Check(layout))
            return layout;
    }
}

enum {
    LARGEST = 300
};

/* Each view owns the margin to its right and below it; the screen owns the one along its top and left. */
static void assert_covered_once(const CineRect *rects, int32_t count, int32_t width, int32_t height,
                                int32_t margin) {
    static uint8_t owners[LARGEST][LARGEST];
    memset(owners, 0, sizeof owners);
    for (const CineRect *rect = rects; rect < rects + count; rect++) {
        assert_in_range(rect->w, LAYOUT_MIN_SIDE, width - margin - rect->x);
        assert_in_range(rect->h, LAYOUT_MIN_SIDE, height - margin - rect->y);
        for (int32_t y = rect->y; y < rect->y + rect->h + margin; y++)
            for (int32_t x = rect->x; x < rect->x + rect->w + margin; x++)
                owners[y][x]++;
    }
    int wrong = 0;
    for (int32_t y = 0; y < height; y++)
        for (int32_t x = 0; x < width; x++)
            wrong += owners[y][x] != (x >= margin && y >= margin);
    assert_int_equal(wrong, 0);
}

TEST(views_and_margins_cover_every_pixel_once_at_any_size) {
    uint32_t seed = 6;
    int fitted = 0, refused = 0;
    for (int i = 0; i < 1500; i++) {
        const Layout layout = any_tiling(&seed);
        const int32_t width = Test_Random(&seed, 1, LARGEST), height = Test_Random(&seed, 1, LARGEST);
        const int32_t wanted = Test_Random(&seed, 0, 25),
                      margin = Layout_FitMargin(layout, width, height, wanted);
        CineRect rects[LAYOUT_MAX_VIEWS];
        if (margin < wanted) {
            assert_non_null(strstr(Layout_Rects(layout, width, height, margin + 1, rects), "no room"));
            refused++;
        }
        if (margin >= 0) {
            assert_null(Layout_Rects(layout, width, height, margin, rects));
            assert_covered_once(rects, Layout_Count(layout), width, height, margin);
            fitted++;
        }
    }
    assert_true(fitted > 500 && refused > 100);
}

TEST(any_layout_survives_being_written) {
    uint32_t seed = 7;
    for (int i = 0; i < 300; i++) {
        const Layout layout = any_tiling(&seed);
        char text[LAYOUT_TEXT_SIZE];
        Layout_Format(layout, text);
        const Layout again = parsed(text);
        assert_memory_equal(&again, &layout, sizeof layout);
    }
}

TEST(a_refusal_gives_its_reason_and_changes_nothing) {
    static const char *const CASES[][2] = {
        {"", "off, grid"},
        {"grids 2 2", "off, grid"},
        {"grid 2", "COLS ROWS"},
        {"grid 2 2 1", "COLS ROWS"},
        {"grid 2.5 2", "whole numbers"},
        {"grid 0 2", "at least 1"},
        {"grid 2 -2", "at least 1"},
        {"grid 5 4", "at most 16"},
        {"grid 65536 65536", "at most 16"},
        {"horizontal 2 2 3", "number of columns"},
        {"vertical 2 2 0", "number of rows"},
        {"voronoi 2", "nothing after"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Layout layout = {LAYOUT_GRID, 3, 1, 0};
        assert_non_null(strstr(Layout_Parse(CASES[i][0], &layout), CASES[i][1]));
        assert_true(layout.kind == LAYOUT_GRID && layout.columns == 3 && layout.rows == 1);
    }
}

TEST(a_kind_is_a_whole_word) {
    LayoutKind kind = LAYOUT_OFF;
    assert_true(Layout_ParseKind(" Grid ", &kind));
    assert_false(Layout_ParseKind("vertical 2", &kind));
    assert_int_equal(kind, LAYOUT_GRID);
}

TEST(there_is_a_usual_layout_for_any_number_of_views) {
    for (int32_t views = 1; views <= LAYOUT_MAX_VIEWS; views++)
        assert_int_equal(Layout_Count(Layout_ForViews(views)), views);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_manuals_examples_give_their_rectangles),
        cmocka_unit_test(views_and_margins_cover_every_pixel_once_at_any_size),
        cmocka_unit_test(any_layout_survives_being_written),
        cmocka_unit_test(a_refusal_gives_its_reason_and_changes_nothing),
        cmocka_unit_test(a_kind_is_a_whole_word),
        cmocka_unit_test(there_is_a_usual_layout_for_any_number_of_views),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
