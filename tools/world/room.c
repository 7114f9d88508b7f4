#include "world/room.h"

#include <stdlib.h>

/* The cells of the walls. The room is longer than the screen, so crossing it scrolls the view. */
enum {
    WEST = 4,
    EAST = 37,
    SOUTH = 22,
    NORTH = 39
};

static Brick FarWall(int along, int y) {
    if (y < 2)
        return BRICK_STONE;
    if (y == 8 || along % 6 == 4)
        return BRICK_TIMBER;
    if (along / 6 % 2 && y < 7)
        return BRICK_BOOKS;
    return along % 6 < 3 && y >= 4 && y < 7 ? BRICK_WINDOW : BRICK_PLASTER;
}

static Brick Floor(int x, int z) {
    if (World_Inside((WorldArea){35, 30, EAST, 32}, x, z))
        return BRICK_MAT;
    if (World_Inside((WorldArea){20, 34, 24, 38}, x, z))
        return BRICK_SLAB;
    return World_Inside((WorldArea){7, 30, 34, 33}, x, z) ? BRICK_RUG : BRICK_BOARDS;
}

Brick Room_Brick(int x, int y, int z) {
    if (!World_Inside((WorldArea){WEST, SOUTH, EAST + 1, NORTH + 1}, x, z) || y < 0)
        return BRICK_NONE;
    if (x == WEST || z == SOUTH)
        return y <= 8 ? FarWall(x == WEST ? z : x, y) : BRICK_NONE;
    if (x == EAST || z == NORTH)
        return y < 3 ? BRICK_STONE : BRICK_NONE; /* low enough to see over */
    if (y == 0)
        return Floor(x, z);
    /* Each pair of posts has its own height, so that no two views of the room look alike. */
    if (x % 8 == 2 && (z == 26 || z == 35) && y < 6 + x / 8)
        return y == 1 || y == 5 + x / 8 ? BRICK_STONE : BRICK_TIMBER;
    return BRICK_NONE;
}

uint8_t Brick_Colour(Brick brick) {
    static const uint8_t colours[BRICK_COUNT] = {0,
                                                 RAMP_WOOD + 11,
                                                 RAMP_RED + 8,
                                                 RAMP_STONE + 12,
                                                 RAMP_LEAF + 10,
                                                 RAMP_STONE + 11,
                                                 RAMP_SAND + 14,
                                                 RAMP_WOOD + 8,
                                                 RAMP_SKY + 15,
                                                 RAMP_WOOD + 6};
    return colours[brick];
}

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
    const int ramp = Brick_Colour(brick) & 0xF0, shade = Brick_Colour(brick) & 15;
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
