/* Cube 2: the hall behind the hut's door. Its bricks are in room.c. */
#include "world/cubes.h"

/* clang-format off */
static const Step porter_life[] = {{IF_NOT_LABEL, 1, 0}, {DO_START_TRACK, 0, 0}, {0}};

/* He paces behind the far row of posts. */
static const Step porter_track[] = {
    {TRACK_LABEL, 1, 0}, {TRACK_ANIMATE, ACTION_WALK, 0}, {TRACK_GO_TO, 0, 0}, {TRACK_GO_TO, 1, 0},
    {TRACK_LABEL, 2, 0},
    {0}};

static const WorldActor actors[] = {
    {"porter", ENTITY_FARMER, {14336, WORLD_LAYER, 12416}, 3072, RAMP_SAND, porter_life, porter_track},
};

static const WorldPoint points[] = {{7680, WORLD_LAYER, 12416}, {14336, WORLD_LAYER, 12416}};

static const WorldZone zones[] = {
    {ZONE_EXIT, CUBE_SOUTH, {17664, 15104, 18944, 16128}, .target = {12800, WORLD_LEVEL - WORLD_LAYER, 7680}},
    {ZONE_CAMERA, 1, {10240, 17408, 12288, 19456}, {9216, WORLD_LAYER, 16384}, .forced = 1},
};
/* clang-format on */

const WorldCube room_cube = {
    .music = -1,
    .start = {15872, WORLD_LAYER, 15872},
    .actors = actors,
    .actor_count = WORLD_COUNT(actors),
    .zones = zones,
    .zone_count = WORLD_COUNT(zones),
    .points = points,
    .point_count = WORLD_COUNT(points),
};
