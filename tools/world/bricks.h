/* What rooms are built of. A brick fills one cell of one layer. */
#ifndef WORLD_BRICKS_H
#define WORLD_BRICKS_H
#include "world/world.h"

enum {
    BRICK_WIDTH = 48, /* a brick is drawn at 24(x - z) across and 12(x + z) - 15y down */
    BRICK_HEIGHT = 38
};

/* Ramps, stairs and belts are named after the way that they rise or run. */
typedef enum {
    BRICK_NONE,
    BRICK_BOARDS,
    BRICK_RUG,
    BRICK_SLAB, /* marks a zone */
    BRICK_MAT,  /* marks a way out */
    BRICK_STONE,
    BRICK_PLASTER,
    BRICK_TIMBER,
    BRICK_WINDOW,
    BRICK_BOOKS,
    BRICK_COUNT, /* of the hall, which is all that the stage draws */

    BRICK_SAND = BRICK_COUNT,
    BRICK_LADDER,
    BRICK_WATER, /* drowns */
    BRICK_LAVA,
    BRICK_LIVE,   /* gives shocks */
    BRICK_UNSAFE, /* a hero who dies is not put back on it */
    BRICK_HIDDEN, /* in a maze, seen only under someone's feet */
    BRICK_BELT_WEST,
    BRICK_BELT_EAST,
    BRICK_BELT_SOUTH,
    BRICK_BELT_NORTH,
    BRICK_STAIRS_WEST,
    BRICK_RAMP_EAST,
    BRICK_RAMP_NORTH,
    BRICK_RAMP_SOUTH,
    BRICK_RAMP_WEST,
    BRICK_HIP_NE, /* where two ramps meet round the outside of a corner */
    BRICK_HIP_NW,
    BRICK_HIP_SE,
    BRICK_HIP_SW,
    BRICK_VALLEY_NE, /* and round the inside */
    BRICK_VALLEY_NW,
    BRICK_VALLEY_SE,
    BRICK_VALLEY_SW,
    BRICK_CROSSING,

    /* The wagon knows rails by these numbers. A bend or points cover two cells by two, and are named after
       the corner of a loop that they make. Points also carry a straight line along x or z. */
    BRICK_BEND_NW = 50,
    BRICK_BEND_SE,
    BRICK_BEND_SW,
    BRICK_BEND_NE,
    BRICK_RAIL_X,
    BRICK_RAIL_Z,
    BRICK_POINTS_SE_Z,
    BRICK_POINTS_SW_Z,
    BRICK_POINTS_NW_Z,
    BRICK_POINTS_NE_Z,
    BRICK_POINTS_SW_X,
    BRICK_POINTS_NW_X,
    BRICK_POINTS_SE_X,
    BRICK_POINTS_NE_X,
    BRICK_RAIL_UP_SOUTH,
    BRICK_RAIL_UP_WEST,
    BRICK_RAIL_UP_NORTH,
    BRICK_RAIL_UP_EAST,
    BRICK_END
} Brick;

/* The engine's numbers: for what it collides with, and for what it does to whoever stands on it. */
int Brick_Shape(Brick brick);
int Brick_Surface(Brick brick);
/* The cells along each side: 1 or 2, and 0 for a number that is no brick. */
int Brick_Side(Brick brick);
/* The isometric picture of one of the hall's bricks; 0 is clear. */
uint8_t Brick_Pixel(Brick brick, int x, int y);
/* That of any brick's cell. They count along x first. */
uint8_t Brick_CellPixel(Brick brick, int cell, int x, int y);

#endif
