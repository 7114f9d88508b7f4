/* Cube 12: a bridge, a pier, a quarry below the sea, and an inn whose door leads out into a camera zone. */
#include "world/outer_scenes.h"

enum {
    CUBE_BEHIND_THE_DOOR = 6
};

/* clang-format off */
#define AREA_DOORSTEP {6656, 13312, 9728, 15872}
#define AREA_LANE     {6656, 10752, 9728, 13312}

static const WorldActor actors[] = {
    OUTER_BUGGY,
    {"herald", ENTITY_HERALD, {18432, WORLD_LEVEL, 12288}, 3072, RAMP_PURPLE},
};

static const WorldZone zones[] = {
    EXIT_WEST(CUBE_GALLERY), EXIT_NORTH(CUBE_DUNES),
    {ZONE_EXIT, CUBE_BEHIND_THE_DOOR, {7680, 15872, 8704, 16384}, {15872, WORLD_LAYER - WORLD_LEVEL, 10752}},
    /* These two cameras face each other. */
    {ZONE_CAMERA, 1, AREA_DOORSTEP, {8192, WORLD_LEVEL + 512, 14848}, 280, 1024, 9000, true},
    {ZONE_CAMERA, 2, AREA_LANE, {8192, WORLD_LEVEL + 512, 12288}, 280, 3072, 9000, true},
};

static const GroundPatch patches[] = {
    {AREA_DOORSTEP, TILED(SLABS)},
    {AREA_LANE, TILED(SLABS)},
    {{12288, 14848, 20480, 17920}, {GROUND_DITHERED, RAMP_SAND}},
    {{18432, 26112, 22528, 30208}, {GROUND_FLAT, RAMP_STONE}},
};

static const Relief reliefs[] = {
    {{13312, 15872, 19456, 16896}, -900, 1536},  /* the dip */
    {{19968, 27648, 20992, 28672}, -2000, 3584}, /* the quarry */
};

static const OuterDecor decor[] = {
    {MODEL_DECK, 16384, 16384, .level = true},
    {MODEL_RAILING, 15616, 16384, .level = true}, {MODEL_RAILING, 17152, 16384, .level = true},
    {MODEL_DECK, 16384, DECK_LENGTH / 2, .level = true, .surface = SURFACE_NO_RETURN},
    {MODEL_HUT, 8192, 17664, 2048}, {MODEL_TOWER, 23552, 11264, 200}, {MODEL_BOULDER, 22016, 29184},
    {MODEL_OAK, 12288, 21504}, {MODEL_MAPLE, 21504, 20480},
};
/* clang-format on */

static const Land land = {OUTER_CLEAR_AIR, .ground = TILED(GRASS), OUTER_LISTS};

const WorldCube harbour_cube = {OUTER_SCENE(1, 0), OUTER_SUN};
