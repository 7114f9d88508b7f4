/* The outer island's ground textures, each TILE_SIZE texels a side. */
#ifndef WORLD_OUTER_TILES_H
#define WORLD_OUTER_TILES_H
#include "world/tiles.h"

typedef enum {
    /* The engine can animate four tiles: two of eight frames, then two of six. */
    OUTER_TILE_WATER,
    OUTER_TILE_LAVA,
    OUTER_TILE_GAS,
    OUTER_TILE_SURF,
    OUTER_TILE_GRASS,
    OUTER_TILE_SAND,
    OUTER_TILE_ROCK,
    OUTER_TILE_SLABS,
    OUTER_TILE_BRICKS,
    OUTER_TILE_TUFTS, /* mostly colour 0, which is clear over a filled triangle */
    OUTER_TILE_BELT,
    OUTER_TILE_WIRES,
    OUTER_TILE_COUNT,
    OUTER_MOVING_TILES = OUTER_TILE_GRASS
} OuterTile;

int OuterTile_FrameCount(OuterTile tile);
uint8_t OuterTile_Texel(OuterTile tile, int frame, int u, int v);

#endif
