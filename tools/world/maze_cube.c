/* Cube 8: a maze in the dark, whose path shows only under the hero's feet. */
#include "world/rooms.h"

enum {
    FLOOR = LAYER(4),
    GOAL = 1,  /* a scenario zone */
    SOLVED = 0 /* a cube variable */
};

/* clang-format off */
static const Fill fills[] = {
    /*              x       y     z */
    {BRICK_WATER,   26, 43, 0, 0, 24, 38},
    {BRICK_STONE,   38, 43, 1, 3, 31, 34},
    {BRICK_MAT,     42, 42, 3, 3, 32, 33},
    {BRICK_HIDDEN,  34, 37, 3, 3, 32, 33},
    {BRICK_HIDDEN,  34, 35, 3, 3, 28, 31},
    {BRICK_HIDDEN,  31, 33, 3, 3, 28, 29},
    {BRICK_STONE,   28, 30, 1, 2, 27, 30},
    {BRICK_RUG,     28, 30, 3, 3, 27, 30},
};

static const Step hero_life[] = {{ONCE}, {IF_ZONE, GOAL}, {DO_SET_CUBE_VAR, SOLVED, 1}, {DO_EARN, 20}, {0}};

static const WorldZone zones[] = {
    DOOR_TO_THE_INN(CUBE_MAZE, 42, FLOOR),
    {ZONE_SCENARIO, GOAL, CELLS(28, 30, 27, 30)},
};
/* clang-format on */

static const Room room = {fills, WORLD_COUNT(fills), .maze = true};

const WorldCube maze_cube = {
    .music = -1,
    .start = {CELL(40), FLOOR, CELL(33)},
    .hero_life = hero_life,
    .zones = zones,
    .zone_count = WORLD_COUNT(zones),
    .room = &room,
};
