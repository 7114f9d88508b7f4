/* Cube 14: where the buggy waits, with dunes to drive over. */
#include "world/outer_scenes.h"

/* clang-format off */
#define AREA_COIN {15360, 11264, 17408, 12288}

static const WorldActor actors[] = {
    {"buggy", ENTITY_BUGGY, {WORLD_ROAD_X, WORLD_LEVEL, 9216}, .life = outer_buggy_home_life},
};

static const WorldZone zones[] = {
    EXIT_SOUTH(CUBE_HARBOUR), EXIT_WEST(CUBE_HIGHLAND),
    {ZONE_BONUS, 0, AREA_COIN, .info = {BONUS_MONEY, 1}},
};

static const GroundPatch patches[] = {{AREA_COIN, TILED(BRICKS)}};

static const Relief reliefs[] = {
    {{9216, 16384, 24576, 23552}, 200, 3584, 1000},
    {{25600, 8192, 26624, 10240}, 2400, 2048}, /* a rock that stops it */
};

static const OuterDecor decor[] = {
    {MODEL_BOULDER, 10240, 9216}, {MODEL_BOULDER, 20480, 19456, 900}, {MODEL_DOME, 11264, 26624},
    {MODEL_SIGN, 18432, 10240},
};
/* clang-format on */

static const Land land = {OUTER_CLEAR_AIR, .ground = TILED(SAND), OUTER_LISTS};

const WorldCube dunes_cube = {OUTER_SCENE(1, 1), OUTER_SUN};
