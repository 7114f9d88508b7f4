#include "CINE/raster.h"
#include "support/test.h"

#include <string.h>

enum {
    W = 40,
    H = 30,
    STRIDE = 48
};

static uint8_t s_pixels[H][STRIDE], s_table[4096];
static uint16_t s_depth[H][STRIDE];
static const RasterTarget TARGET = {&s_pixels[0][0], &s_depth[0][0], STRIDE, W, H};

static void wipe(void) {
    memset(s_pixels, 0, sizeof s_pixels);
    memset(s_depth, 0xFF, sizeof s_depth);
    for (size_t i = 0; i < sizeof s_table; i++)
        s_table[i] = (uint8_t)(i + i / 256);
}

static RasterPaint flat(uint32_t colour) {
    return (RasterPaint){s_table, 0xFFF, colour, 0, NULL, 0, 0};
}

static void fill_screen(const RasterPaint *paint, uint16_t z, uint16_t light) {
    const RasterCorner corner[4] = {{0, 0, 0, 0, light, z},
                                    {0, H, 0, H * 256, light, z},
                                    {W, H, W * 256, H * 256, light, z},
                                    {W, 0, W * 256, 0, light, z}};
    Raster_Triangle(&TARGET, paint, &corner[0], &corner[1], &corner[2]);
    Raster_Triangle(&TARGET, paint, &corner[2], &corner[3], &corner[0]);
}

TEST(a_fan_about_any_point_leaves_no_gap_and_spills_nothing) {
    uint32_t seed = 1;
    const RasterPaint paint = flat(7);
    for (int round = 0; round < 500; round++) {
        const int16_t reach = (int16_t)Test_Random(&seed, W, round % 2 ? 100 : 32767);
        const RasterCorner hub = {(int16_t)Test_Random(&seed, 0, W - 1),
                                  (int16_t)Test_Random(&seed, 0, H - 1),
                                  0,
                                  65535,
                                  65535,
                                  65535};
        const RasterCorner rim[4] = {{(int16_t)-reach, (int16_t)-reach, 65535, 0, 0, 0},
                                     {-1, reach, 0, 0, 0, 0},
                                     {reach, reach, 0, 0, 0, 0},
                                     {reach, -1, 0, 0, 0, 0}};
        wipe();
        for (int i = 0; i < 4; i++)
            Raster_Triangle(&TARGET, &paint, &hub, &rim[i], &rim[(i + 1) % 4]);
        for (int y = 0; y < H; y++)
            for (int x = 0; x < STRIDE; x++)
                assert_int_equal(s_pixels[y][x], x < W ? 7 : 0);
    }
}

TEST(a_triangle_seen_from_behind_is_not_drawn) {
    const RasterCorner a = {0, 0, 0, 0, 0, 0}, b = {0, H, 0, 0, 0, 0}, c = {W, H, 0, 0, 0, 0};
    const RasterPaint paint = flat(7);
    wipe();
    Raster_Triangle(&TARGET, &paint, &a, &c, &b);
    assert_int_equal(s_pixels[H - 2][2], 0);
    Raster_Triangle(&TARGET, &paint, &a, &b, &c);
    assert_int_equal(s_pixels[H - 2][2], 7);
}

TEST(the_nearer_wins_and_so_does_a_tie) {
    const RasterPaint first = flat(1), farther = flat(2), level = flat(3);
    wipe();
    fill_screen(&first, 500, 0);
    fill_screen(&farther, 501, 0);
    assert_int_equal(s_pixels[9][9], 1);
    fill_screen(&level, 500, 0);
    assert_int_equal(s_pixels[9][9], 3);
    assert_int_equal(s_depth[9][9], 500);
}

TEST(texels_are_lit_through_the_table_and_keyed_ones_leave_holes) {
    static uint8_t texture[256 * 256];
    for (size_t y = 8; y < 16; y++)
        memset(texture + y * 256 + 16, 50, 8);
    const RasterPaint paint = {s_table, 0xFFF, 0, 256, texture, 0xFFFF, 1};
    wipe();
    fill_screen(&paint, 9, 3 * 256);
    assert_int_equal(s_pixels[12][20], 53);
    assert_int_equal(s_pixels[12][26], 0);
    assert_int_equal(s_depth[12][26], 0xFFFF);
}

TEST(dithered_light_shows_its_fraction_on_average) {
    uint32_t seed = 1;
    const RasterPaint paint = {s_table, 0xFFF, 0, 1, NULL, 0, 0};
    for (int round = 0; round < 200; round++) {
        const uint16_t light = (uint16_t)Test_Random(&seed, 256, 13 * 256);
        const RasterCorner a = {0, -1, 0, 0, light, 9}, b = {0, H, 0, 0, light, 9},
                           c = {W, H, 0, 0, light, 9};
        int32_t sum = 0, count = 0;
        wipe();
        Raster_DitheredTriangle(&TARGET, &paint, &a, &b, &c);
        for (int y = 0; y < H; y++)
            for (int x = 0; x < W && s_depth[y][x] == 9; x++, count++) {
                assert_in_range(s_pixels[y][x], (light + 128) / 256, (light + 128) / 256 + 1);
                sum += s_pixels[y][x];
            }
        assert_in_range(sum * 256 / count, light + 128 - 56, light + 128 + 56);
    }
}

TEST(a_dithered_triangle_covers_the_same_pixels_and_stays_in_its_ramp) {
    static uint16_t plain[H][STRIDE];
    uint32_t seed = 2;
    const RasterPaint paint = {s_table, 0xFFF, 0, 1, NULL, 0, 0};
    for (int round = 0; round < 5000; round++) {
        const int32_t reach = round % 4 ? 60 : 32767;
        RasterCorner corner[3];
        for (int i = 0; i < 3; i++) {
            corner[i] = (RasterCorner){.x = (int16_t)Test_Random(&seed, -reach, reach)};
            corner[i].y = (int16_t)Test_Random(&seed, -reach, reach);
            corner[i].light = (uint16_t)Test_Random(&seed, 256, 14 * 256 - 1);
            corner[i].z = (uint16_t)Test_Random(&seed, 0, 65534);
        }
        wipe();
        Raster_Triangle(&TARGET, &paint, &corner[0], &corner[1], &corner[2]);
        memcpy(plain, s_depth, sizeof plain);
        wipe();
        Raster_DitheredTriangle(&TARGET, &paint, &corner[0], &corner[1], &corner[2]);
        assert_memory_equal(plain, s_depth, sizeof plain);
        for (int y = 0; y < H; y++)
            for (int x = 0; x < STRIDE; x++)
                assert_in_range(s_pixels[y][x], 0, 15);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fan_about_any_point_leaves_no_gap_and_spills_nothing),
        cmocka_unit_test(a_triangle_seen_from_behind_is_not_drawn),
        cmocka_unit_test(the_nearer_wins_and_so_does_a_tie),
        cmocka_unit_test(texels_are_lit_through_the_table_and_keyed_ones_leave_holes),
        cmocka_unit_test(dithered_light_shows_its_fraction_on_average),
        cmocka_unit_test(a_dithered_triangle_covers_the_same_pixels_and_stays_in_its_ramp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
