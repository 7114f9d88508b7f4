#include "CINE/outline.h"
#include "support/test.h"

#include <string.h>

enum {
    SIDE = 14,
    GRASS = '.',
    BODY = 'b',
    WALL = '#'
};

static uint8_t s_picture[SIDE][SIDE], s_alone[SIDE][SIDE];

/* A figure of 4 by 10 pixels, with a wall before its lowest rows. */
static Silhouette behind_wall(int32_t rows) {
    for (int32_t y = 0; y < SIDE; y++)
        for (int32_t x = 0; x < SIDE; x++) {
            s_alone[y][x] = x >= 2 && x < 6 && y >= 2 && y < 12 ? BODY : 0;
            s_picture[y][x] = y >= 12 - rows ? WALL : s_alone[y][x] ? BODY : GRASS;
        }
    return (Silhouette){s_picture[0], s_alone[0], SIDE, {1, 1, 6, 12}};
}

static Visibility judge(int32_t rows, Visibility before) {
    const Silhouette figure = behind_wall(rows);
    return Silhouette_Visibility(&figure, before);
}

TEST(a_figure_at_the_threshold_does_not_flicker) {
    assert_int_equal(judge(5, VISIBILITY_HIDDEN), VISIBILITY_SEEN);
    assert_int_equal(judge(6, VISIBILITY_HIDDEN), VISIBILITY_HIDDEN);
    assert_int_equal(judge(6, VISIBILITY_SEEN), VISIBILITY_SEEN);
    assert_int_equal(judge(7, VISIBILITY_SEEN), VISIBILITY_HIDDEN);
}

TEST(one_with_no_pixels_is_lost) {
    const Silhouette figure = behind_wall(0);
    memset(s_alone, 0, sizeof s_alone);
    assert_int_equal(Silhouette_Visibility(&figure, VISIBILITY_SEEN), VISIBILITY_LOST);
}

TEST(only_the_hidden_part_of_its_edge_is_drawn) {
    const Silhouette figure = behind_wall(7);
    Silhouette_Outline(&figure, 'O', '-');
    assert_memory_equal(s_picture[4], "..bbbb..", 8);
    assert_memory_equal(s_picture[5], "#-O##O-#", 8);
    assert_memory_equal(s_picture[11], "#-OOOO-#", 8);
    assert_memory_equal(s_picture[12], "##----##", 8);
    assert_memory_equal(s_picture[13], "########", 8);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_figure_at_the_threshold_does_not_flicker),
        cmocka_unit_test(one_with_no_pixels_is_lost),
        cmocka_unit_test(only_the_hidden_part_of_its_edge_is_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
