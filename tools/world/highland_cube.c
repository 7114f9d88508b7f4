/* Cube 11: hills that start at the gallery's edge and are too steep to climb, in mist and a low sun. */
#include "world/outer_scenes.h"

enum {
    STORM = 1 /* a scenario zone */
};

/* clang-format off */
#define AREA_STORM {12288, 9216, 13824, 10752}

static const Step herald_life[] = {
    {EACH_TIME}, {IF_HERO_IN, STORM},
        {DO_RAIN, 10}, {DO_LIGHTNING, 2},
    {0}};

static const WorldActor actors[] = {
    OUTER_BUGGY,
    {"herald", ENTITY_HERALD, {11264, WORLD_LEVEL, 11264}, 1536, RAMP_PURPLE, herald_life},
};

static const WorldZone zones[] = {
    EXIT_SOUTH(CUBE_GALLERY), EXIT_EAST(CUBE_DUNES), EXIT_WEST(CUBE_CROWD),
    {ZONE_SCENARIO, STORM, AREA_STORM},
};

static const GroundPatch patches[] = {
    {{15360, 0, 17408, 12288}, {GROUND_GOURAUD, RAMP_SAND}},
    {AREA_STORM, TILED(BRICKS)},
};

static const Relief reliefs[] = {
    {{21504, 3072, 27648, 6144}, 5000, 3072},
    {{6144, 3072, 10240, 5120}, 3000, 3072, 800},
    {{16384, 15360, 16384, 15360}, 2600, 2560}, /* a cone at the road's end */
};

static const OuterDecor decor[] = {
    {MODEL_TOWER, 24576, 4608}, {MODEL_PINE, 13824, 7168}, {MODEL_PINE, 19456, 11264},
    {MODEL_PINE, 12288, 18432}, {MODEL_DOME, 21504, 22528},
};
/* clang-format on */

static const Land land = {.fog_start = 5000,
                          .far = 36000,
                          .sky_height = 12000,
                          .ground = {GROUND_GOURAUD, RAMP_GRASS, GROUND_SMOOTH_TEXTURE, OUTER_TILE_TUFTS},
                          OUTER_LISTS};

const WorldCube highland_cube = {OUTER_SCENE(0, 1), .light_pitch = 260, .light_heading = 3500};
