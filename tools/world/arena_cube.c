/* Cube 5: a fight. The armourer hands out every weapon, and four foes wait in the ring. The brute has the key
   to the store behind it. */
#include "world/rooms.h"

#include "world/effects.h"

enum {
    FLOOR = LAYER(1)
};

/* Slots. */
enum {
    BRUTE = SLOT_FIRST_ACTOR,
    KNIGHT,
    SLINGER,
    WIZARD,
    ARMOURER,
    DUMMY,
    GATE
};

enum {
    RING = 1 /* a scenario zone */
};

/* Cube variables. */
enum {
    FOES_DOWN,
    DUMMY_HITS,
    GATE_IS_OPEN
};

/* Track labels. */
enum {
    WAIT = 1,
    CHASE,
    STRIKE,
    STRUCK,
    OPEN
};

/* clang-format off */
static const Fill fills[] = {
    /*              x       y     z */
    {BRICK_BOARDS,  20, 48, 0, 0, 25, 39},
    {BRICK_SAND,    27, 37, 0, 0, 26, 38}, /* the ring */
    {BRICK_STONE,   20, 48, 1, 8, 25, 25},
    {BRICK_STONE,   20, 20, 1, 8, 25, 39},
    {BRICK_STONE,   20, 48, 1, 2, 39, 39},
    {BRICK_STONE,   48, 48, 1, 2, 26, 39},
    {BRICK_TIMBER,  25, 25, 1, 8, 26, 38},
    {BRICK_NONE,    25, 25, 1, 7, 32, 33},
    {BRICK_STONE,   38, 38, 1, 1, 26, 30},
    {BRICK_STONE,   38, 38, 1, 1, 35, 38},
    {BRICK_MAT,     47, 47, 0, 0, 32, 33},
    {BRICK_SLAB,    40, 41, 0, 0, 37, 38}, /* round the fire */
};

/* The hero's own punch strikes nothing, so whoever he faces takes it from here. */
#define FEELS_PUNCHES(slot)                                                                     \
    {EACH_TIME}, {IF_ACTION_OF, SLOT_HERO, ACTION_PUNCH, AT_LEAST},                             \
    {IF_ACTION_OF, SLOT_HERO, ACTION_LAST_PUNCH, AT_MOST}, {IF_HERO_WITHIN, 1000},              \
    {IF_BEARING_OF, SLOT_HERO, 600, LESS},                                                      \
        {DO_HIT, slot, 10}
/* A foe fights while the hero is in the ring. */
#define FOE(slot, first_label)                                                                  \
    FEELS_PUNCHES(slot),                                                                        \
    {IF_LIFE, 0}, {DO_ADD_CUBE_VAR, FOES_DOWN, 1}, {DO_IMPACT_OF, slot, IMPACT_SPARKS, 800},    \
    {EACH_TIME}, {IF_HERO_IN, RING}, {DO_MOVE_ABOUT, MOVE_FOLLOW, SLOT_HERO}, {DO_TRACK, first_label}, \
    {EACH_TIME}, {IF_HERO_NOT_IN, RING}, {DO_MOVE, MOVE_NONE}, {DO_TRACK, WAIT}
#define CLOSES_IN(reach)                                                                        \
    {IF_LABEL, CHASE}, {IF_HERO_WITHIN, reach}, {DO_TRACK, STRIKE},                             \
    {IF_LABEL, STRUCK}, {DO_TRACK, CHASE}
#define WAITS {TRACK_LABEL, WAIT}, {TRACK_ANIMATE, ACTION_IDLE}, {TRACK_STOP}
#define CHASES {TRACK_LABEL, CHASE}, {TRACK_ANIMATE, ACTION_WALK}, {TRACK_STOP}
#define PLAYS(action) {TRACK_ANIMATE, action}, {TRACK_FINISH_MOTION}
#define RESTS(tenths) {TRACK_ANIMATE, ACTION_IDLE}, {TRACK_WAIT, tenths}

static const Step brute_life[] = {FOE(BRUTE, CHASE), CLOSES_IN(720), {0}};
static const Step brute_track[] = {
    WAITS, CHASES, {TRACK_LABEL, STRIKE}, PLAYS(ACTION_PUNCH), RESTS(4), {TRACK_LABEL, STRUCK},
    {0}};
static const Step knight_life[] = {FOE(KNIGHT, CHASE), CLOSES_IN(1100), {0}};
static const Step knight_track[] = {
    WAITS, CHASES, {TRACK_LABEL, STRIKE}, PLAYS(ACTION_PUNCH), PLAYS(ACTION_HIDE), {TRACK_LABEL, STRUCK},
    {0}};
static const Step slinger_life[] = {FOE(SLINGER, STRIKE), {0}};
static const Step slinger_track[] = {
    WAITS, {TRACK_LABEL, STRIKE}, RESTS(5), PLAYS(ACTION_THROW), PLAYS(ACTION_DART), PLAYS(ACTION_BLOWPIPE),
    {TRACK_WAIT_AT_RANDOM, 10}, {TRACK_JUMP, STRIKE},
    {0}};
static const Step wizard_life[] = {FOE(WIZARD, STRIKE), {0}};
static const Step wizard_track[] = {
    WAITS, {TRACK_LABEL, STRIKE}, RESTS(10), PLAYS(ACTION_THROW), RESTS(10), PLAYS(ACTION_LIGHTNING),
    {TRACK_JUMP, STRIKE},
    {0}};

#define GIVES(item, count) {DO_SET_GAME_VAR, item, count}
static const Step armourer_life[] = {
    WHEN_SPOKEN_TO,
        GIVES(ITEM_BALL, 1), GIVES(ITEM_BLOWPIPE, 1), GIVES(ITEM_CONCH, 1), GIVES(ITEM_GLOVE, 1),
        GIVES(ITEM_PISTOL, 1), {DO_ITEM_LOOK, ITEM_PISTOL, 2}, GIVES(ITEM_SABRE, 1), GIVES(ITEM_PENGUIN, 3),
        GIVES(ITEM_PROTECTION, 1), GIVES(ITEM_LIGHTNING, 1), {DO_MAGIC_LEVEL, 4}, {DO_HEAL},
        GIVES(ITEM_DARTS, 3), {DO_FIND, ITEM_DARTS},
    {0}};
static const Step dummy_life[] = {
    FEELS_PUNCHES(DUMMY),
    {IF_HIT_BY, SLOT_HERO, AT_LEAST}, {IF_HIT_BY, DUMMY, AT_MOST},
        {DO_ADD_CUBE_VAR, DUMMY_HITS, 1}, {DO_SET_LIFE_OF, DUMMY, 255},
    {0}};
static const Step gate_life[] = {
    {IF_HERO_WITHIN, 900}, {IF_KEYS, 0, MORE},
        {DO_USE_KEY}, {DO_SET_CUBE_VAR, GATE_IS_OPEN, 1}, {DO_TRACK, OPEN}, {DO_STOP_LIFE},
    {0}};
static const Step gate_track[] = {{TRACK_LABEL, OPEN}, {TRACK_OPEN_NORTH, CELL(2)}, {0}};

#define FIGHTER (ACTOR_WALKER | ACTOR_FEELS_GROUND)
#define POT(x, z) {"pot", .at = {MID(x), FLOOR, MID(z)}, .flags = ACTOR_FIXTURE | ACTOR_BACKGROUND, \
                   .sprite = SPRITE_POT}
static const WorldActor actors[] = {
    {"brute", ENTITY_BRUTE, {CELL(31), FLOOR, CELL(33)}, HEADING_EAST, 0, brute_life, brute_track, FIGHTER,
        .health = 60, .bonus = BONUS_KEY},
    {"knight", ENTITY_KNIGHT, {CELL(28), FLOOR, CELL(36)}, HEADING_EAST, 0, knight_life, knight_track,
        FIGHTER, .health = 60, .armour = 12, .bonus = BONUS_LIFE | BONUS_MAGIC, .bonus_count = 5},
    {"slinger", ENTITY_SLINGER, {CELL(29), FLOOR, CELL(30)}, HEADING_EAST, 0, slinger_life, slinger_track,
        FIGHTER, .health = 30, .bonus = BONUS_MONEY, .bonus_count = 10},
    {"wizard", ENTITY_WIZARD, {CELL(33), FLOOR, CELL(27)}, HEADING_EAST, 0, wizard_life, wizard_track,
        FIGHTER, .health = 30, .bonus = BONUS_MAGIC, .bonus_count = 5},
    {"armourer", ENTITY_KEEPER, {CELL(45), FLOOR, CELL(36)}, HEADING_SOUTH, RAMP_GREY, armourer_life,
        .armour = 51},
    {"dummy", ENTITY_PUPPET, {CELL(42), FLOOR, CELL(28)}, HEADING_NORTH, 0, dummy_life},
    {"gate", .at = {MID(25), FLOOR, CELL(33)}, .life = gate_life, gate_track, ACTOR_FIXTURE | ACTOR_CLIPPED,
        .sprite = SPRITE_DOOR},
    {"fire", .at = {CELL(41), FLOOR, CELL(38)}, .flags = ACTOR_FIXTURE | ACTOR_ANIMATED_SPRITE,
        .sprite = SEQUENCE_START(SEQUENCE_FLAME), SEQUENCE_FLAME, 10},
    POT(45, 26), POT(47, 26), POT(21, 32),
};
static const WorldActor penguin = {
    "penguin", ENTITY_PENGUIN, {CELL(46), FLOOR, CELL(37)}, .move = MOVE_PENGUIN};

#define SEARCH(x, z, bonus, count) \
    {ZONE_BONUS, 0, CELLS((x) - 1, (x) + 1, (z) - 1, (z) + 1), .top = LAYER(3), {bonus, count}}
static const WorldZone zones[] = {
    DOOR_TO_THE_INN(CUBE_ARENA, 47, FLOOR),
    {ZONE_SCENARIO, RING, CELLS(26, 37, 26, 38)},
    {ZONE_HIT, 1, CELLS(40, 41, 37, 38), .info = {0, 5, 10}},
    SEARCH(45, 26, BONUS_MONEY, 7), SEARCH(47, 26, BONUS_MONEY | BONUS_LIFE | BONUS_MAGIC, 3),
    SEARCH(21, 32, BONUS_CLOVER, 1),
};
/* clang-format on */

static const Room room = {fills, WORLD_COUNT(fills)};

const WorldCube arena_cube = {
    .music = -1,
    .start = {CELL(45), FLOOR, CELL(33)},
    .actors = actors,
    .actor_count = WORLD_COUNT(actors),
    .zones = zones,
    .zone_count = WORLD_COUNT(zones),
    .penguin = &penguin,
    .room = &room,
};
