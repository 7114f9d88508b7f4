#include "world/bricks.h"

#include "world/iso.h"

#include <stdlib.h>

/* The engine's shapes, after the way that they rise. */
enum {
    SOLID = 1,
    UP_EAST,
    UP_NORTH,
    UP_SOUTH,
    UP_WEST,
    VALLEY_NE,
    VALLEY_SW,
    VALLEY_SE,
    VALLEY_NW,
    HIP_NE,
    HIP_SW,
    HIP_SE,
    HIP_NW
};

/* The lines that a brick of the railway carries. */
enum {
    ALONG_X = 1,
    ALONG_Z = 2,
    BEND = 4,
    EAST = 8,
    NORTH = 16
};

enum {
    RAMP_COLOUR = RAMP_STONE + 12,
    BALLAST = RAMP_WOOD + 7
};

/* clang-format off */
static const struct {
    uint8_t colour, shape, surface, lines;
} bricks[BRICK_END] = {
    [BRICK_BOARDS]  = {RAMP_WOOD + 11, SOLID, 0, 0},
    [BRICK_RUG]     = {RAMP_RED + 8, SOLID, 0, 0},
    [BRICK_SLAB]    = {RAMP_STONE + 12, SOLID, 0, 0},
    [BRICK_MAT]     = {RAMP_LEAF + 10, SOLID, 0, 0},
    [BRICK_STONE]   = {RAMP_STONE + 11, SOLID, 0, 0},
    [BRICK_PLASTER] = {RAMP_SAND + 14, SOLID, 0, 0},
    [BRICK_TIMBER]  = {RAMP_WOOD + 8, SOLID, 0, 0},
    [BRICK_WINDOW]  = {RAMP_SKY + 15, SOLID, 0, 0},
    [BRICK_BOOKS]   = {RAMP_WOOD + 6, SOLID, 0, 0},
    [BRICK_SAND]    = {RAMP_SAND + 11, SOLID, 0x01, 0}, /* the low four bits choose a footstep */
    [BRICK_LADDER]  = {RAMP_STONE + 11, SOLID, 0, 0},
    [BRICK_WATER]   = {RAMP_SEA + 9, SOLID, 0x10, 0},
    [BRICK_LAVA]    = {RAMP_ORANGE + 10, SOLID, 0x90, 0},
    [BRICK_LIVE]    = {RAMP_YELLOW + 11, SOLID, 0x20, 0},
    [BRICK_UNSAFE]  = {RAMP_SLATE + 9, SOLID, 0x80, 0},
    [BRICK_HIDDEN]  = {RAMP_PURPLE + 11, SOLID, 0x70, 0},
    [BRICK_BELT_WEST]   = {RAMP_SLATE + 7, SOLID, 0x30, 0},
    [BRICK_BELT_EAST]   = {RAMP_SLATE + 7, SOLID, 0x40, 0},
    [BRICK_BELT_SOUTH]  = {RAMP_SLATE + 7, SOLID, 0x50, 0},
    [BRICK_BELT_NORTH]  = {RAMP_SLATE + 7, SOLID, 0x60, 0},
    [BRICK_STAIRS_WEST] = {RAMP_WOOD + 12, UP_WEST, 0, 0},
    [BRICK_RAMP_EAST]   = {RAMP_COLOUR, UP_EAST, 0, 0},
    [BRICK_RAMP_NORTH]  = {RAMP_COLOUR, UP_NORTH, 0, 0},
    [BRICK_RAMP_SOUTH]  = {RAMP_COLOUR, UP_SOUTH, 0, 0},
    [BRICK_RAMP_WEST]   = {RAMP_COLOUR, UP_WEST, 0, 0},
    [BRICK_HIP_NE]      = {RAMP_COLOUR, HIP_NE, 0, 0},
    [BRICK_HIP_NW]      = {RAMP_COLOUR, HIP_NW, 0, 0},
    [BRICK_HIP_SE]      = {RAMP_COLOUR, HIP_SE, 0, 0},
    [BRICK_HIP_SW]      = {RAMP_COLOUR, HIP_SW, 0, 0},
    [BRICK_VALLEY_NE]   = {RAMP_COLOUR, VALLEY_NE, 0, 0},
    [BRICK_VALLEY_NW]   = {RAMP_COLOUR, VALLEY_NW, 0, 0},
    [BRICK_VALLEY_SE]   = {RAMP_COLOUR, VALLEY_SE, 0, 0},
    [BRICK_VALLEY_SW]   = {RAMP_COLOUR, VALLEY_SW, 0, 0},
    [BRICK_CROSSING]    = {BALLAST, SOLID, 0, ALONG_X | ALONG_Z},
    [BRICK_RAIL_X]      = {BALLAST, SOLID, 0, ALONG_X},
    [BRICK_RAIL_Z]      = {BALLAST, SOLID, 0, ALONG_Z},
    [BRICK_BEND_SW]     = {BALLAST, SOLID, 0, BEND},
    [BRICK_BEND_SE]     = {BALLAST, SOLID, 0, BEND | EAST},
    [BRICK_BEND_NW]     = {BALLAST, SOLID, 0, BEND | NORTH},
    [BRICK_BEND_NE]     = {BALLAST, SOLID, 0, BEND | NORTH | EAST},
    [BRICK_POINTS_SW_X] = {BALLAST, SOLID, 0, ALONG_X | BEND},
    [BRICK_POINTS_SE_X] = {BALLAST, SOLID, 0, ALONG_X | BEND | EAST},
    [BRICK_POINTS_NW_X] = {BALLAST, SOLID, 0, ALONG_X | BEND | NORTH},
    [BRICK_POINTS_NE_X] = {BALLAST, SOLID, 0, ALONG_X | BEND | NORTH | EAST},
    [BRICK_POINTS_SW_Z] = {BALLAST, SOLID, 0, ALONG_Z | BEND},
    [BRICK_POINTS_SE_Z] = {BALLAST, SOLID, 0, ALONG_Z | BEND | EAST},
    [BRICK_POINTS_NW_Z] = {BALLAST, SOLID, 0, ALONG_Z | BEND | NORTH},
    [BRICK_POINTS_NE_Z] = {BALLAST, SOLID, 0, ALONG_Z | BEND | NORTH | EAST},
    [BRICK_RAIL_UP_EAST]  = {BALLAST, UP_EAST, 0, ALONG_X},
    [BRICK_RAIL_UP_WEST]  = {BALLAST, UP_WEST, 0, ALONG_X},
    [BRICK_RAIL_UP_NORTH] = {BALLAST, UP_NORTH, 0, ALONG_Z},
    [BRICK_RAIL_UP_SOUTH] = {BALLAST, UP_SOUTH, 0, ALONG_Z},
};
/* clang-format on */

int Brick_Shape(Brick brick) {
    return bricks[brick].shape;
}

int Brick_Surface(Brick brick) {
    return bricks[brick].surface;
}

int Brick_Side(Brick brick) {
    return !bricks[brick].shape ? 0 : bricks[brick].lines & BEND ? 2 : 1;
}

static uint8_t top_colour(Brick brick) {
    return bricks[brick].colour;
}

/* ---- The hall's bricks, which are all solid ---- */

/* u and v run from 0 to about 47 along the top's two edges. */
static int TopShade(Brick brick, int u, int v) {
    switch (brick) {
    case BRICK_BOARDS:
        return v % 24 < 3 ? -2 : World_Hash(u / 16, v / 3, 1) / 200;
    case BRICK_RUG:
    case BRICK_MAT:
        return abs(u - 24) + abs(v - 24) < 12 ? 3 : 0;
    default:
        return u < 3 || v < 3 ? -1 : 0;
    }
}

uint8_t Brick_Pixel(Brick brick, int x, int y) {
    static const int spines[] = {RAMP_RED, RAMP_BLUE, RAMP_LEAF, RAMP_YELLOW, RAMP_TEAL};
    const int ramp = top_colour(brick) & 0xF0, shade = top_colour(brick) & 15;
    const int inset = (abs(2 * x - (BRICK_WIDTH - 1)) + 1) / 4;
    const int down = y - (24 - inset); /* from the top edge of a side */
    if (y < inset || down >= 15)
        return 0;
    if (down < 0)
        return World_Shade(ramp, shade + TopShade(brick, 2 * y + x - 23, 2 * y - x + 24));
    const int shadow = x < BRICK_WIDTH / 2 ? 2 : 4;
    if (brick == BRICK_BOOKS && down > 2 + World_Hash(x / 4, 0, 2) % 3)
        return World_Shade(spines[World_Hash(x / 4, 0, 3) % WORLD_COUNT(spines)], 10 - shadow - (x % 4 == 0));
    const int joint =
        (brick == BRICK_STONE && (down == 14 || x % 24 == 0)) || (brick == BRICK_WINDOW && x % 24 == 0);
    const int grain = brick == BRICK_TIMBER && World_Hash(x, 0, 4) < 70;
    return World_Shade(ramp, shade - shadow - 2 * joint - grain);
}

/* ---- The others ---- */

static int SlopeHeight(int brick, int u, int v) {
    const int shape = bricks[brick].shape, corner = (shape - VALLEY_NE) % 4;
    const int along[] = {[UP_EAST] = u, [UP_NORTH] = v, [UP_SOUTH] = ISO_CELL - v, [UP_WEST] = ISO_CELL - u};
    if (brick == BRICK_STAIRS_WEST)
        return ISO_LAYER - u / 16 * 5;
    if (shape < VALLEY_NE)
        return along[shape] * ISO_LAYER / ISO_CELL;
    const int a = along[corner % 2 ? UP_WEST : UP_EAST], b = along[corner % 3 ? UP_SOUTH : UP_NORTH];
    return ((a < b) == (shape >= HIP_NE) ? a : b) * ISO_LAYER / ISO_CELL;
}

/* u and v count across the whole piece, which may be two cells wide. */
static bool IsRail(int lines, int u, int v) {
    enum {
        MIDDLE = ISO_CELL / 2,
        HALF_GAUGE = 14
    };
    u = lines & EAST ? 2 * ISO_CELL - 1 - u : u;
    v = lines & NORTH ? 2 * ISO_CELL - 1 - v : v;
    const int off_bend = World_Length(2 * ISO_CELL - u, 2 * ISO_CELL - v) - (ISO_CELL + MIDDLE);
    return (lines & ALONG_X && abs(abs(v - MIDDLE) - HALF_GAUGE) < 3) ||
           (lines & ALONG_Z && abs(abs(u - MIDDLE) - HALF_GAUGE) < 3) ||
           (lines & BEND && abs(abs(off_bend) - HALF_GAUGE) < 3);
}

static bool IsArrow(Brick belt, int u, int v) {
    const int along[] = {ISO_CELL - u, u, ISO_CELL - v, v};
    return abs(along[belt - BRICK_BELT_WEST] + abs((belt < BRICK_BELT_SOUTH ? v : u) - 24) - 36) < 4;
}

static uint8_t TopPixel(Brick brick, int cell, int u, int v) {
    const int ramp = top_colour(brick) & 0xF0, shade = top_colour(brick) & 15;
    if (IsRail(bricks[brick].lines, u + cell % 2 * ISO_CELL, v + cell / 2 * ISO_CELL))
        return RAMP_GREY + 13;
    if (brick >= BRICK_BELT_WEST && brick <= BRICK_BELT_NORTH && IsArrow(brick, u, v))
        return RAMP_YELLOW + 10;
    if (brick == BRICK_WATER || brick == BRICK_LAVA)
        return World_Shade(ramp, shade + World_Noise(u, v, 12, 4, 5) / 80);
    if (brick == BRICK_SAND || bricks[brick].lines)
        return World_Shade(ramp, shade - World_Hash(u / 3, v / 3, 6) / 200);
    if (bricks[brick].shape != SOLID)
        return World_Shade(ramp, shade - 2 + SlopeHeight((int)brick, u, v) / 5);
    return World_Shade(ramp, shade + TopShade(brick, u, v));
}

uint8_t Brick_CellPixel(Brick brick, int cell, int x, int y) {
    if (brick < BRICK_COUNT)
        return Brick_Pixel(brick, x, y);
    const IsoSolid solid = {ISO_CELL, ISO_CELL, ISO_LAYER, bricks[brick].shape == SOLID ? NULL : SlopeHeight,
                            (int)brick};
    IsoSpot spot;
    if (!Iso_Spot(&solid, x, y, &spot))
        return 0;
    if (!spot.shadow)
        return TopPixel(brick, cell, spot.u, spot.v);
    if (brick == BRICK_LADDER && spot.shadow == 4 && (abs(spot.v - 24) > 18 || spot.up % 7 < 2))
        return RAMP_ORANGE + 9;
    return World_Shade(top_colour(brick) & 0xF0, (top_colour(brick) & 15) - spot.shadow);
}
