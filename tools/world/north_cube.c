/* Cube 1: the fair, full of what a careless second view would disturb, and the scripted cameras. */
#include "world/cubes.h"

#include "world/places.h"
#include "world/sounds.h"
#include "world/texts.h"

/* Slots. */
enum {
    JUGGLER = SLOT_FIRST_ACTOR,
    MERCHANT,
    PLUMBER,
    DREAMER,
    CRIER,
    SENTRY,
    FARMER
};

/* Scenario zones. */
enum {
    SPEECH = 1,
    GLANCE,
    TURN
};

/* Cube variables. */
enum {
    SENTRY_DISPLAYED,
    IN_SPEECH,
    IN_GLANCE,
    IN_TURN
};

enum {
    SENTRY_TICKS = 220
}; /* a game variable */

/* Track points. */
enum {
    SPOUT,
    BEAT_START,
    BEAT_END
};

/* A Track that repeats passes BUSY first and DONE last, and its Life starts it whenever it is not BUSY. */
enum {
    BUSY = 1,
    DONE
};

/* clang-format off */
#define REPEAT {IF_NOT_LABEL, BUSY, 0}, {DO_START_TRACK, 0, 0}

static const Step repeat_life[] = {REPEAT, {0}};
static const Step merchant_life[] = {{IF_LABEL, DONE, 0}, {DO_DROP_COIN, 0, 0}, REPEAT, {0}};
static const Step plumber_life[] = {REPEAT, {DO_SPRAY, SPOUT, 0}, {0}};
static const Step crier_life[] = {REPEAT, {DO_SAY, TEXT_CRIER, 0}, {0}};

static const Step juggler_track[] = {
    {TRACK_LABEL, BUSY, 0}, {TRACK_ANIMATE, ACTION_THROW, 0}, {TRACK_FINISH_MOTION, 0, 0},
    {TRACK_LABEL, DONE, 0},
    {0}};
static const Step merchant_track[] = {
    {TRACK_LABEL, BUSY, 0}, {TRACK_ANIMATE, ACTION_IDLE, 0}, {TRACK_FINISH_MOTION, 0, 0},
    {TRACK_ANIMATE, ACTION_GESTURE, 0}, {TRACK_FINISH_MOTION, 0, 0}, {TRACK_LABEL, DONE, 0},
    {0}};
static const Step plumber_track[] = {
    {TRACK_LABEL, BUSY, 0}, {TRACK_FINISH_MOTION, 0, 0}, {TRACK_LABEL, DONE, 0},
    {0}};
static const Step dreamer_track[] = {
    {TRACK_LABEL, BUSY, 0}, {TRACK_TURN_AT_RANDOM, 1500, 0}, {TRACK_LABEL, DONE, 0},
    {0}};
static const Step crier_track[] = {
    {TRACK_LABEL, BUSY, 0}, {TRACK_ANIMATE, ACTION_WALK, 0}, {TRACK_GO_TO, BEAT_END, 0},
    {TRACK_GO_TO, BEAT_START, 0}, {TRACK_LABEL, DONE, 0},
    {0}};

/* He is in view as the hero walks north into the fair's camera zone and out of the zone's own shot, so a
   blend shows him when the game does not. The count keeps the trace of a single tick that is wrong. */
static const Step sentry_life[] = {
    {IF_DISPLAYED, SENTRY, 1}, {DO_SET_CUBE_VAR, SENTRY_DISPLAYED, 1}, {DO_ADD_GAME_VAR, SENTRY_TICKS, 1},
    {IF_DISPLAYED, SENTRY, 0}, {DO_SET_CUBE_VAR, SENTRY_DISPLAYED, 0},
    {0}};

/* Three ways for a script to move the camera, none of them in cinema mode. */
static const Step farmer_life[] = {
    {IF_HERO_IN, SPEECH, 0}, {IF_CUBE_VAR, IN_SPEECH, 0},
        {DO_SET_CUBE_VAR, IN_SPEECH, 1}, {DO_CAMERA_FOLLOW, FARMER, 0}, {DO_SAY, TEXT_FARMER, 0},
        {DO_CAMERA_FOLLOW, SLOT_HERO, 0},
    {IF_HERO_NOT_IN, SPEECH, 0},
        {DO_SET_CUBE_VAR, IN_SPEECH, 0},
    {IF_HERO_IN, GLANCE, 0}, {IF_CUBE_VAR, IN_GLANCE, 0},
        {DO_SET_CUBE_VAR, IN_GLANCE, 1}, {DO_CAMERA_FOLLOW, FARMER, 0},
    {IF_HERO_NOT_IN, GLANCE, 0}, {IF_CUBE_VAR, IN_GLANCE, 1},
        {DO_SET_CUBE_VAR, IN_GLANCE, 0}, {DO_CAMERA_FOLLOW, SLOT_HERO, 0},
    {IF_HERO_IN, TURN, 0}, {IF_CUBE_VAR, IN_TURN, 0},
        {DO_SET_CUBE_VAR, IN_TURN, 1}, {DO_CAMERA_CENTER, 0, 0},
    {IF_HERO_NOT_IN, TURN, 0},
        {DO_SET_CUBE_VAR, IN_TURN, 0},
    {0}};

static const WorldActor actors[] = {
    {"juggler", ENTITY_JUGGLER, {24832, WORLD_LEVEL, 7168}, 3072, RAMP_RED, repeat_life, juggler_track},
    {"merchant", ENTITY_KEEPER, {20480, WORLD_LEVEL, 9984}, 2048, RAMP_PURPLE, merchant_life, merchant_track},
    {"plumber", ENTITY_FARMER, {24832, WORLD_LEVEL, 9216}, 3072, RAMP_TEAL, plumber_life, plumber_track},
    {"dreamer", ENTITY_GUIDE, {21248, WORLD_LEVEL, 8448}, 0, RAMP_ORANGE, repeat_life, dreamer_track},
    {"crier", ENTITY_BARD, {22528, WORLD_LEVEL, 5888}, 1024, RAMP_YELLOW, crier_life, crier_track},
    {"sentry", ENTITY_FARMER, {14592, WORLD_LEVEL, 14080}, 1024, RAMP_GREY, .life = sentry_life},
    {"farmer", ENTITY_FARMER, {10240, WORLD_LEVEL, 5632}, 1024, RAMP_GRASS, .life = farmer_life},
};

static const WorldPoint points[] = {
    [SPOUT] = {23040, WORLD_LEVEL + 900, 9216},
    [BEAT_START] = {22528, WORLD_LEVEL, 5888},
    [BEAT_END] = {25088, WORLD_LEVEL, 5888},
};

static const WorldZone zones[] = {
    {ZONE_EXIT, CUBE_SOUTH, {0, 0, WORLD_CUBE, 512}, .target = {0, 0, WORLD_CUBE - 1024}},
    {ZONE_CAMERA, 1, AREA_FAIR_CAMERA, {22528, WORLD_LEVEL + 512, 8192}, 230, 1200, 9000, 1},
    /* The keep stands between this camera and the one that follows the hero in. */
    {ZONE_CAMERA, 2, AREA_KEEP_CAMERA, {19456, WORLD_LEVEL + 512, 20480}, 170, 3072, 10000, 1},
    {ZONE_SCENARIO, SPEECH, .area = AREA_SPEECH},
    {ZONE_SCENARIO, GLANCE, .area = AREA_GLANCE},
    {ZONE_SCENARIO, TURN, .area = AREA_TURN},
};

static const WorldDecor decor[] = {
    {MODEL_WALL, WORLD_ROAD_X, 24576, 0}, {MODEL_KEEP, 25600, 13824, 0}, {MODEL_BARN, 10240, 10752, 0},
    {MODEL_COTTAGE, 20480, 13568, 2}, {MODEL_FOUNTAIN, 23040, 9216, 0},
    {MODEL_STALL, 20480, 11008, 0}, {MODEL_STALL, 26368, 8192, 1},
    {MODEL_LANTERN, 14336, 18432, 0}, {MODEL_LANTERN, 18176, 18432, 0}, {MODEL_LANTERN, 19200, 4864, 0},
    {MODEL_LANTERN, 26112, 4864, 0},
    {MODEL_FENCE, 11264, 15104, 0}, {MODEL_FENCE, 13312, 15104, 0},
    {MODEL_OAK, 8448, 3840, 0}, {MODEL_OAK, 24064, 2304, 1}, {MODEL_OAK, 7424, 16384, 2},
    {MODEL_MAPLE, 27904, 6144, 0}, {MODEL_MAPLE, 13056, 20736, 1}, {MODEL_MAPLE, 6400, 7680, 0},
    {MODEL_PINE, 5888, 13056, 0}, {MODEL_PINE, 9728, 20736, 1}, {MODEL_PINE, 12544, 24576, 2},
    {MODEL_PINE, 20224, 24832, 0}, {MODEL_PINE, 22272, 25088, 3}, {MODEL_PINE, 14080, 27392, 1},
    {MODEL_PINE, 18944, 27648, 2},
    {MODEL_BUSH, 18688, 2560, 0}, {MODEL_BUSH, 18432, 10240, 1}, {MODEL_BUSH, 11776, 2304, 0},
    {MODEL_BOULDER, 28416, 18176, 0}, {MODEL_BOULDER, 4352, 9728, 1}, {MODEL_BOAT, 30464, 1792, 1},
};
/* clang-format on */

const WorldCube north_cube = {
    .exterior = 1,
    .z_origin = WORLD_CUBE,
    .music = MUSIC_FAIR,
    .start = {WORLD_ROAD_X, WORLD_LEVEL, 4096},
    .actors = actors,
    .actor_count = WORLD_COUNT(actors),
    .zones = zones,
    .zone_count = WORLD_COUNT(zones),
    .decor = decor,
    .decor_count = WORLD_COUNT(decor),
    .points = points,
    .point_count = WORLD_COUNT(points),
};
