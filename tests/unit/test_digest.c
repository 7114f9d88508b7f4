#include "capture/digest.h"
#include "support/test.h"

#include <math.h>
#include <string.h>

enum {
    STRIDE = DIGEST_MAX_WIDTH + 3
};
enum {
    MOST_ROWS = 30
};

static uint32_t s_pixels[2][STRIDE * MOST_ROWS];

static CinePicture noise(int which, int32_t w, int32_t h, uint32_t *seed) {
    for (int32_t i = 0; i < STRIDE * h; i++)
        s_pixels[which][i] = (uint32_t)Test_Random(seed, INT32_MIN, INT32_MAX);
    return (CinePicture){s_pixels[which], w, h, STRIDE};
}

static uint64_t hash_of(CinePicture picture) {
    Digest digest = {0};
    Digest_Next(&digest, picture);
    return digest.hash;
}

/* The definition, pixel by pixel. */
static double plain_change(CinePicture a, CinePicture b) {
    double blocks[12][16][3] = {{{0}}}, moved = 0;
    for (int32_t y = 0; y < a.h; y++)
        for (int32_t x = 0; x < a.w; x++)
            for (int colour = 0; colour < 3; colour++)
                blocks[y * 12 / a.h][x * 16 / a.w][colour] +=
                    (double)(b.pixels[y * STRIDE + x] >> 8 * colour & 255) -
                    (double)(a.pixels[y * STRIDE + x] >> 8 * colour & 255);
    for (int i = 0; i < 12 * 16 * 3; i++)
        moved += fabs(blocks[i / 48][i / 3 % 16][i % 3]);
    return moved / (3.0 * a.w * a.h);
}

TEST(picture_change_follows_its_definition_at_any_size) {
    uint32_t seed = 1;
    for (int round = 0; round < 40; round++) {
        const int32_t w = Test_Random(&seed, 1, round % 2 ? 50 : DIGEST_MAX_WIDTH),
                      h = Test_Random(&seed, 1, MOST_ROWS);
        const CinePicture a = noise(0, w, h, &seed), b = noise(1, w, h, &seed);
        Digest digest = {0};
        Digest_Next(&digest, a);
        Digest_Next(&digest, b);
        assert_true(fabs(digest.change - plain_change(a, b) * DIGEST_CHANGE_UNIT) <= 0.501);
    }
}

TEST(black_to_white_at_the_widest_is_255) {
    Digest digest = {0};
    memset(s_pixels[0], 0xFF, sizeof s_pixels[0]);
    Digest_Next(&digest, (CinePicture){s_pixels[0], DIGEST_MAX_WIDTH, MOST_ROWS, STRIDE});
    assert_int_equal(digest.change, 255 * DIGEST_CHANGE_UNIT);
}

TEST(every_bit_of_colour_counts_and_nothing_else_does) {
    uint32_t seed = 2;
    const CinePicture picture = noise(0, 37, 5, &seed);
    const uint64_t hash = hash_of(picture);
    for (int32_t y = 0; y < picture.h; y++)
        for (int32_t x = 0; x <= picture.w; x++)
            for (int bit = 0; bit < 32; bit++) {
                picture.pixels[y * STRIDE + x] ^= 1u << bit;
                assert_int_equal(hash_of(picture) != hash, bit < 24 && x < picture.w);
                picture.pixels[y * STRIDE + x] ^= 1u << bit;
            }
}

TEST(the_shape_and_the_order_of_rows_count) {
    uint32_t pixels[] = {1, 2, 3, 4}, swapped[] = {3, 4, 1, 2};
    assert_int_not_equal(hash_of((CinePicture){pixels, 2, 2, 2}), hash_of((CinePicture){swapped, 2, 2, 2}));
    assert_int_not_equal(hash_of((CinePicture){pixels, 2, 2, 2}), hash_of((CinePicture){pixels, 4, 1, 4}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(picture_change_follows_its_definition_at_any_size),
        cmocka_unit_test(black_to_white_at_the_widest_is_255),
        cmocka_unit_test(every_bit_of_colour_counts_and_nothing_else_does),
        cmocka_unit_test(the_shape_and_the_order_of_rows_count),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
