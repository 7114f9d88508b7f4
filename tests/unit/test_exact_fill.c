/* engine.twins holds these fillers against the engine's. Here they are held to their window, and to the
 * pixels that they gave when that test passed. */
#include "CINE/exact_fill.h"
#include "CINE/exact_plane.h"
#include "support/test.h"

#include <string.h>

enum {
    W = 120,
    H = 50,
    UNDRAWN = 0
};

static uint8_t s_pixels[H][W], s_table[2 << 16], s_texture[1 << 16];
static uint16_t s_depth[H][W];
static const ExactWindow WINDOW = {5, 3, W - 8, H - 6};

static void wipe(void) {
    memset(s_pixels, UNDRAWN, sizeof s_pixels);
    memset(s_depth, 0xFF, sizeof s_depth);
}

static int make_tables(void **unused) {
    uint32_t seed = 7;
    (void)unused;
    for (size_t i = 0; i < sizeof s_table; i++)
        s_table[i] = (uint8_t)Test_Random(&seed, 1, 255);
    for (size_t i = 0; i < sizeof s_texture; i++)
        s_texture[i] = (uint8_t)Test_Random(&seed, 0, 40);
    return 0;
}

static uint32_t add_picture(uint32_t hash) {
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            hash = (hash ^ (uint32_t)(s_pixels[y][x] << 16 | s_depth[y][x])) * 16777619;
    return hash;
}

typedef struct {
    bool has_depths;
    ExactPaint paint;
} Kind;

static const Kind KINDS[] = {
    {false, {{s_table, 0xFF, 9, 0, NULL, 0, 0}, EXACT_EVEN, false}},
    {false, {{s_table, 0xFF, 9, 1, NULL, 0, 0}, EXACT_SMOOTH, false}},
    {false, {{s_table, 0xFF, 9, 1, NULL, 0, 0}, EXACT_DITHERED, true}},
    {true, {{s_table, 0xFF, 9, 0, NULL, 0, 0}, EXACT_EVEN, false}},
    {true, {{s_table, 0xFFFF, 9, 256, NULL, 0, 0}, EXACT_SMOOTH, false}},
    {true, {{s_table, 0xFF, 9, 1, NULL, 0, 0}, EXACT_DITHERED, true}},
    {true, {{s_table, 0xFFFF, 9, 256, NULL, 0, 0}, EXACT_DITHERED, true}},
    {true, {{s_table, 0xFFF, 512, 0, s_texture, 0x3F7F, 0}, EXACT_EVEN, false}},
    {true, {{s_table, 0xFFFF, 0, 256, s_texture, 0xFFFF, 0}, EXACT_SMOOTH, false}},
    {true, {{s_table, 0xFFFF, 0, 256, s_texture, 0xFFFF, 1}, EXACT_SMOOTH, true}},
};
enum {
    KIND_COUNT = sizeof KINDS / sizeof *KINDS
};

static RasterCorner corner_at(uint32_t *seed, int32_t x, int32_t y) {
    RasterCorner corner = {.x = (int16_t)x, .y = (int16_t)y};
    corner.u = (uint16_t)Test_Random(seed, 0, 0xFFFF);
    corner.v = (uint16_t)Test_Random(seed, 0, 0xFFFF);
    corner.light = (uint16_t)Test_Random(seed, 0, 15 * 256);
    corner.z = (uint16_t)Test_Random(seed, 0, 0xFFFF);
    return corner;
}

static bool fill(const Kind *kind, RasterCorner *corners, int count) {
    const RasterTarget target = {&s_pixels[0][0], kind->has_depths ? &s_depth[0][0] : NULL, W, W, H};
    RasterCorner *const list[] = {corners, corners + 1, corners + 2, corners + 3};
    return ExactFill_Polygon(&target, &WINDOW, &kind->paint, list, count);
}

static bool is_in_window(int x, int y) {
    return x >= WINDOW.left && x <= WINDOW.right && y >= WINDOW.top && y <= WINDOW.bottom;
}

static void fill_at_random(uint32_t *seed, const Kind *kind, int32_t reach) {
    RasterCorner corners[4];
    for (int i = 0; i < 4; i++) {
        const int32_t x = W / 2 + Test_Random(seed, -reach, reach);
        const int32_t y = H / 2 + Test_Random(seed, -reach, reach);
        corners[i] = corner_at(seed, x, y);
    }
    fill(kind, corners, Test_Random(seed, 3, 4));
}

TEST(a_polygon_over_the_whole_window_fills_just_that) {
    uint32_t seed = 1;
    for (const Kind *kind = KINDS; kind < KINDS + KIND_COUNT - 1; kind++) {
        RasterCorner corners[4];
        for (int i = 0; i < 4; i++)
            corners[i] = corner_at(&seed, i < 2 ? -300 : 500, i % 3 ? 400 : -200);
        wipe();
        assert_true(fill(kind, corners, 4));
        for (int y = 0; y < H; y++)
            for (int x = 0; x < W; x++)
                assert_int_equal(s_pixels[y][x] != UNDRAWN, is_in_window(x, y));
    }
}

TEST(no_polygon_of_any_shape_leaves_the_window) {
    static const int32_t REACHES[] = {40, 100, 3000, 32000};
    uint32_t seed = 2;
    wipe();
    for (int i = 0; i < 8000; i++)
        fill_at_random(&seed, &KINDS[i % KIND_COUNT], REACHES[i / KIND_COUNT % 4]);
    for (int y = 0; y < H; y++)
        for (int x = 0; x < W; x++)
            if (!is_in_window(x, y))
                assert_true(s_pixels[y][x] == UNDRAWN && s_depth[y][x] == 0xFFFF);
}

TEST(a_quotient_that_should_be_whole_falls_short_unless_the_divisor_is_a_power_of_two) {
    assert_int_equal(Exact_Quotient32(12, 3), 3);
    assert_int_equal(Exact_Quotient32(13, 3), 4);
    assert_int_equal(Exact_Quotient32(12, 4), 3);
    assert_int_equal((int32_t)Exact_Quotient(12, -3), -3);
    assert_int_equal((int32_t)Exact_Quotient(-12, 4), -3);
    assert_int_equal(Exact_Quotient(0, 3), 0);
}

TEST(polygons_keep_their_pixels) {
    uint32_t seed = 3, hash = 0;
    for (int i = 0; i < 1000; i++) {
        wipe();
        fill_at_random(&seed, &KINDS[i % KIND_COUNT], 70);
        fill_at_random(&seed, &KINDS[i % KIND_COUNT], 25);
        hash = add_picture(hash);
    }
    assert_int_equal(hash, 0x1439b2fb);
}

TEST(a_row_of_sea_keeps_its_pixels_and_hides_behind_what_is_nearer) {
    const ExactPlane plane = {{300, 9000, (uint32_t)-7000, 40}, s_texture, s_table, 0x7F7F, 9000, 300};
    const ExactPlaneValues at = {400000, 9000000, 20000000, 90000000};
    wipe();
    memset(&s_depth[1][20], 0, 70 * sizeof **s_depth);
    for (int y = 0; y < 2; y++)
        ExactPlane_FillRow(&plane, s_pixels[y], s_depth[y], 3 << 16 | 0x1234, (W - 2) << 16, at);
    for (int x = 0; x < W; x++) {
        assert_int_equal(s_pixels[0][x] != UNDRAWN, x >= 3 && x < W - 2);
        assert_int_equal(s_pixels[1][x], x >= 20 && x < 90 ? UNDRAWN : s_pixels[0][x]);
    }
    assert_int_equal(add_picture(0), 0x5b26fdd3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_polygon_over_the_whole_window_fills_just_that),
        cmocka_unit_test(no_polygon_of_any_shape_leaves_the_window),
        cmocka_unit_test(a_quotient_that_should_be_whole_falls_short_unless_the_divisor_is_a_power_of_two),
        cmocka_unit_test(polygons_keep_their_pixels),
        cmocka_unit_test(a_row_of_sea_keeps_its_pixels_and_hides_behind_what_is_nearer),
    };
    return cmocka_run_group_tests(tests, make_tables, NULL);
}
