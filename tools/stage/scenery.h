/* What the stage works out once from tools/world: the ground, meshes, textures and colours. */
#ifndef STAGE_SCENERY_H
#define STAGE_SCENERY_H
#include "CINE/lettering.h"
#include "world/cubes.h"
#include "world/room.h"
#include "world/tiles.h"

enum {
    SCENERY_COLOURS = 256,
    SCENERY_LIGHTS = 16,
    SCENERY_FOGS = 32,
    SCENERY_PAGE = 256, /* the width of a texture, as Raster_Triangle wants it */
    SCENERY_TILES = TILE_COUNT + TILE_WATER_FRAMES,
    SCENERY_MAX_DECOR = 200
};

typedef struct {
    const WorldDecor *decor;
    WorldPoint origin; /* z runs through both cubes, as the terrain's */
    WorldBox box;
} Prop;

typedef struct {
    Terrain terrain;
    Prop props[SCENERY_MAX_DECOR];
    int prop_count;
    Mesh models[MODEL_COUNT], figures[FIGURE_COUNT];
    uint8_t tiles[SCENERY_TILES * TILE_SIZE * TILE_SIZE + TILE_SIZE * SCENERY_PAGE];
    uint8_t sea[SEA_SKY_SIZE][SEA_SKY_SIZE], sky[SEA_SKY_SIZE][SEA_SKY_SIZE];
    uint8_t bricks[BRICK_COUNT][BRICK_HEIGHT][BRICK_WIDTH];
    uint8_t lit[SCENERY_LIGHTS][SCENERY_COLOURS];
    uint32_t fogged[SCENERY_FOGS][SCENERY_COLOURS]; /* from clear to nothing but fog */
    CineFont font;
} Scenery;

const Scenery *Scenery_Get(void);
/* A tile's first texel. The water's frames follow the last tile. */
const uint8_t *Scenery_Tile(int tile);

#endif
