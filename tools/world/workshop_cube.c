/* Cube 7: a workshop of things that move by themselves, over every shape and surface of brick. The foreman's
   drill is in drill.c. */
#include "world/rooms.h"

#include "world/drill.h"

enum {
    FLOOR = LAYER(1),
    ROUND = 1 /* a Track label */
};

/* Track points, after the drill's. */
enum {
    HUB = DRILL_POINT_COUNT,
    MOUND_SW,
    MOUND_NE,
    MOUND_NW,
    MOUND_SE,
    PIT_SW,
    PIT_NE,
    PIT_NW,
    PIT_SE
};

/* clang-format off */
#define ONE(brick, x, y, z) {brick, x, x, y, y, z, z}
static const Fill fills[] = {
    /*                  x       y     z */
    {BRICK_BOARDS,      21, 47, 0, 0, 20, 41},
    {BRICK_PLASTER,     21, 47, 1, 8, 20, 20},
    {BRICK_PLASTER,     21, 21, 1, 8, 20, 41},
    {BRICK_STONE,       21, 47, 1, 2, 41, 41},
    {BRICK_STONE,       47, 47, 1, 2, 21, 41},
    {BRICK_MAT,         46, 46, 0, 0, 32, 33},

    /* A mound, with a hollow in it. */
    {BRICK_SLAB,        24, 31, 1, 1, 33, 38},
    {BRICK_RAMP_EAST,   23, 23, 1, 1, 33, 38},
    {BRICK_RAMP_WEST,   32, 32, 1, 1, 33, 38},
    {BRICK_RAMP_NORTH,  24, 31, 1, 1, 32, 32},
    {BRICK_RAMP_SOUTH,  24, 31, 1, 1, 39, 39},
    ONE(BRICK_HIP_NE, 23, 1, 32), ONE(BRICK_HIP_NW, 32, 1, 32),
    ONE(BRICK_HIP_SE, 23, 1, 39), ONE(BRICK_HIP_SW, 32, 1, 39),
    {BRICK_NONE,        27, 28, 1, 1, 35, 36},
    {BRICK_RAMP_WEST,   26, 26, 1, 1, 35, 36},
    {BRICK_RAMP_EAST,   29, 29, 1, 1, 35, 36},
    {BRICK_RAMP_SOUTH,  27, 28, 1, 1, 34, 34},
    {BRICK_RAMP_NORTH,  27, 28, 1, 1, 37, 37},
    ONE(BRICK_VALLEY_SW, 26, 1, 34), ONE(BRICK_VALLEY_SE, 29, 1, 34),
    ONE(BRICK_VALLEY_NW, 26, 1, 37), ONE(BRICK_VALLEY_NE, 29, 1, 37),

    /* A ring of belts, and a row of floors that do harm. */
    {BRICK_BELT_EAST,   35, 37, 0, 0, 36, 36},
    {BRICK_BELT_NORTH,  38, 38, 0, 0, 36, 38},
    {BRICK_BELT_WEST,   36, 38, 0, 0, 39, 39},
    {BRICK_BELT_SOUTH,  35, 35, 0, 0, 37, 39},
    {BRICK_LIVE,        41, 42, 0, 0, 39, 40},
    {BRICK_UNSAFE,      43, 44, 0, 0, 39, 40},
    {BRICK_LAVA,        45, 46, 0, 0, 39, 40},
    {BRICK_SLAB,        41, 46, 0, 0, 36, 37}, /* a conveyor zone each way */

    /* A cage. */
    {BRICK_TIMBER,      45, 45, 1, 6, 23, 23},
    {BRICK_TIMBER,      43, 43, 1, 6, 23, 23},
    {BRICK_TIMBER,      43, 45, 7, 7, 23, 23},
};

static const Step start_life[] = {START_TRACK, {0}};
static const Step stove_life[] = {{DO_ANIMATE_TEXTURES, 1}, {DO_STOP_LIFE}, {0}};
static const Step rambler_track[] = {
    {TRACK_ANIMATE, ACTION_WALK},
    {TRACK_LABEL, ROUND}, {TRACK_GO_TO, MOUND_NE}, {TRACK_GO_TO, MOUND_NW}, {TRACK_GO_TO, MOUND_SE},
    {TRACK_GO_TO, MOUND_SW}, {TRACK_JUMP, ROUND},
    {0}};
static const Step digger_track[] = {
    {TRACK_ANIMATE, ACTION_WALK},
    {TRACK_LABEL, ROUND}, {TRACK_GO_TO, PIT_NW}, {TRACK_GO_TO, PIT_NE}, {TRACK_GO_TO, PIT_SW},
    {TRACK_GO_TO, PIT_SE}, {TRACK_JUMP, ROUND},
    {0}};

static const WorldActor actors[] = {
    {"foreman", ENTITY_KEEPER, DRILL_FOREMAN_AT, HEADING_EAST, RAMP_GREY, foreman_life},
    {"puppet", ENTITY_PUPPET, DRILL_PUPPET_AT, HEADING_NORTH, RAMP_BLUE, puppet_life, puppet_track,
        ACTOR_WALKER | ACTOR_FEELS_ZONES},
    {"hatch", .at = {CELL(38), FLOOR, CELL(22)}, .life = hatch_life, hatch_track,
        ACTOR_FIXTURE | ACTOR_CLIPPED, .sprite = SPRITE_HATCH},
    {"wheel", .at = {CELL(41), FLOOR, CELL(26)}, .life = wheel_life, wheel_track,
        ACTOR_SPRITE | ACTOR_ANIMATED_SPRITE, .sprite = SEQUENCE_START(SEQUENCE_WHEEL), SEQUENCE_WHEEL, 8},
    {"rambler", ENTITY_BRUTE, {MID(22), FLOOR, MID(31)}, 600, 0, start_life, rambler_track,
        ACTOR_HITS_SCENERY | ACTOR_FALLS, .speed = 10},
    {"digger", ENTITY_GUIDE, {MID(30), LAYER(2), MID(33)}, 3584, 0, start_life, digger_track,
        ACTOR_HITS_SCENERY | ACTOR_FALLS, .speed = 10},
    {"parcel", .at = {MID(36), FLOOR, MID(36)}, .sprite = SPRITE_POT,
        .flags = ACTOR_SPRITE | ACTOR_WALKER | ACTOR_FEELS_GROUND | ACTOR_PUSHABLE | ACTOR_NARROW},
    {"dancer", ENTITY_JUGGLER, {CELL(26), FLOOR, CELL(23)}, .action = ACTION_WALK, .move = MOVE_CIRCLE,
        .info = {[3] = HUB}},
    {"partner", ENTITY_BARD, {CELL(26), FLOOR, CELL(27)}, .move = MOVE_CIRCLE_FACING, .info = {[3] = HUB}},
    {"halo", .at = {CELL(26), LAYER(8), CELL(23)}, .flags = ACTOR_SPRITE, .sprite = SPRITE_FIRST_SPARK,
        .move = MOVE_SAME_PLACE, .info = {[3] = DRILL_SLOT_END + 3}},
    {"statue", ENTITY_FARMER, {CELL(33), FLOOR, CELL(21) + 300}, .flags = ACTOR_BACKGROUND},
    {"prisoner", ENTITY_FARMER, {MID(44), FLOOR, CELL(22)}, .flags = ACTOR_ZBUFFER, .action = ACTION_TALK},
    {"caged pot", .at = {MID(45), FLOOR, MID(21)}, .flags = ACTOR_SPRITE | ACTOR_ZBUFFER,
        .sprite = SPRITE_POT},
    {"hot coal", .at = {MID(45), FLOOR, MID(28)}, .flags = ACTOR_SPRITE | ACTOR_HITS_ACTORS,
        .sprite = SPRITE_BALL, .force = 2},
    {"stove", ENTITY_STOVE, {CELL(41), FLOOR, CELL(30)}, .life = stove_life},
};

static const WorldPoint points[] = {
    DRILL_POINTS,
    [HUB]      = {CELL(26), FLOOR, CELL(25)},
    [MOUND_SW] = {CELL(22), FLOOR, CELL(31)},
    [MOUND_NE] = {MID(33), FLOOR, MID(40)},
    [MOUND_NW] = {MID(22), FLOOR, MID(40)},
    [MOUND_SE] = {CELL(34), FLOOR, CELL(31)},
    [PIT_SW]   = {CELL(25), FLOOR, CELL(33)},
    [PIT_NE]   = {CELL(31), FLOOR, CELL(39)},
    [PIT_NW]   = {CELL(25), FLOOR, CELL(39)},
    [PIT_SE]   = {CELL(31), FLOOR, CELL(33)},
};

#define CONVEYOR(x0, x1, z0, z1, side) \
    {ZONE_CONVEYOR, DRILL_ZONE, CELLS(x0, x1, z0, z1), .info = {0, 1, side}}
static const WorldZone zones[] = {
    {ZONE_EXIT, CUBE_INN, CELLS(46, 46, 32, 33), {CELL(26), FLOOR, CELL(INN_DOOR(CUBE_WORKSHOP))},
        .bottom = FLOOR, .info = {[4] = DRILL_ZONE}},
    CONVEYOR(41, 45, 36, 36, SIDE_EAST), CONVEYOR(46, 46, 36, 36, SIDE_NORTH),
    CONVEYOR(42, 46, 37, 37, SIDE_WEST), CONVEYOR(41, 41, 37, 37, SIDE_SOUTH),
    {ZONE_SCENARIO, DRILL_ZONE, CELLS(33, 39, 24, 30)},
    /* The drill switches these, which nobody can reach. */
    {ZONE_CAMERA, DRILL_ZONE, CELLS(0, 0, 0, 0), .off = true},
    {ZONE_LADDER, DRILL_ZONE, CELLS(0, 0, 0, 0)},
    {ZONE_HIT, DRILL_ZONE, CELLS(0, 0, 0, 0)},
};
/* clang-format on */

static const Room room = {fills, WORLD_COUNT(fills)};

const WorldCube workshop_cube = {
    .music = -1,
    .start = {CELL(43), FLOOR, CELL(33)},
    .actors = actors,
    .actor_count = WORLD_COUNT(actors),
    .zones = zones,
    .zone_count = WORLD_COUNT(zones),
    .points = points,
    .point_count = WORLD_COUNT(points),
    .texts = drill_texts,
    .ambience = 1,
    .room = &room,
};
