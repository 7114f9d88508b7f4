#include "world/room.h"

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
