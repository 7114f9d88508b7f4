/* The textures: ground tiles, sea and sky. Every function gives palette colours. */
#ifndef WORLD_TILES_H
#define WORLD_TILES_H
#include "world/terrain.h"

enum {
    TILE_SIZE = 32,
    TILE_VARIANTS = 3,
    TILE_WATER_FRAMES = 8, /* four a second */
    SEA_SKY_SIZE = 128
};

enum {
    TILE_WATER,
    TILE_SLABS,
    TILE_BRICKS,
    TILE_COBBLES,
    TILE_WHEAT,
    TILE_FLOWERS,                                         /* TILE_VARIANTS of them */
    TILE_SOILS = TILE_FLOWERS + TILE_VARIANTS,            /* TILE_VARIANTS of each soil */
    TILE_EDGES = TILE_SOILS + TILE_VARIANTS * SOIL_COUNT, /* four shapes for each pair of soils */
    TILE_COUNT = TILE_EDGES + 4 * (SOIL_COUNT * (SOIL_COUNT - 1) / 2)
};

/* Corners count (0, 0), (0, 1), (1, 1), (1, 0), as (x, z) in a cell and as (u, v) in a tile.
   A cell's corner i shows its tile's corner (i + turns) % 4. */
TerrainCell Tiles_Choose(const uint8_t soils[4], int column, int row);
uint8_t Tiles_Texel(int tile, int u, int v);
/* The texel nearest the tile's mean colour, for drawing a cell without its texture. */
uint8_t Tiles_Colour(int tile);

uint8_t Tiles_Water(int frame, int u, int v);
/* Both repeat after SEA_SKY_SIZE. */
uint8_t Tiles_Sea(int u, int v);
uint8_t Tiles_Sky(int u, int v);

#endif
