/* Cube 9: a corridor with a story that can be told in only one order. Its scripts count each time that they
   see the hero where one player could not be, which is how co-op is tested. */
#include "world/rooms.h"

enum {
    FLOOR = LAYER(1),
    LANE = CELL(33) /* the z of the way through */
};

/* Slots. */
enum {
    CLERK = SLOT_FIRST_ACTOR,
    DOOR
};

/* Scenario zones. */
enum {
    PLATE = 1,
    TURNSTILE,
    GUARDED,
    HALL,
    TRAP,
    TREASURE
};

/* Cube variables. */
enum {
    PRESSES,
    IS_PRESSED,
    HAS_TICKET,
    HAS_PASS,
    TURNED_AWAY,
    DOOR_STAGE, /* 1 while it closes, 2 once it is shut */
    IS_RICH
};

/* Game variables, which outlast the visit. */
enum {
    SKIPS = 221,
    ESCAPES
};

/* Track points. */
enum {
    BEFORE_GUARD
};

/* Track labels. */
enum {
    GOING = 1,
    DONE,
    SHUT
};

/* clang-format off */
static const Fill fills[] = {
    /*             x       y     z */
    {BRICK_BOARDS, 16, 47, 0, 0, 30, 35},
    {BRICK_STONE,  16, 47, 1, 8, 30, 30},
    {BRICK_STONE,  16, 16, 1, 8, 30, 35},
    {BRICK_STONE,  16, 47, 1, 3, 35, 35},
    {BRICK_STONE,  47, 47, 1, 3, 31, 34},
    {BRICK_MAT,    46, 46, 0, 0, 32, 33},
    {BRICK_SLAB,   44, 45, 0, 0, 31, 31},
    {BRICK_RUG,    41, 41, 0, 0, 31, 34},
    {BRICK_SAND,   35, 36, 0, 0, 31, 34},
    {BRICK_TIMBER, 29, 29, 1, 8, 31, 34},
    {BRICK_NONE,   29, 29, 1, 7, 32, 33}, /* the doorway */
    {BRICK_SLAB,   23, 23, 0, 0, 31, 34},
    {BRICK_RUG,    19, 20, 0, 0, 31, 34},
    {BRICK_MAT,    17, 17, 0, 0, 32, 33},
};

#define NEEDS(zone, var) {EACH_TIME}, {IF_ZONE, zone}, {IF_CUBE_VAR, var, 0}, {DO_ADD_GAME_VAR, SKIPS, 1}
static const Step hero_life[] = {
    {EACH_TIME}, {IF_ZONE, PLATE}, {DO_ADD_CUBE_VAR, PRESSES, 1},
    {IF_ZONE, PLATE}, {DO_SET_CUBE_VAR, IS_PRESSED, 1},
    {OTHERWISE}, {DO_SET_CUBE_VAR, IS_PRESSED, 0},
    {IF_ZONE, TURNSTILE}, {DO_SET_CUBE_VAR, HAS_TICKET, 1},
    {EACH_TIME}, {IF_ZONE, GUARDED}, {IF_CUBE_VAR, HAS_PASS, 0},
        {DO_ADD_CUBE_VAR, TURNED_AWAY, 1}, {DO_MOVE, MOVE_NONE}, {DO_TRACK, GOING},
    {EACH_TIME}, {IF_LABEL, DONE}, {DO_MOVE, MOVE_PLAYER},
    {IF_ZONE, TRAP}, {IF_CUBE_VAR, DOOR_STAGE, 0},
        {DO_SET_CUBE_VAR, DOOR_STAGE, 1}, {DO_TRACK_OF, DOOR, GOING},
    {IF_ZONE, TREASURE}, {DO_SET_CUBE_VAR, IS_RICH, 1},
    NEEDS(GUARDED, HAS_TICKET), NEEDS(HALL, HAS_PASS), NEEDS(TRAP, HAS_PASS), NEEDS(TREASURE, DOOR_STAGE),
    {0}};
static const Step hero_track[] = {
    {TRACK_LABEL, GOING}, {TRACK_ANIMATE, ACTION_IDLE}, {TRACK_WAIT, 15}, {TRACK_PLACE, BEFORE_GUARD},
    {TRACK_LABEL, DONE},
    {0}};

static const Step clerk_life[] = {
    WHEN_SPOKEN_TO, {DO_SET_CUBE_VAR, HAS_PASS, 1},
    /* Nobody behind the door is as near to him as this. */
    {IF_CUBE_VAR, DOOR_STAGE, 2}, {IF_DISTANCE, SLOT_HERO, 4500, LESS}, {DO_SET_GAME_VAR, ESCAPES, 1},
    {0}};
static const Step door_life[] = {
    START_TRACK,
    {IF_LABEL, SHUT}, {DO_SET_CUBE_VAR, DOOR_STAGE, 2},
    {0}};
static const Step door_track[] = {
    {TRACK_OPEN_SOUTH, CELL(2)}, {TRACK_FINISH_DOOR}, {TRACK_STOP},
    {TRACK_LABEL, GOING}, {TRACK_CLOSE}, {TRACK_FINISH_DOOR}, {TRACK_LABEL, SHUT},
    {0}};

static const WorldActor actors[] = {
    {"clerk", ENTITY_KEEPER, {CELL(39), FLOOR, MID(31)}, HEADING_NORTH, RAMP_GREY, clerk_life, .armour = 51},
    {"door", .at = {MID(29), FLOOR, LANE}, .life = door_life, door_track, ACTOR_FIXTURE | ACTOR_CLIPPED,
        .sprite = SPRITE_DOOR},
};

static const WorldPoint points[] = {[BEFORE_GUARD] = {CELL(38), FLOOR, MID(33)}};

static const WorldZone zones[] = {
    {ZONE_EXIT, CUBE_INN, CELLS(46, 46, 32, 33), {CELL(40), LAYER(1), CELL(26)}, .bottom = FLOOR},
    {ZONE_EXIT, CUBE_INN, CELLS(17, 17, 32, 33), {CELL(40), LAYER(1), CELL(26)}, .bottom = FLOOR},
    {ZONE_SCENARIO, PLATE, CELLS(44, 45, 31, 31)},
    {ZONE_SCENARIO, TURNSTILE, CELLS(41, 41, 30, 35)},
    {ZONE_SCENARIO, GUARDED, CELLS(35, 36, 30, 35)},
    {ZONE_SCENARIO, HALL, CELLS(32, 32, 30, 35)},
    {ZONE_SCENARIO, TRAP, CELLS(23, 23, 30, 35)},
    {ZONE_SCENARIO, TREASURE, CELLS(19, 20, 30, 35)},
};
/* clang-format on */

static const Room room = {fills, WORLD_COUNT(fills)};

const WorldCube vault_cube = {
    .music = -1,
    .start = {CELL(44), FLOOR, LANE},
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
