/* Cube 10: every kind of face on decor and on actors, and every kind of ground. */
#include "world/outer_scenes.h"

enum {
    SWAP = 1,     /* a scenario zone */
    SWAPPED = 200 /* a game variable */
};

/* clang-format off */
#define AREA_SWAP {19456, 7168, 20992, 8704}
#define AREA_EDGE {21504, 27648, 24576, 30208}

static const Step herald_life[] = {
    {IF_HERO_IN, SWAP}, {IF_GAME_VAR, SWAPPED, 0},
        {DO_SET_GAME_VAR, SWAPPED, 1}, {DO_CAMERA_CENTER, 0},
    {0}};

static const WorldActor actors[] = {
    OUTER_BUGGY,
    {"herald", ENTITY_HERALD, {14848, WORLD_LEVEL, 9216}, 1536, RAMP_PURPLE, herald_life,
     .action = ACTION_TALK},
    {"turning totem", ENTITY_TOTEM, {9216, WORLD_LEVEL, 12288}, .body = 1, .action = ACTION_LEFT},
    {"sunk totem", ENTITY_TOTEM, {6656, WORLD_LEVEL - 300, 12288}, .body = 1, .action = ACTION_LEFT,
     .flags = ACTOR_ZBUFFER | ACTOR_NO_SHADOW},
    {"background totem", ENTITY_TOTEM, {7936, WORLD_LEVEL, 15360},
     .flags = ACTOR_BACKGROUND | ACTOR_NO_SHADOW},
};

static const WorldZone zones[] = {
    EXIT_NORTH(CUBE_HIGHLAND), EXIT_EAST(CUBE_HARBOUR), EXIT_WEST(CUBE_LAVA),
    {ZONE_SCENARIO, SWAP, AREA_SWAP},
    /* Its camera stands over the edge, between the highland's two hills. One that swings round to it from
       behind a hero who walks west goes through the greater hill. */
    {ZONE_CAMERA, 1, AREA_EDGE, {23040, WORLD_LEVEL, 29184}, 200, 560, 11000, true},
};

/* The road has a row for each fill, and across it a cell for each way of texturing. */
#define SAMPLE(fill, texture)                                                                          \
    {{15360 + 512 * (texture), 10240 + 2560 * (fill), 15872 + 512 * (texture), 12800 + 2560 * (fill)}, \
     {fill, RAMP_SAND, texture, (fill) == GROUND_UNFILLED ? OUTER_TILE_SAND : OUTER_TILE_TUFTS}}
#define TEXTURED_SAMPLES(fill) \
    SAMPLE(fill, GROUND_UNLIT_TEXTURE), SAMPLE(fill, GROUND_FLAT_TEXTURE), SAMPLE(fill, GROUND_SMOOTH_TEXTURE)

static const GroundPatch patches[] = {
    TEXTURED_SAMPLES(GROUND_UNFILLED),
    TEXTURED_SAMPLES(GROUND_FLAT), SAMPLE(GROUND_FLAT, GROUND_UNTEXTURED),
    TEXTURED_SAMPLES(GROUND_GOURAUD), SAMPLE(GROUND_GOURAUD, GROUND_UNTEXTURED),
    TEXTURED_SAMPLES(GROUND_DITHERED), SAMPLE(GROUND_DITHERED, GROUND_UNTEXTURED),
    {AREA_SWAP, TILED(BRICKS)},
    {AREA_EDGE, TILED(SLABS)},
};

static const Relief reliefs[] = {
    {{26112, 13312, 27136, 19456}, 1400, 3584, 500},
    {{8192, 24576, 10240, 25600}, 1600, 4096, 600},
};

/* Four samples stand in a row, two on each side of the road. */
#define PILLAR(row, place, x) {MODEL_FIRST_PILLAR + 4 * (row) + (place), x, 10752 + 1536 * (row), 100 * (row)}
#define PILLARS(row) \
    PILLAR(row, 0, 13056), PILLAR(row, 1, 14592), PILLAR(row, 2, 18176), PILLAR(row, 3, 19712)

static const OuterDecor decor[] = {
    PILLARS(0), PILLARS(1), PILLARS(2), PILLARS(3), PILLARS(4), PILLARS(5), PILLARS(6), PILLARS(7),
    {MODEL_TOTEM, 16384, 24576}, {MODEL_TOWER, 20480, 24576, 300}, {MODEL_DOME, 22016, 12288},
    {MODEL_DOME, 12288, 24064},
    {MODEL_BOULDER, 20224, 9472, .hidden_by = SWAPPED}, {MODEL_OAK, 22528, 9472, .hidden_by = -SWAPPED},
};
/* clang-format on */

static const Land land = {OUTER_CLEAR_AIR, .ground = {GROUND_DITHERED, RAMP_GRASS}, OUTER_LISTS};

const WorldCube gallery_cube = {OUTER_SCENE(0, 0), OUTER_SUN};
