/* Interiors, as columns of bricks on a grid of WORLD_CUBE_CELLS a side. */
#ifndef WORLD_ROOM_H
#define WORLD_ROOM_H
#include "world/bricks.h"

#include <stdbool.h>

enum {
    ROOM_LAYERS = 25
};

/* From cells and layers to the world's units: where a cell starts, its middle, and where a layer starts. */
#define CELL(n) ((n)*WORLD_CELL)
#define MID(n) (CELL(n) + WORLD_CELL / 2)
#define LAYER(n) ((n)*WORLD_LAYER)
/* The WorldArea of these cells, the last ones included. */
#define CELLS(x0, x1, z0, z1) \
    { CELL(x0), CELL(z0), CELL((x1) + 1), CELL((z1) + 1) }

/* A box of one brick, in cells and layers, the last ones included. */
typedef struct {
    Brick brick;
    int x0, x1, y0, y1, z0, z1;
} Fill;

typedef struct Room {
    const Fill *fills; /* each is laid over those before it */
    int fill_count;
    const Fill *fragments; /* what a ZONE_BRICKS lays when a script tells it to */
    int fragment_count;
    bool maze; /* BRICK_HIDDEN does its work */
} Room;

/* Of the hall, which has no Room. x and z are in cells and y in layers. The floor is layer 0. */
Brick Room_Brick(int x, int y, int z);

#endif
