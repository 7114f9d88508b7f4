/* Players' colours, on any body and in any palette. */
#include "CINE/players/players.h"
#include "support/test.h"

#include <string.h>

/* A body of four parts, each of its own ramp. The second group's pivot makes the plain face large. */
enum {
    GROUPS = 96,
    POINTS = GROUPS + 2 * 8,
    PLAIN_RUN = POINTS + 5 * 8,
    TEXTURED_RUN = PLAIN_RUN + 8 + 12,
    LINE = TEXTURED_RUN + 8 + 32,
    SPHERE = LINE + 8,
    TEXTURE = SPHERE + 8,
    MODEL_SIZE = TEXTURE + 4,
    PLAIN_COLOUR_AT = PLAIN_RUN + 8 + 8,
    PLAIN_RAMP = 2,
    TEXTURED_RAMP = 5,
    LINE_RAMP = 9, /* and the hero's */
    SPHERE_RAMP = 7,
    SWATCH = 0x4020
};

static uint8_t s_model[MODEL_SIZE], s_page[MODEL_PAGE_SIZE], s_palette[RECOLOUR_PALETTE_SIZE];

#define PUT(at, ...) put(at, (const int[]){__VA_ARGS__}, sizeof((const int[]){__VA_ARGS__}) / sizeof(int))

static void put(size_t at, const int *words, size_t count) {
    for (size_t i = 0; i < count; i++) {
        s_model[at + 2 * i] = (uint8_t)words[i];
        s_model[at + 2 * i + 1] = (uint8_t)(words[i] >> 8);
    }
}

/* The plain triangle has an area of 50 times `reach`, and the textured square one of 10000. */
static BodyLook make_body(int reach, int radius) {
    PUT(32, 2, 0, GROUPS, 0, 5, 0, POINTS, 0);
    PUT(64, 2, 0, PLAIN_RUN, 0, 1, 0, LINE, 0, 1, 0, SPHERE, 0, 1, 0, TEXTURE, 0);
    PUT(GROUPS, 0, 0, 4, 0, 0, 3, 1, 0);
    PUT(POINTS, 0, 0, 0, 0, 100, 0, 0, 0, 100, 100, 0, 0, 0, 100, 0, 0, 0, reach - 100, 0, 1);
    PUT(PLAIN_RUN, 1, 1, 0, 0, 0, 1, 4, 0, PLAIN_RAMP * 16 + 3, 0);
    PUT(TEXTURED_RUN, 0x8009, 1, 0, 0, 0, 1, 2, 3, 0, 0, 0, 0, 0xFF00, 0, 0xFF00, 0xFF00, 0, 0xFF00, 0, 0);
    PUT(LINE, 0, LINE_RAMP * 16 + 4, 0, 1, 0, SPHERE_RAMP * 16 + 5, 0, radius, SWATCH, 0x0707);
    for (size_t row = 0; row < 8; row++)
        memset(s_page + SWATCH + row * 256, TEXTURED_RAMP * 16 + 6, 8);
    return (BodyLook){s_model, MODEL_SIZE, s_page, s_palette, LINE_RAMP};
}

static uint32_t changed_ramps(BodyLook look) {
    const Tint tint = Recolour_Choose(look, 2);
    uint32_t ramps = 0;
    for (int ramp = 0; ramp < RECOLOUR_RAMP; ramp++)
        ramps |= tint.changes[ramp] ? 1u << ramp : 0;
    return ramps;
}

TEST(the_heros_ramp_changes_and_whatever_covers_most_of_the_body) {
    assert_int_equal(changed_ramps(make_body(190, 1)), 1 << LINE_RAMP | 1 << TEXTURED_RAMP);
    assert_int_equal(changed_ramps(make_body(210, 1)), 1 << LINE_RAMP | 1 << PLAIN_RAMP);
    assert_int_equal(changed_ramps(make_body(100, 100)), 1 << LINE_RAMP | 1 << SPHERE_RAMP);
    assert_int_equal(changed_ramps(make_body(190, 28)),
                     1 << LINE_RAMP | 1 << TEXTURED_RAMP | 1 << PLAIN_RAMP);
}

TEST(only_colours_change_and_nothing_past_the_size) {
    Tint tint = {.ramp = 4};
    for (int ramp = 0; ramp < RECOLOUR_RAMP; ramp++)
        tint.changes[ramp] = ramp != SPHERE_RAMP;
    BodyLook look = make_body(100, 1);
    for (look.size = 0; look.size <= MODEL_SIZE; look.size++) {
        uint8_t copy[MODEL_SIZE], wanted[MODEL_SIZE];
        memcpy(copy, s_model, MODEL_SIZE);
        memcpy(wanted, s_model, MODEL_SIZE);
        if (look.size >= TEXTURED_RUN)
            wanted[PLAIN_COLOUR_AT] = 0x43;
        if (look.size >= SPHERE)
            wanted[LINE + 2] = 0x44;
        Recolour_Model(look, tint, copy);
        assert_memory_equal(copy, wanted, MODEL_SIZE);
    }
    static uint8_t page[MODEL_PAGE_SIZE];
    Recolour_Page(s_page, tint, page);
    assert_int_equal(page[SWATCH], 0x46);
    assert_int_equal(page[0], 0); /* the clear texel */
}

static uint8_t *lit_shade(int32_t ramp) {
    return s_palette + (size_t)3 * (size_t)(ramp * RECOLOUR_RAMP + RECOLOUR_LIT_SHADE);
}

static int32_t gap(int32_t a, int32_t b) {
    const uint8_t *one = lit_shade(a), *other = lit_shade(b);
    return CinePoint_Distance((CinePoint){one[0], one[1], one[2]}, (CinePoint){other[0], other[1], other[2]});
}

TEST(in_any_palette_players_differ_from_the_hero_and_from_each_other) {
    const BodyLook look = make_body(100, 1);
    for (uint32_t seed = 1, trial = 0; trial < 300; trial++) {
        const bool is_black = trial == 0;
        for (size_t i = 0; i < sizeof s_palette; i++)
            s_palette[i] = is_black ? 0 : (uint8_t)Test_Random(&seed, 0, 255);
        memcpy(lit_shade(TEXTURED_RAMP), (uint8_t[]){0xE0, 0x38, 0x28},
               is_black ? 0 : 3); /* player 2's wish */
        int32_t worn[PLAYERS_MAX + 1] = {LINE_RAMP, TEXTURED_RAMP};
        for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
            worn[player] = Recolour_Choose(look, player).ramp;
            for (int32_t other = 0; other < player; other++)
                assert_true(is_black ? worn[player] != worn[other] : gap(worn[player], worn[other]) >= 60);
        }
    }
}

TEST(a_player_gets_his_own_colour_where_the_hero_does_not_wear_it) {
    memset(s_palette, 20, sizeof s_palette);
    memcpy(lit_shade(3), (uint8_t[]){30, 220, 30}, 3);
    memcpy(lit_shade(11), (uint8_t[]){200, 40, 40}, 3);
    assert_int_equal(Recolour_Choose(make_body(100, 1), 2).ramp, 11);
    memcpy(lit_shade(TEXTURED_RAMP), (uint8_t[]){220, 60, 40}, 3);
    assert_int_equal(Recolour_Choose(make_body(100, 1), 2).ramp, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_heros_ramp_changes_and_whatever_covers_most_of_the_body),
        cmocka_unit_test(only_colours_change_and_nothing_past_the_size),
        cmocka_unit_test(in_any_palette_players_differ_from_the_hero_and_from_each_other),
        cmocka_unit_test(a_player_gets_his_own_colour_where_the_hero_does_not_wear_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
