/* Cube 6: the inn, where each guest has another way to tell something. Its doors lead to the other rooms,
   and out. */
#include "world/rooms.h"

#include "world/film.h"

enum {
    CUBE_OUTSIDE = 12,
    FLOOR = LAYER(1),
    ROW = CELL(35) /* the z at which the guests stand */
};

/* Slots. */
enum {
    HOST = SLOT_FIRST_ACTOR,
    TELLER,
    PAINTER,
    SHOWMAN,
    SINGER,
    GAMBLER
};

enum {
    WELCOME = 100 * CUBE_INN,
    WHICH_DRINK,
    CIDER,
    WATER,
    CIDER_POURED,
    WATER_POURED,
    LONG_TALE,
    TALE_END,
    RADIO,
    CAPTION,
    NOTICE,
    DARE,
    DARE_NO,
    DARE_YES,
    SONG
};

enum {
    DRINK, /* a cube variable: 1 cider, 2 water */
    NOTICE_CAMERA = 1,
    PAINTING = 3
};

/* clang-format off */
static const WorldText texts[] = {
    {WELCOME, TEXT_IN_A_BOX, "Welcome to the inn ! The doors in the west wall lead to a course, a mine, an "
        "arena, a workshop and a maze. Talk to my guests: no two of them tell a thing in the same way.",
        true},
    {WHICH_DRINK, TEXT_IN_A_BOX, "What will it be?", true},
    {CIDER, TEXT_IN_A_BOX, "Cider."},
    {WATER, TEXT_IN_A_BOX, "Water."},
    {CIDER_POURED, TEXT_FLOATING, "One cider!", true},
    {WATER_POURED, TEXT_FLOATING, "One water!"},
    {LONG_TALE, TEXT_IN_A_BIG_BOX, "The keeper of the light once said : \" Mind the tide \" and rowed away. "
        "@ @ Nobody minded. @P The tide came in, as it does."},
    {TALE_END, TEXT_FULL_SCREEN, "And that was the end of the tale."},
    {RADIO, TEXT_BY_RADIO, "Keeper to inn: I heard that."},
    {CAPTION, TEXT_FULL_SCREEN, "The island, from the sea."},
    {NOTICE, TEXT_IN_A_BOX, "The way out is behind you, in the south wall."},
    {DARE, TEXT_IN_A_BOX, "Stake it all?"},
    {DARE_NO, TEXT_IN_A_BOX, "No."},
    {DARE_YES, TEXT_IN_A_BOX, "Yes, all of it."},
    {SONG, TEXT_IN_A_BOX, "Keep it."},
    {0}};

#define DOORWAY(cube)                                                    \
    {BRICK_NONE, 23, 23, 1, 7, INN_DOOR(cube), INN_DOOR(cube) + 1},      \
    {BRICK_MAT, 23, 24, 0, 0, INN_DOOR(cube), INN_DOOR(cube) + 1}
static const Fill fills[] = {
    /*              x       y     z */
    {BRICK_BOARDS,  23, 44, 0, 0, 18, 38},
    {BRICK_PLASTER, 23, 23, 1, 8, 18, 38},
    {BRICK_PLASTER, 23, 44, 1, 8, 18, 18},
    {BRICK_TIMBER,  23, 23, 8, 8, 18, 38},
    {BRICK_TIMBER,  23, 44, 8, 8, 18, 18},
    {BRICK_WINDOW,  36, 38, 4, 6, 18, 18},
    {BRICK_BOOKS,   25, 28, 1, 6, 18, 18},
    {BRICK_STONE,   44, 44, 1, 2, 19, 38},
    {BRICK_STONE,   24, 44, 1, 2, 38, 38},
    {BRICK_NONE,    31, 32, 1, 7, 18, 18},
    {BRICK_MAT,     31, 32, 0, 0, 18, 19},
    {BRICK_RUG,     27, 42, 0, 0, 32, 33},
    {BRICK_TIMBER,  36, 37, 1, 4, 27, 27}, /* the notice */
    {BRICK_SLAB,    36, 37, 0, 0, 25, 26},
    DOORWAY(CUBE_COURSE), DOORWAY(CUBE_MINE), DOORWAY(CUBE_ARENA),
    DOORWAY(CUBE_WORKSHOP), DOORWAY(CUBE_MAZE),
};

static const Step host_life[] = {
    WHEN_SPOKEN_TO,
        {DO_SAY, WELCOME}, {DO_OFFER, CIDER}, {DO_OFFER, WATER}, {DO_ASK, WHICH_DRINK}, {DO_STATE, 1},
    {STATE, 1},
    {IF_CHOICE, CIDER},
        {DO_SET_CUBE_VAR, DRINK, 1}, {DO_PAY, 1}, {DO_SAY, CIDER_POURED},
    {OTHERWISE},
        {DO_SET_CUBE_VAR, DRINK, 2}, {DO_SAY, WATER_POURED},
    {ALWAYS}, {DO_STATE, 0},
    {0}};
static const Step teller_life[] = {
    WHEN_SPOKEN_TO, {DO_SAY, LONG_TALE}, {DO_SAY_MORE, TALE_END}, {DO_SAY_AS_FRIEND, RADIO},
    {0}};
static const Step painter_life[] = {
    WHEN_SPOKEN_TO, {DO_PICTURE, PAINTING, 1}, {DO_PICTURE_AND_TEXT, PAINTING, 0, PAINTER, CAPTION},
    {0}};
static const Step showman_life[] = {WHEN_SPOKEN_TO, {DO_FILM, FILM_SUNRISE}, {0}};
static const Step singer_life[] = {
    WHEN_SPOKEN_TO, {DO_SET_GAME_VAR, ITEM_SONG, 1}, {DO_FIND, ITEM_SONG}, {DO_SAY_OF, SINGER, SONG},
    {0}};
static const Step gambler_life[] = {
    WHEN_SPOKEN_TO, {DO_OFFER, DARE_NO}, {DO_OFFER, DARE_YES}, {DO_ASK_OF, GAMBLER, DARE},
    {IF_CHOICE, DARE_YES}, {DO_STATE, 1}, {DO_GAME_OVER},
    {STATE, 1},
    {0}};

static const WorldActor actors[] = {
    {"host", ENTITY_KEEPER, {CELL(28), FLOOR, ROW}, HEADING_SOUTH, RAMP_GRASS, host_life},
    {"teller", ENTITY_GUIDE, {CELL(31), FLOOR, ROW}, HEADING_SOUTH, RAMP_ORANGE, teller_life},
    {"painter", ENTITY_FARMER, {CELL(34), FLOOR, ROW}, HEADING_SOUTH, RAMP_SAND, painter_life},
    {"showman", ENTITY_JUGGLER, {CELL(37), FLOOR, ROW}, HEADING_SOUTH, RAMP_RED, showman_life},
    {"singer", ENTITY_BARD, {CELL(40), FLOOR, ROW}, HEADING_SOUTH, RAMP_SKY, singer_life},
    {"gambler", ENTITY_KEEPER, {CELL(43), FLOOR, ROW}, HEADING_SOUTH, RAMP_PURPLE, gambler_life},
};

/* The hero lands one cell in from the room's own mat. */
#define DOOR_TO(cube, mat_x, floor) \
    {ZONE_EXIT, cube, CELLS(23, 24, INN_DOOR(cube), INN_DOOR(cube) + 1), \
     {CELL((mat_x) - 3), floor, CELL(32)}, .bottom = FLOOR}
static const WorldZone zones[] = {
    {ZONE_EXIT, CUBE_OUTSIDE, CELLS(31, 32, 18, 19), {7680, WORLD_LEVEL, 14080}, .bottom = FLOOR},
    {ZONE_SIGN, NOTICE, CELLS(36, 37, 25, 26), .info = {RAMP_YELLOW / 16, NOTICE_CAMERA}},
    {ZONE_CAMERA, NOTICE_CAMERA, CELLS(0, 0, 0, 0), {CELL(34), FLOOR, CELL(22)}, .off = true},
    DOOR_TO(CUBE_COURSE, 61, LAYER(2)), DOOR_TO(CUBE_MINE, 48, FLOOR), DOOR_TO(CUBE_ARENA, 47, FLOOR),
    DOOR_TO(CUBE_WORKSHOP, 46, FLOOR), DOOR_TO(CUBE_MAZE, 42, LAYER(4)),
};
/* clang-format on */

static const Room room = {fills, WORLD_COUNT(fills)};

const WorldCube inn_cube = {
    .music = -1,
    .start = {CELL(32), FLOOR, CELL(22)},
    .actors = actors,
    .actor_count = WORLD_COUNT(actors),
    .zones = zones,
    .zone_count = WORLD_COUNT(zones),
    .texts = texts,
    .room = &room,
};
