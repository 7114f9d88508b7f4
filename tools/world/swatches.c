#include "world/swatches.h"

#include "world/world.h"

#include <stdbool.h>

/* The two ramps of each swatch. None is grey: its colour 1 would declare a plasma effect. */
static const uint8_t ramps[][SWATCH_COUNT][2] = {
    [PAGE_OF_FIGURES] = {{RAMP_RED, RAMP_YELLOW},
                         {RAMP_ORANGE, RAMP_RED},
                         {RAMP_RED, RAMP_ORANGE},
                         {RAMP_ORANGE, RAMP_YELLOW},
                         {RAMP_YELLOW, RAMP_RED},
                         {RAMP_YELLOW, RAMP_ORANGE}},
    [PAGE_OF_DECOR] = {{RAMP_BLUE, RAMP_PURPLE},
                       {RAMP_PURPLE, RAMP_STONE},
                       {RAMP_STONE, RAMP_BLUE},
                       {RAMP_WOOD, RAMP_STONE},
                       {RAMP_PURPLE, RAMP_BLUE},
                       {RAMP_BLUE, RAMP_STONE}},
};

/* Whether a texel has the swatch's second ramp. */
static bool IsMarked(int swatch, int u, int v) {
    switch (swatch) {
    case SWATCH_CHECKS:
        return u / 32 != v / 32;
    case SWATCH_STRIPES:
        return (u + v) % 32 < 12;
    case SWATCH_BRICKS:
        return v % 8 == 0 || (u + v / 8 * 8) % 16 == 0;
    case SWATCH_PLANKS:
        return v % 8 == 0;
    case SWATCH_LATTICE:
        return u % 16 < 6 && v % 16 < 6;
    default:
        return v > SWATCH_SIZE / 2 + World_Noise(u, 0, 8, SWATCH_SIZE / 8, 1) / 32;
    }
}

uint8_t Swatch_Texel(SwatchPage page, int x, int y) {
    const int swatch = y / SWATCH_SIZE * SWATCHES_PER_ROW + x / SWATCH_SIZE;
    const int u = x % SWATCH_SIZE, v = y % SWATCH_SIZE;
    if (swatch >= SWATCH_COUNT)
        return RAMP_GREY + 8;
    if (swatch == SWATCH_LATTICE && u % 16 >= 6 && v % 16 >= 6)
        return 0;
    const int shade = swatch == SWATCH_SHINE ? 15 - World_Length(u - 24, v - 24) / 5
                                             : 11 + World_Hash(u / 2, v / 2, swatch) % 3;
    return World_Shade(ramps[page][swatch][IsMarked(swatch, u, v) ? 1 : 0], shade);
}
