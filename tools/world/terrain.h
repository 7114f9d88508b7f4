/* The ground of both outdoor cubes. Here z runs through both: the north cube starts at WORLD_CUBE. */
#ifndef WORLD_TERRAIN_H
#define WORLD_TERRAIN_H
#include "world/world.h"

enum {
    TERRAIN_COLUMNS = WORLD_CUBE_CELLS,
    TERRAIN_ROWS = 2 * WORLD_CUBE_CELLS
};

/* Where two meet, the later one is laid over the earlier. */
typedef enum {
    SOIL_WATER,
    SOIL_SAND,
    SOIL_PATH,
    SOIL_GRASS,
    SOIL_ROCK,
    SOIL_COUNT
} Soil;

typedef enum {
    FOOTING_DRY,
    FOOTING_SHALLOW, /* waded through; its tile is the animated one */
    FOOTING_DEEP     /* drowns; only the sea is drawn there */
} Footing;

typedef struct {
    uint8_t tile, turns; /* see tiles.h */
    uint8_t footing;
} TerrainCell;

/* Indexed [z][x]. A cell is two triangles, split from its (0, 0) corner to its (1, 1) corner. */
typedef struct {
    int16_t height[TERRAIN_ROWS + 1][TERRAIN_COLUMNS + 1]; /* below 0 under the sea */
    uint8_t light[TERRAIN_ROWS + 1][TERRAIN_COLUMNS + 1];  /* for World_Lit */
    uint8_t soil[TERRAIN_ROWS + 1][TERRAIN_COLUMNS + 1];
    TerrainCell cell[TERRAIN_ROWS][TERRAIN_COLUMNS];
} Terrain;

void Terrain_Build(Terrain *terrain);
/* The height at which the engine stands an actor; 0 off the map. */
int32_t Terrain_Height(const Terrain *terrain, int32_t x, int32_t z);

#endif
