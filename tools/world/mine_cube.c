/* Cube 4: a mine, with a wagon on a loop of rails. Four lines cut across the loop, between points of every
   kind. */
#include "world/rooms.h"

enum {
    WAGON = SLOT_FIRST_ACTOR
};

/* The zone of each set of points has the number of its line. */
enum {
    LINE_NORTH = 1,
    LINE_SOUTH,
    LINE_EAST,
    LINE_WEST
};

enum {
    STATION = 1 /* a scenario zone */
};

/* Cube variables. */
enum {
    LINE, /* the one that the points are set for, or 0 */
    RIDES
};

/* Track labels. */
enum {
    ROLLING = 1,
    STANDING
};

/* clang-format off */
static const Fill fills[] = {
    /*                    x       y      z */
    {BRICK_SAND,          17, 48, 0,  0, 17, 43},
    {BRICK_STONE,         16, 16, 0,  8, 16, 44},
    {BRICK_STONE,         16, 49, 0,  8, 16, 16},
    {BRICK_STONE,         49, 49, 0,  1, 17, 44},
    {BRICK_STONE,         17, 49, 0,  1, 44, 44},
    {BRICK_MAT,           48, 48, 0,  0, 32, 33},
    {BRICK_BOARDS,        42, 43, 1,  2, 32, 33}, /* the station */
    {BRICK_BOARDS,        44, 44, 1,  1, 32, 33},
    {BRICK_STAIRS_WEST,   44, 44, 2,  2, 32, 33},
    {BRICK_STAIRS_WEST,   45, 45, 1,  1, 32, 33},

    {BRICK_RAIL_X,        22, 39, 0,  0, 20, 20}, /* the loop */
    {BRICK_RAIL_X,        22, 39, 0,  0, 41, 41},
    {BRICK_RAIL_Z,        20, 20, 0,  0, 22, 39},
    {BRICK_RAIL_Z,        41, 41, 0,  0, 22, 39},
    {BRICK_BEND_SW,       20, 21, 0,  0, 20, 21},
    {BRICK_BEND_SE,       40, 41, 0,  0, 20, 21},
    {BRICK_BEND_NW,       20, 21, 0,  0, 40, 41},
    {BRICK_BEND_NE,       40, 41, 0,  0, 40, 41},

    {BRICK_RAIL_X,        22, 39, 0,  0, 36, 36}, /* the lines across it */
    {BRICK_POINTS_SW_Z,   20, 21, 0,  0, 36, 37},
    {BRICK_POINTS_SE_Z,   40, 41, 0,  0, 36, 37},
    {BRICK_RAIL_X,        22, 39, 0,  0, 25, 25},
    {BRICK_POINTS_NW_Z,   20, 21, 0,  0, 24, 25},
    {BRICK_POINTS_NE_Z,   40, 41, 0,  0, 24, 25},
    {BRICK_RAIL_Z,        36, 36, 0,  0, 22, 39},
    {BRICK_POINTS_SW_X,   36, 37, 0,  0, 20, 21},
    {BRICK_POINTS_NW_X,   36, 37, 0,  0, 40, 41},
    {BRICK_RAIL_Z,        25, 25, 0,  0, 22, 39},
    {BRICK_POINTS_SE_X,   24, 25, 0,  0, 20, 21},
    {BRICK_POINTS_NE_X,   24, 25, 0,  0, 40, 41},
    {BRICK_CROSSING,      25, 25, 0,  0, 25, 25},
    {BRICK_CROSSING,      25, 25, 0,  0, 36, 36},
    {BRICK_CROSSING,      36, 36, 0,  0, 25, 25},
    {BRICK_CROSSING,      36, 36, 0,  0, 36, 36},

    {BRICK_TIMBER,        29, 32, 1,  1, 20, 20}, /* two humps */
    {BRICK_RAIL_UP_EAST,  28, 28, 1,  1, 20, 20},
    {BRICK_RAIL_UP_EAST,  29, 29, 2,  2, 20, 20},
    {BRICK_RAIL_X,        30, 31, 2,  2, 20, 20},
    {BRICK_RAIL_UP_WEST,  32, 32, 2,  2, 20, 20},
    {BRICK_RAIL_UP_WEST,  33, 33, 1,  1, 20, 20},
    {BRICK_TIMBER,        20, 20, 1,  1, 29, 32},
    {BRICK_RAIL_UP_NORTH, 20, 20, 1,  1, 28, 28},
    {BRICK_RAIL_UP_NORTH, 20, 20, 2,  2, 29, 29},
    {BRICK_RAIL_Z,        20, 20, 2,  2, 30, 31},
    {BRICK_RAIL_UP_SOUTH, 20, 20, 2,  2, 32, 32},
    {BRICK_RAIL_UP_SOUTH, 20, 20, 1,  1, 33, 33},
    {BRICK_TIMBER,        30, 31, 1, 10, 30, 31}, /* a prop for the roof */
};

/* The action key starts the wagon under the hero. Each further press sets the points for the next line, and
   the fifth for the loop again. Then the wagon stops at the station, and turns round. */
static const Step wagon_life[] = {
    {IF_CARRIED_BY_OF, SLOT_HERO, WAGON}, {IF_ACTION_KEY, 1},
        {DO_TRACK, ROLLING}, {DO_STATE, 1},
    {STATE, 1},
    {IF_ACTION_KEY, 0}, {IF_ZONE, STATION, DIFFERENT},
        {DO_STATE, 2},
    {STATE, 2},
    {EACH_TIME}, {IF_ACTION_KEY, 1},
        {DO_ADD_CUBE_VAR, LINE, 1},
    {SWITCH}, {IF_CUBE_VAR, LINE},
        {CASE, LINE_NORTH}, {DO_POINTS, LINE_NORTH, 1},
        {CASE, LINE_SOUTH}, {DO_POINTS, LINE_NORTH, 0}, {DO_POINTS, LINE_SOUTH, 1},
        {CASE, LINE_EAST}, {DO_POINTS, LINE_SOUTH, 0}, {DO_POINTS, LINE_EAST, 1},
        {CASE, LINE_WEST}, {DO_POINTS, LINE_EAST, 0}, {DO_POINTS, LINE_WEST, 1},
        {CASE, LINE_WEST, MORE}, {DO_POINTS, LINE_WEST, 0}, {DO_SET_CUBE_VAR, LINE, 0},
    {IF_ZONE, STATION}, {IF_CUBE_VAR, LINE, 0}, {IF_POINTS, LINE_WEST, 0},
        {DO_TRACK, STANDING}, {DO_TURN_ROUND}, {DO_ADD_CUBE_VAR, RIDES, 1}, {DO_STATE, 0},
    {0}};
static const Step wagon_track[] = {
    {TRACK_LABEL, ROLLING}, {TRACK_SPEED, 5000}, {TRACK_STOP},
    {TRACK_LABEL, STANDING}, {TRACK_SPEED, 0},
    {0}};

static const WorldActor actors[] = {
    {"wagon", ENTITY_WAGON, {MID(41), LAYER(1), CELL(33)}, HEADING_NORTH, 0, wagon_life, wagon_track,
        ACTOR_WALKER | ACTOR_FEELS_ZONES | ACTOR_CARRIER | ACTOR_UNSAFE_CARRIER | ACTOR_UNFLINCHING |
        ACTOR_HITS_ONLY_FLOOR, .move = MOVE_WAGON},
};

static const WorldZone zones[] = {
    DOOR_TO_THE_INN(CUBE_MINE, 48, LAYER(1)),
    {ZONE_SCENARIO, STATION, {CELL(41), CELL(33) - 200, CELL(42), CELL(33) + 200}},
    {ZONE_POINTS, LINE_NORTH, CELLS(19, 42, 35, 38)},
    {ZONE_POINTS, LINE_SOUTH, CELLS(19, 42, 23, 26)},
    {ZONE_POINTS, LINE_EAST, CELLS(35, 38, 19, 42)},
    {ZONE_POINTS, LINE_WEST, CELLS(23, 26, 19, 42)},
};
/* clang-format on */

static const Room room = {fills, WORLD_COUNT(fills)};

const WorldCube mine_cube = {
    .music = -1,
    .start = {CELL(47), LAYER(1), CELL(33)},
    .actors = actors,
    .actor_count = WORLD_COUNT(actors),
    .zones = zones,
    .zone_count = WORLD_COUNT(zones),
    .room = &room,
};
