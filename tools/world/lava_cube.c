/* Cube 13: every ground that kills, hurts or moves the hero, and the protopack to cross it with. */
#include "world/outer_scenes.h"

enum {
    LAUNCH = 1,       /* a scenario zone */
    PARCEL_SPRITE = 8 /* the juggler's ball */
};

/* clang-format off */
#define AREA_LAUNCH {15360, 9216, 17408, 10240}

static const Step herald_life[] = {
    {EACH_TIME}, {IF_HERO_IN, LAUNCH}, {IF_BEHAVIOUR, BEHAVIOUR_BUGGY, DIFFERENT},
        {DO_BEHAVIOUR, BEHAVIOUR_PROTOPACK},
    {0}};

static const WorldActor actors[] = {
    OUTER_BUGGY,
    {"herald", ENTITY_HERALD, {14336, WORLD_LEVEL, 9728}, 1024, RAMP_PURPLE, herald_life},
    /* A sprite that falls onto the belts, and rides them. */
    {"parcel", 0, {28160, WORLD_LEVEL + 1000, 8192}, .sprite = PARCEL_SPRITE,
     .flags = ACTOR_SPRITE | ACTOR_WALKER | ACTOR_FEELS_GROUND | ACTOR_PUSHABLE},
};

static const WorldZone zones[] = {
    EXIT_EAST(CUBE_GALLERY), EXIT_NORTH(CUBE_CROWD),
    {ZONE_SCENARIO, LAUNCH, AREA_LAUNCH},
};

static const GroundPatch patches[] = {
    {AREA_LAUNCH, TILED(BRICKS)},
    {{10240, 11264, 22528, 18432}, HAZARD(LAVA, MOVING_LAVA)},
    {{10240, 18432, 22528, 19456}, HAZARD(LAVA, LAVA)},
    {{10240, 22528, 22528, 24576}, HAZARD(GAS, MOVING_GAS)},
    {{10240, 24576, 22528, 25600}, HAZARD(GAS, GAS)},
    /* The belts hand the hero on to each other, round a square. */
    {{25600,  7168, 27648,  8192}, HAZARD(BELT, BELT_TO_HIGH_X)},
    {{27648,  7168, 28672,  9216}, HAZARD(BELT, BELT_TO_HIGH_Z)},
    {{26624,  9216, 28672, 10240}, HAZARD(BELT, BELT_TO_LOW_X)},
    {{25600,  8192, 26624, 10240}, HAZARD(BELT, BELT_TO_LOW_Z)},
    {{25600, 12288, 28672, 13312}, HAZARD(WIRES, ELECTRIC)},
    {{25600, 15360, 28672, 16384}, HAZARD(ROCK, NO_RETURN)},
    {{25600, 18432, 28672, 19456}, HAZARD(SURF, MOVING_WATER)},
    {{26112, 25600, 28160, 27648}, {.texture = GROUND_FLAT_TEXTURE, .tile = OUTER_TILE_WATER,
                                    .surface = SURFACE_WADED, .depth = 2}},
};

static const Relief reliefs[] = {
    {{26112, 25600, 28160, 27648}, -WORLD_LEVEL, 2560}, /* the ford lies at sea level */
    {{5632, 12288, 6144, 24576}, 1800, 3584, 900},
};

static const OuterDecor decor[] = {
    {MODEL_BOULDER, 12288, 14336}, {MODEL_BOULDER, 20992, 16896, 700}, {MODEL_TOWER, 12288, 28672, 500},
};
/* clang-format on */

static const Land land = {OUTER_CLEAR_AIR, .ground = {GROUND_DITHERED, RAMP_SLATE}, OUTER_LISTS};

const WorldCube lava_cube = {OUTER_SCENE(-1, 0), OUTER_SUN};
