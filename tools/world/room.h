/* The interior, as columns of bricks on a grid of WORLD_CUBE_CELLS a side. */
#ifndef WORLD_ROOM_H
#define WORLD_ROOM_H
#include "world/world.h"

enum {
    ROOM_LAYERS = 25,
    BRICK_WIDTH = 48, /* a brick is drawn at 24(x - z) across and 12(x + z) - 15y down */
    BRICK_HEIGHT = 38
};

/* All are solid. */
typedef enum {
    BRICK_NONE,
    BRICK_BOARDS,
    BRICK_RUG,
    BRICK_SLAB, /* marks the camera zone */
    BRICK_MAT,  /* marks the way out */
    BRICK_STONE,
    BRICK_PLASTER,
    BRICK_TIMBER,
    BRICK_WINDOW,
    BRICK_BOOKS,
    BRICK_COUNT
} Brick;

/* x and z are in cells and y in layers. The floor is layer 0. */
Brick Room_Brick(int x, int y, int z);
/* The colour of its top. */
uint8_t Brick_Colour(Brick brick);
/* Its isometric picture; 0 is clear. */
uint8_t Brick_Pixel(Brick brick, int x, int y);

#endif
