/* Cube 3: an obstacle course, which runs west from its door. */
#include "world/rooms.h"

#include "world/sounds.h"

enum {
    FLOOR = LAYER(2),
    TOWER = LAYER(10),
    LANE = CELL(33) /* the z of the way through */
};

/* Slots. */
enum {
    FERRY = SLOT_FIRST_ACTOR,
    FERRYMAN,
    LIFT,
    LIFTMAN,
    DOOR,
    TURNTABLE,
    CRATE
};

/* Scenario zones. */
enum {
    PLATE = 1,
    FINISH
};

/* Cube variables. */
enum {
    BRIDGE_IS_OUT,
    FINISHED
};

/* Track points. */
enum {
    FERRY_EAST,
    FERRY_WEST,
    LIFT_TOP,
    LIFT_FOOT
};

/* Track labels. */
enum {
    GOING = 1,
    DONE,
    OPEN,
    SHUT
};

/* clang-format off */
static const Fill fills[] = {
    /*                  x       y       z */
    {BRICK_STONE,        1, 62,  0,  1, 28, 34},
    {BRICK_BOARDS,       2, 61,  1,  1, 29, 34},
    {BRICK_PLASTER,      1, 62,  2,  9, 28, 28},
    {BRICK_PLASTER,      1,  1,  2,  9, 28, 34},
    {BRICK_STONE,        1, 62,  0,  2, 35, 35}, /* a kerb */
    {BRICK_STONE,       62, 62,  2,  2, 29, 34},
    {BRICK_MAT,         61, 61,  1,  1, 32, 33},
    {BRICK_BELT_WEST,   53, 55,  1,  1, 29, 31},
    {BRICK_BELT_EAST,   53, 55,  1,  1, 32, 34},
    {BRICK_TIMBER,      50, 50,  5,  5, 29, 31}, /* the low beam */
    {BRICK_TIMBER,      50, 50,  9,  9, 29, 34}, /* and one that the hero passes under */
    {BRICK_NONE,        46, 47,  1,  1, 29, 34}, /* the gap */
    {BRICK_WATER,       46, 47,  0,  0, 29, 34},
    {BRICK_STONE,       37, 41,  2,  2, 29, 34},
    {BRICK_STONE,       38, 40,  3,  3, 29, 34},
    {BRICK_STAIRS_WEST, 42, 42,  2,  2, 29, 34},
    {BRICK_STAIRS_WEST, 41, 41,  3,  3, 29, 34},
    {BRICK_RAMP_EAST,   37, 37,  3,  3, 29, 34},
    {BRICK_RAMP_EAST,   36, 36,  2,  2, 29, 34},
    {BRICK_STONE,       28, 31,  2,  9, 29, 34}, /* the first tower */
    {BRICK_LADDER,      31, 31,  2,  9, 32, 33},
    {BRICK_NONE,        20, 27,  1,  1, 29, 34},
    {BRICK_WATER,       20, 27,  0,  0, 29, 34},
    {BRICK_STONE,       17, 19,  2,  9, 29, 34}, /* the second */
    {BRICK_TIMBER,      11, 11,  2,  9, 29, 34},
    {BRICK_NONE,        11, 11,  2,  8, 32, 33}, /* the doorway */
    {BRICK_SLAB,         8,  9,  1,  1, 32, 33},
    {BRICK_NONE,         5,  7,  1,  1, 29, 34},
    {BRICK_WATER,        5,  7,  0,  0, 29, 34},
    {BRICK_RUG,          3,  4,  1,  1, 29, 34},
    {BRICK_MAT,          2,  2,  1,  1, 32, 33},
};
static const Fill bridge[] = {{BRICK_TIMBER, 5, 7, 1, 1, 32, 33}};

/* The hero's own jump stays on the ground, so here a leap takes its place. */
static const Step hero_life[] = {
    {IF_ACTION, ACTION_JUMP}, {DO_MOVE, MOVE_NONE}, {DO_TRACK, GOING},
    {EACH_TIME}, {IF_LABEL, DONE}, {DO_MOVE, MOVE_PLAYER},
    {EACH_TIME}, {IF_ZONE, PLATE}, {IF_CUBE_VAR, BRIDGE_IS_OUT, 0},
        {DO_SET_CUBE_VAR, BRIDGE_IS_OUT, 1}, {DO_BRICKS, 1, 1},
    {ONCE}, {IF_ZONE, FINISH},
        {DO_SET_CUBE_VAR, FINISHED, 1}, {DO_SOUND, SOUND_CHIME}, {DO_BRICKS, 1, 0},
    {0}};
static const Step hero_track[] = {
    {TRACK_LABEL, GOING}, {TRACK_ANIMATE, ACTION_LEAP}, {TRACK_FINISH_MOTION}, {TRACK_ANIMATE, ACTION_IDLE},
    {TRACK_LABEL, DONE},
    {0}};

#define SHUTTLE(from, to, speed)                                                                           \
    {{TRACK_LABEL, GOING}, {TRACK_WAIT, 15}, {TRACK_SPEED, speed}, {TRACK_FLY_TO, to}, {TRACK_SPEED, 0},   \
     {TRACK_WAIT, 15}, {TRACK_SPEED, speed}, {TRACK_FLY_TO, from}, {TRACK_SPEED, 0}, {TRACK_JUMP, GOING},  \
     {0}}
static const Step start_life[] = {START_TRACK, {0}};
static const Step ferry_track[] = SHUTTLE(FERRY_EAST, FERRY_WEST, 1500);
static const Step lift_track[] = SHUTTLE(LIFT_FOOT, LIFT_TOP, 1000);

static const Step door_life[] = {
    {EACH_TIME}, {IF_DISTANCE, SLOT_HERO, 1800, LESS}, {DO_TRACK, OPEN},
    {EACH_TIME}, {IF_DISTANCE, SLOT_HERO, 2200, MORE}, {IF_LABEL, OPEN}, {DO_TRACK, SHUT},
    {0}};
static const Step door_track[] = {
    {TRACK_LABEL, OPEN}, {TRACK_OPEN_SOUTH, CELL(2)}, {TRACK_FINISH_DOOR}, {TRACK_STOP},
    {TRACK_LABEL, SHUT}, {TRACK_CLOSE}, {TRACK_FINISH_DOOR},
    {0}};

static const WorldActor actors[] = {
    {"ferry", .at = {CELL(27), TOWER - PLATFORM_HEIGHT, CELL(32)}, .life = start_life, ferry_track,
        ACTOR_PLATFORM | ACTOR_UNSAFE_CARRIER, .sprite = SPRITE_PLATFORM},
    {"ferryman", ENTITY_FARMER, {CELL(27), TOWER, CELL(31)}, HEADING_NORTH},
    {"lift", .at = {CELL(16), FLOOR, CELL(32)}, .life = start_life, lift_track,
        ACTOR_PLATFORM, .sprite = SPRITE_PLATFORM},
    {"liftman", ENTITY_KEEPER, {CELL(16), FLOOR + PLATFORM_HEIGHT, CELL(31)}, HEADING_NORTH},
    {"door", .at = {MID(11), FLOOR, LANE}, .life = door_life, door_track, ACTOR_FIXTURE | ACTOR_CLIPPED,
        .sprite = SPRITE_DOOR},
    {"turntable", .at = {CELL(58), FLOOR, CELL(30)}, .flags = ACTOR_PLATFORM | ACTOR_ANIMATED_SPRITE,
        .sprite = SEQUENCE_START(SEQUENCE_WHEEL), SEQUENCE_WHEEL, 12},
    {"crate", .at = {MID(34), FLOOR, MID(30)}, .sprite = SPRITE_CRATE,
        .flags = ACTOR_FIXTURE | ACTOR_WALKER | ACTOR_PUSHABLE},
};

static const WorldPoint points[] = {
    [FERRY_EAST] = {CELL(27), TOWER - PLATFORM_HEIGHT, CELL(32)},
    [FERRY_WEST] = {CELL(21), TOWER - PLATFORM_HEIGHT, CELL(32)},
    [LIFT_TOP]   = {CELL(16), TOWER - PLATFORM_HEIGHT, CELL(32)},
    [LIFT_FOOT]  = {CELL(16), FLOOR, CELL(32)},
};

static const WorldZone zones[] = {
    DOOR_TO_THE_INN(CUBE_COURSE, 61, FLOOR),
    {ZONE_EXIT, CUBE_INN, CELLS(2, 2, 32, 33), {CELL(40), LAYER(1), CELL(26)}, .bottom = FLOOR},
    {ZONE_LADDER, 1, CELLS(32, 32, 32, 33), .bottom = FLOOR, TOWER, {1}},
    {ZONE_BRICKS, 1, {CELL(5), CELL(32), CELL(8) - 1, CELL(34) - 1}, .bottom = LAYER(1), LAYER(2) - 1},
    {ZONE_SCENARIO, PLATE, CELLS(8, 9, 32, 33)},
    {ZONE_SCENARIO, FINISH, CELLS(3, 3, 29, 34)},
};
/* clang-format on */

static const Room room = {fills, WORLD_COUNT(fills), bridge, WORLD_COUNT(bridge)};

const WorldCube course_cube = {
    .music = -1,
    .start = {CELL(58), FLOOR, LANE},
    .hero_life = hero_life,
    .hero_track = hero_track,
    .actors = actors,
    .actor_count = WORLD_COUNT(actors),
    .zones = zones,
    .zone_count = WORLD_COUNT(zones),
    .points = points,
    .point_count = WORLD_COUNT(points),
    .room = &room,
};
