/* Cube 0: the road past the camera zones. No script here draws a random number. */
#include "world/cubes.h"

#include "world/places.h"
#include "world/sounds.h"
#include "world/texts.h"

#include <stddef.h>

/* Scenario zones. */
enum {
    CUTSCENE = 1,
    CHIME = 2,
    SIGNAL = 3
};

/* Cube variables. */
enum {
    CUTSCENE_STAGE,
    IN_CHIME,
    KEEPER_SPOKE,
    SIGNAL_STAGE,
    BARD_SPOKE,
    BARD_BEFORE,
    BARD_AFTER
};

/* Game variables. */
enum {
    SIGNAL_START = 210,
    SIGNAL_DONE = 211
};

/* clang-format off */
static const Step hero_life[] = {
    {IF_HERO_IN, CHIME, 0}, {IF_CUBE_VAR, IN_CHIME, 0},
        {DO_SET_CUBE_VAR, IN_CHIME, 1}, {DO_SOUND, SOUND_CHIME, 0},
    {IF_HERO_NOT_IN, CHIME, 0},
        {DO_SET_CUBE_VAR, IN_CHIME, 0},
    /* Asks for a timeline and waits for it. The hero stays free, since a stock engine never answers. */
    {IF_HERO_IN, SIGNAL, 0}, {IF_CUBE_VAR, SIGNAL_STAGE, 0},
        {DO_SET_CUBE_VAR, SIGNAL_STAGE, 1}, {DO_SET_GAME_VAR, SIGNAL_DONE, 0},
        {DO_SET_GAME_VAR, SIGNAL_START, 1},
    {IF_CUBE_VAR, SIGNAL_STAGE, 1}, {IF_GAME_VAR, SIGNAL_DONE, 1},
        {DO_SET_CUBE_VAR, SIGNAL_STAGE, 2}, {DO_SET_GAME_VAR, SIGNAL_START, 0}, {DO_SOUND, SOUND_CHIME, 0},
    {0}};

static const Step guide_life[] = {
    {IF_CUBE_VAR, CUTSCENE_STAGE, 0}, {IF_HERO_IN, CUTSCENE, 0},
        {DO_SET_CUBE_VAR, CUTSCENE_STAGE, 1}, {DO_CINEMA, 1, 0}, {DO_HERO_CONTROL, 0, 0},
        {DO_ANIMATE, SLOT_HERO, ACTION_IDLE}, {DO_CAMERA_FOLLOW, SLOT_GUIDE, 0}, {DO_START_TRACK, 0, 0},
    {IF_CUBE_VAR, CUTSCENE_STAGE, 1}, {IF_LABEL, 2, 0},
        {DO_SET_CUBE_VAR, CUTSCENE_STAGE, 2}, {DO_CINEMA, 0, 0}, {DO_HERO_CONTROL, 1, 0},
        {DO_CAMERA_FOLLOW, SLOT_HERO, 0},
    {0}};

static const Step guide_track[] = {
    {TRACK_LABEL, 1, 0}, {TRACK_ANIMATE, ACTION_WALK, 0}, {TRACK_GO_TO, 0, 0},
    {TRACK_ANIMATE, ACTION_TALK, 0}, {TRACK_FINISH_MOTION, 0, 0}, {TRACK_FINISH_MOTION, 0, 0},
    {TRACK_ANIMATE, ACTION_IDLE, 0}, {TRACK_LABEL, 2, 0},
    {0}};

/* Both answer once for each press of the action key, however long it is held. */
static const Step keeper_life[] = {
    {IF_ACTION_KEY, 1, 0}, {IF_CUBE_VAR, KEEPER_SPOKE, 0}, {IF_HERO_WITHIN, 1500, 0},
        {DO_SET_CUBE_VAR, KEEPER_SPOKE, 1}, {DO_SAY, TEXT_KEEPER, 0},
    {IF_ACTION_KEY, 0, 0},
        {DO_SET_CUBE_VAR, KEEPER_SPOKE, 0},
    {0}};

static const Step bard_life[] = {
    {IF_ACTION_KEY, 1, 0}, {IF_CUBE_VAR, BARD_SPOKE, 0}, {IF_HERO_WITHIN, 1500, 0},
        {DO_SET_CUBE_VAR, BARD_SPOKE, 1}, {DO_ADD_CUBE_VAR, BARD_BEFORE, 1}, {DO_TIMELINE, 0, 0},
        {DO_ADD_CUBE_VAR, BARD_AFTER, 1}, {DO_SAY, TEXT_BARD, 0},
    {IF_ACTION_KEY, 0, 0},
        {DO_SET_CUBE_VAR, BARD_SPOKE, 0},
    {0}};

static const WorldActor actors[] = {
    {"guide", ENTITY_GUIDE, {12288, WORLD_LEVEL, 26624}, 1760, RAMP_ORANGE, guide_life, guide_track},
    {"keeper", ENTITY_KEEPER, {12800, WORLD_LEVEL, 6656}, 1024, RAMP_GRASS, keeper_life, NULL},
    {"bard", ENTITY_BARD, {13312, WORLD_LEVEL, 15872}, 1024, RAMP_SKY, bard_life, NULL},
};

static const WorldPoint points[] = {{14336, WORLD_LEVEL, 23040}};

static const WorldZone zones[] = {
    {ZONE_CAMERA, 1, AREA_LATCH, {WORLD_ROAD_X, WORLD_LEVEL, 11776}, 420, 1400, 12000, 0},
    {ZONE_CAMERA, 2, AREA_FORCED, {WORLD_ROAD_X, WORLD_LEVEL, 17408}, 260, 600, 9500, 1},
    /* The ridge stands between this camera and the one that follows the hero in. */
    {ZONE_CAMERA, 3, AREA_HILL, {21504, WORLD_LEVEL + 512, 20480}, 170, 3072, 10000, 1},
    {ZONE_SCENARIO, CUTSCENE, .area = AREA_CUTSCENE},
    {ZONE_SCENARIO, CHIME, .area = AREA_CHIME},
    {ZONE_SIGN, TEXT_SIGN, .area = {17920, 5632, 18944, 6656}},
    {ZONE_EXIT, CUBE_NORTH, {0, WORLD_CUBE - 512, WORLD_CUBE, WORLD_CUBE}, .target = {0, 0, 512}},
    {ZONE_EXIT, CUBE_ROOM, {11500, 7680, 12288, 8704}, .target = {16384, WORLD_LAYER - WORLD_LEVEL, 15360}},
    {ZONE_SCENARIO, SIGNAL, .area = AREA_SIGNAL},
};

/* The walk's cameras stand west of the road, so what is tall stands east of it or well back. */
static const WorldDecor decor[] = {
    {MODEL_HUT, 10240, 8192, 1}, {MODEL_COTTAGE, 24320, 7168, 3}, {MODEL_COTTAGE, 20736, 24576, 3},
    {MODEL_WINDMILL, 23552, 29696, 2}, {MODEL_LIGHTHOUSE, 6144, 24064, 0},
    {MODEL_BOAT, 7424, 17664, 0}, {MODEL_SIGN, 18432, 6656, 0},
    {MODEL_GATE_POST, 19456, 10240, 0}, {MODEL_GATE_POST, 21504, 10240, 0},
    {MODEL_GATE_ROOF, 20480, 10240, 0},
    {MODEL_LANTERN, 14336, 10240, 0}, {MODEL_LANTERN, 18432, 12800, 0}, {MODEL_LANTERN, 18432, 15360, 0},
    {MODEL_LANTERN, 18432, 18944, 0}, {MODEL_LANTERN, 14336, 31744, 0}, {MODEL_LANTERN, 18432, 31744, 0},
    {MODEL_LANTERN, 22784, 19200, 0}, {MODEL_LANTERN, 22784, 21760, 0},
    {MODEL_FENCE, 13056, 28416, 0}, {MODEL_FENCE, 14592, 29696, 1}, {MODEL_FENCE, 10752, 10240, 0},
    {MODEL_OAK, 22528, 11776, 0}, {MODEL_OAK, 19968, 29952, 1}, {MODEL_OAK, 7424, 6144, 2},
    {MODEL_OAK, 26880, 9472, 3}, {MODEL_OAK, 11008, 31744, 0}, {MODEL_OAK, 23808, 24832, 2},
    {MODEL_MAPLE, 19200, 22272, 0}, {MODEL_MAPLE, 9984, 12288, 1}, {MODEL_MAPLE, 22016, 4608, 0},
    {MODEL_MAPLE, 8704, 25344, 0},
    {MODEL_PINE, 24320, 12032, 0}, {MODEL_PINE, 25856, 10752, 1}, {MODEL_PINE, 26112, 24320, 0},
    {MODEL_PINE, 27648, 25600, 2}, {MODEL_PINE, 26368, 27392, 1}, {MODEL_PINE, 28672, 23808, 3},
    {MODEL_PINE, 6656, 9984, 0}, {MODEL_PINE, 7680, 11264, 1}, {MODEL_PINE, 7424, 27392, 2},
    {MODEL_PINE, 28160, 7680, 0},
    {MODEL_BUSH, 11264, 5888, 0}, {MODEL_BUSH, 12288, 10496, 1}, {MODEL_BUSH, 18944, 17152, 0},
    {MODEL_BUSH, 13568, 20224, 1}, {MODEL_BUSH, 19200, 26368, 0}, {MODEL_BUSH, 22784, 9472, 1},
    {MODEL_BUSH, 19456, 12032, 0}, {MODEL_BUSH, 11520, 21760, 0}, {MODEL_BUSH, 14080, 4864, 0},
    {MODEL_BOULDER, 9216, 14336, 0}, {MODEL_BOULDER, 9216, 20480, 1}, {MODEL_BOULDER, 22784, 13824, 2},
    {MODEL_BOULDER, 4608, 21760, 3}, {MODEL_BOULDER, 19712, 3328, 0},
};
/* clang-format on */

const WorldCube south_cube = {
    .exterior = 1,
    .music = -1,
    .start = {WORLD_ROAD_X, WORLD_LEVEL, 8192},
    .hero_life = hero_life,
    .actors = actors,
    .actor_count = WORLD_COUNT(actors),
    .zones = zones,
    .zone_count = WORLD_COUNT(zones),
    .decor = decor,
    .decor_count = WORLD_COUNT(decor),
    .points = points,
    .point_count = WORLD_COUNT(points),
};
