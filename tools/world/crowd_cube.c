/* Cube 15: as much decor and as many zones as the engine can hold, and all but two of its 100 actors. */
#include "world/outer_scenes.h"

enum {
    MOST_DECOR = 200,
    MOST_ZONES = 255,
    ACTORS = 96,            /* with the hero and the engine's own, 98 */
    LAST_SQUARE = 101,      /* the last scenario zone; scripts cannot name one above 127 */
    REACHED_LAST_SQUARE = 0 /* a cube variable */
};

/* clang-format off */
#define FIVE(row, n)     row(n), row((n) + 1), row((n) + 2), row((n) + 3), row((n) + 4)
#define TWENTY_FIVE(row, n) \
    FIVE(row, n), FIVE(row, (n) + 5), FIVE(row, (n) + 10), FIVE(row, (n) + 15), FIVE(row, (n) + 20)
#define FIFTY(row, n)    TWENTY_FIVE(row, n), TWENTY_FIVE(row, (n) + 25)
#define HUNDRED(row, n)  FIFTY(row, n), FIFTY(row, (n) + 50)

/* Ten to a row, with the road left free in the middle. */
#define ACROSS(n, nearest, gap) (WORLD_ROAD_X + ((n) % 2 ? 1 : -1) * ((nearest) + (n) % 10 / 2 * (gap)))

/* Every third turns on the spot, and the others wave or stand. */
#define BYSTANDER(n)                                                                                     \
    {"bystander", (n) % 6 == 5 ? ENTITY_HERALD : ENTITY_GUIDE + (n) % 6,                                 \
     {ACROSS(n, 1280, 896), WORLD_LEVEL, 10240 + (n) / 10 * 1280}, (n) % 2 ? 3072 : 1024,                \
     .action = (n) % 3 == 0 ? ACTION_LEFT : (n) % 3 == 1 ? ACTION_GESTURE : ACTION_IDLE}

static const Step counter_life[] = {
    {IF_HERO_IN, LAST_SQUARE},
        {DO_SET_CUBE_VAR, REACHED_LAST_SQUARE, 1},
    {0}};

static const WorldActor actors[ACTORS] = {
    OUTER_BUGGY,
    FIFTY(BYSTANDER, 0), TWENTY_FIVE(BYSTANDER, 50), FIVE(BYSTANDER, 75), FIVE(BYSTANDER, 80),
    FIVE(BYSTANDER, 85), BYSTANDER(90), BYSTANDER(91), BYSTANDER(92), BYSTANDER(93),
    {"counter", ENTITY_HERALD, {WORLD_ROAD_X, WORLD_LEVEL, 25088}, 2048, RAMP_PURPLE, counter_life},
};

/* Scenario zones of a cell each, ten across the road and its verges. */
#define CELL_AT(x, z) {x, z, (x) + 512, (z) + 512}
#define SQUARE(n) {ZONE_SCENARIO, (n) % 100, CELL_AT(13824 + (n) % 10 * 512, 10240 + (n) / 10 * 512)}
#define AREA_CAMERA {15360, 14336, 17408, 16384}
#define AREA_LAST   {15360, 23040, 17408, 24064}

static const WorldZone zones[MOST_ZONES] = {
    EXIT_SOUTH(CUBE_LAVA), EXIT_EAST(CUBE_HIGHLAND),
    HUNDRED(SQUARE, 0), HUNDRED(SQUARE, 100), FIFTY(SQUARE, 200),
    {ZONE_SCENARIO, LAST_SQUARE - 1, {15360, 9216, 17408, 10240}},
    {ZONE_SCENARIO, LAST_SQUARE, AREA_LAST},
    {ZONE_CAMERA, 1, AREA_CAMERA, {WORLD_ROAD_X, WORLD_LEVEL, 15360}, 420, 1500, 14000, true},
};

static const GroundPatch patches[] = {{AREA_CAMERA, TILED(SLABS)}, {AREA_LAST, TILED(BRICKS)}};

static const Relief reliefs[] = {{{14336, 28160, 18432, 28672}, 500, 2560, 400}};

/* A wood on both sides of the crowd. */
#define TREE(n) {(n) % 7 == 6 ? MODEL_FIRST_PILLAR + (n) % SAMPLE_COUNT : MODEL_PINE + (n) % 7 % 5, \
                 ACROSS(n, 6400, 1408), 4608 + (n) / 10 * 1280, (n) * 331 % 4096}

static const OuterDecor decor[MOST_DECOR] = {HUNDRED(TREE, 0), HUNDRED(TREE, 100)};
/* clang-format on */

static const Land land = {
    OUTER_CLEAR_AIR, .ground = {GROUND_FLAT, RAMP_GRASS, GROUND_FLAT_TEXTURE, OUTER_TILE_TUFTS}, OUTER_LISTS};

const WorldCube crowd_cube = {OUTER_SCENE(-1, 1), OUTER_SUN};
