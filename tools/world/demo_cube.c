/* Cube 193, which the engine plays by itself after a minute in the menu. The hero crosses a small stage and
   says a word, and the menu comes back. */
#include "world/rooms.h"

enum {
    FLOOR = LAYER(1),
    INVITATION = 100 * CUBE_DEMO,
    ARRIVED = 1 /* a Track label */
};

/* clang-format off */
static const WorldText texts[] = {{INVITATION, TEXT_IN_A_BOX, "Come and play."}, {0}};

static const Fill fills[] = {
    /*              x       y     z */
    {BRICK_BOARDS,  28, 37, 0, 0, 29, 35},
    {BRICK_RUG,     29, 36, 0, 0, 32, 33},
    {BRICK_PLASTER, 28, 37, 1, 7, 29, 29},
};

static const Step hero_life[] = {
    START_TRACK, {DO_MOVE, MOVE_NONE},
    {ONCE}, {IF_LABEL, ARRIVED}, {DO_SAY, INVITATION}, {DO_MOVE, MOVE_PLAYER},
    {IF_LABEL, ARRIVED}, {IF_DEMO, 2}, {DO_QUIT},
    {0}};
static const Step hero_track[] = {
    {TRACK_HEADING, HEADING_EAST}, {TRACK_ANIMATE, ACTION_WALK}, {TRACK_GO_TO, 0},
    {TRACK_ANIMATE, ACTION_IDLE}, {TRACK_LABEL, ARRIVED},
    {0}};
/* clang-format on */

static const WorldPoint points[] = {{CELL(35), FLOOR, CELL(33)}};
static const Room room = {fills, WORLD_COUNT(fills)};

const WorldCube demo_cube = {
    .music = -1,
    .start = {CELL(30), FLOOR, CELL(33)},
    .hero_life = hero_life,
    .hero_track = hero_track,
    .points = points,
    .point_count = WORLD_COUNT(points),
    .texts = texts,
    .room = &room,
};
