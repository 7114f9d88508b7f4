/* What the hero and the rooms' actors can do, beyond walking and gestures. The hero gains only actions that
   need a ladder, a weapon or something to push, so that he is the same as ever in cubes 0 to 2. */
#include "world/entities.h"

#include "world/effects.h"
#include "world/rooms.h"
#include "world/sounds.h"

enum {
    BODY_DART = 61, /* an entry of objfix.hqr */
    BEHAVIOUR_CONCH = 6,
    BEHAVIOUR_DIVER = 7,
    BEHAVIOUR_RUNNING_DIVER = 9
};

/* clang-format off */
/* Poses, as in motions.c. */
#define REACH_LEFT  {0, 40, -700, 0, -1900, -1300, 900, 0}
#define REACH_RIGHT {0, 40, 0, -700, -1300, -1900, 0, 900}
#define TUCK        {0, 60, -800, -500, -1500, -1500, 1200, 1100}
#define WIND_UP     {0, -80, 0, 0, -300, -2200, 0, 0}
#define LUNGE       {0, 200, -400, 300, 300, -1000, 300, 0}
#define SHOVE(leg)  {0, 300, -(leg), leg, -1300, -1300, 200, 200}
#define AT_REST     {0}
#define CLIMB(ms, up, pose) {{ms, 0, 0, pose}, .rise = (up), .weightless = true}

static const ActionKey climb_up[] = {CLIMB(192, 256, REACH_LEFT), CLIMB(192, 256, REACH_RIGHT), {{0}}};
static const ActionKey climb_down[] = {CLIMB(192, -256, REACH_LEFT), CLIMB(192, -256, REACH_RIGHT), {{0}}};
/* The engine starts this 1178 units below the top, and stops the rise there. */
static const ActionKey climb_off[] = {
    CLIMB(256, 400, REACH_LEFT), CLIMB(256, 400, REACH_RIGHT), CLIMB(256, 400, TUCK),
    {{256, 600, 0, AT_REST}, .weightless = true},
    {{0}}};
static const ActionKey climb_on[] = {
    {{192, -280, 0, TUCK}, .weightless = true}, CLIMB(320, -600, REACH_LEFT), CLIMB(320, -600, REACH_RIGHT),
    {{0}}};
static const ActionKey leap[] = {
    {{288, 900, 0, TUCK}, .rise = 400, .weightless = true},
    {{288, 900, 0, LUNGE}, .rise = -400, .weightless = true},
    {{0}}};
static const ActionKey push[] = {{{256, 200, 0, SHOVE(300)}}, {{256, 200, 0, SHOVE(-300)}}, {{0}}};
/* Whatever strikes or throws does it at key 2. */
static const ActionKey swing[] = {
    {{192, 0, 0, WIND_UP}}, {{128, 0, 0, LUNGE}}, {{256, 0, 0, AT_REST}},
    {{0}}};
static const ActionKey slow_swing[] = {
    {{448, 0, 0, WIND_UP}}, {{128, 0, 0, LUNGE}}, {{512, 0, 0, AT_REST}},
    {{0}}};
static const ActionKey flinch[] = {
    {{128, -120, 0, {0, -300, 0, 0, -600, -600, 0, 0}}}, {{192, 0, 0, AT_REST}},
    {{0}}};
static const ActionKey crouch[] = {
    {{192, 0, 0, TUCK}, .shift = -200}, {{384, 0, 0, TUCK}, .shift = -220}, {{192, 0, 0, AT_REST}},
    {{0}}};

#define EVENTS(...) (const Step[]){__VA_ARGS__, {0}}

static const EntityAction hero[] = {
    {ACTION_CLIMB_UP, climb_up},
    {ACTION_CLIMB_OFF, climb_off},
    {ACTION_CLIMB_DOWN, climb_down},
    {ACTION_CLIMB_ON, climb_on},
    {ACTION_LEAP, leap},
    {ACTION_PUSH, push},
    {ACTION_SABRE, swing, EVENTS({EVENT_HIT_AT, 2, 35, 0, 800, 600, 400})},
    {ACTION_DART, swing, EVENTS({EVENT_DART, 2, 1100, 120, 110, 12})},
    {ACTION_BLOWPIPE, swing,
     EVENTS({EVENT_THROW_FROM, 2, 0, 1100, 300, SPRITE_FIRST_SPARK, 0, 0, 140, 2, 10})},
    {ACTION_BLOWTRON, swing,
     EVENTS({EVENT_THROW, 2, 1100, SPRITE_LAST_SPARK, 0, 0, 140, 2, 30}, {THROWN_BURSTS, IMPACT_SPARKS})},
    {ACTION_RIGHT_GLOVE, swing, EVENTS({EVENT_PARRY, 1}, {EVENT_HERO_HIT, 2})},
    {ACTION_LEFT_GLOVE, swing, EVENTS({EVENT_PARRY, 1}, {EVENT_HERO_HIT, 2})},
    {ACTION_PISTOL, swing,
     EVENTS({EVENT_THROW, 2, 1000, SPRITE_FIRST_SPARK + 1, 0, 0, 200, 0, 20}, {THROWN_IS_CLEAR})},
    {ACTION_LIGHTNING, swing, EVENTS({EVENT_LIGHTNING, 1})},
};
static const EntityAction lobs_the_ball[] = {
    {ACTION_THROW, .events = EVENTS({EVENT_BALL, 2, 1200, 300, 80, 14}, {EVENT_BALL_SOUND, 2})}};
static const EntityAction hurls_the_ball[] = {
    {ACTION_THROW, .events = EVENTS({EVENT_BALL_FROM, 2, 0, 1100, 300, 40, 130, 8}, {EVENT_BALL_SOUND, 2})}};
static const EntityAction blows_the_conch[] = {
    {ACTION_THROW, .events = EVENTS({EVENT_HEARTS, 2, 0, 1200, 400, 10})}};
static const EntityAction dives[] = {
    {ACTION_THROW, swing, EVENTS({EVENT_CANNON, 2, 1, SPRITE_FIRST_SPARK, 100, 120, 4})},
    {ACTION_WALK, .events = EVENTS({EVENT_LEFT_JUMP, 1}, {EVENT_RIGHT_JUMP, 3})},
    {ACTION_JUMP, leap},
    {ACTION_LEFT_JUMP, leap},
    {ACTION_RIGHT_JUMP, leap},
};

static const EntityAction juggler[] = {
    {ACTION_THROW, .events = EVENTS({EVENT_THROW, 2, 1500, SPRITE_BALL, 820, 0, 55, 20, 0})}};

static const EntityAction fighter[] = {
    {ACTION_WALK, .events = EVENTS({EVENT_LEFT_STEP, 1}, {EVENT_RIGHT_STEP, 3})},
    {ACTION_FLINCH, flinch, EVENTS({EVENT_SOUND_AT_RANDOM, 1, SOUND_COIN, 500})},
    {ACTION_FLINCH_AGAIN, flinch, EVENTS({EVENT_SOUND, 1, SOUND_COIN})},
};
static const EntityAction brute[] = {{ACTION_PUNCH, slow_swing, EVENTS({EVENT_HIT, 2, 8})}};
static const EntityAction knight[] = {
    {ACTION_PUNCH, slow_swing,
     EVENTS({EVENT_HIT_AT, 2, 12, 0, 800, 700, 400}, {EVENT_SOUND_WITH, 2, 0, 300, 90, 3000},
            {EVENT_FLOW, 2, 0, 100, 800, FLOW_DUST})},
    {ACTION_HIDE, crouch,
     EVENTS({EVENT_BOX, 1, -250, 0, -250, 250, 1200, 250}, {EVENT_SHIELD, 1, 2}, {EVENT_OWN_BOX, 3})},
};
static const EntityAction slinger[] = {
    {ACTION_THROW, slow_swing,
     EVENTS({EVENT_AIM, 2, 1200, SPRITE_BALL, 150, 0, 90, 6, 4}, {THROWN_CAN_BE_PARRIED, 40})},
    {ACTION_DART, slow_swing, EVENTS({EVENT_THROW_BODY, 2, 0, 1200, 300, BODY_DART, 200, 0, 90, 8, 4})},
    {ACTION_BLOWPIPE, slow_swing,
     EVENTS({EVENT_AIM_FROM, 2, 0, 1200, 300, SPRITE_BALL, 300, 0, 70, 10, 4}, {THROWN_BURSTS, IMPACT_SHARDS},
            {THROWN_SCALE, 120})},
};
static const EntityAction wizard[] = {
    {ACTION_THROW, slow_swing,
     EVENTS({EVENT_SOUND_LOOP, 1, SOUND_CHIME, 0, 0, 60, 4096},
            {EVENT_SEEKER, 2, 1400, SPRITE_FIRST_SPARK + 2, SLOT_HERO, 2500, 3},
            {EVENT_SOUND_STOP, 3, SOUND_CHIME})},
    {ACTION_LIGHTNING, slow_swing,
     EVENTS({EVENT_IMPACT, 1, 0, 1800, 0, IMPACT_SPELL},
            {EVENT_SEEKER_FROM, 2, 0, 1800, 0, SPRITE_LAST_SPARK, SLOT_HERO, 3500, 3},
            {THROWN_BURSTS, IMPACT_SPARKS})},
};

#define DOES(list) .actions = (list), WORLD_COUNT(list)
const WorldEntity indoor_entities[] = {
    {0, DOES(hero)}, {0, DOES(lobs_the_ball)},
    {1, DOES(hero)}, {1, DOES(hurls_the_ball)},
    {2, DOES(hero)}, {2, DOES(hurls_the_ball)},
    {3, DOES(hero)}, {3, DOES(lobs_the_ball)},
    {BEHAVIOUR_CONCH, DOES(blows_the_conch)},
    {BEHAVIOUR_DIVER, DOES(dives)},
    {BEHAVIOUR_RUNNING_DIVER, DOES(dives)},
    {ENTITY_JUGGLER, DOES(juggler)},
    {ENTITY_WAGON, {PROP_WAGON}},
    {ENTITY_PENGUIN, {PROP_PENGUIN}},
    {ENTITY_STOVE, {PROP_STOVE}},
    {ENTITY_BRUTE, {FIGURE_FARMER}, DOES(brute)}, {ENTITY_BRUTE, DOES(fighter)},
    {ENTITY_KNIGHT, {FIGURE_BARD}, DOES(knight)}, {ENTITY_KNIGHT, DOES(fighter)},
    {ENTITY_SLINGER, {FIGURE_JUGGLER}, DOES(slinger)}, {ENTITY_SLINGER, DOES(fighter)},
    {ENTITY_WIZARD, {FIGURE_GUIDE}, DOES(wizard)}, {ENTITY_WIZARD, DOES(fighter)},
    {ENTITY_PUPPET, {FIGURE_KEEPER, FIGURE_BARD, FIGURE_GUIDE}, DOES(fighter)},
    {-1}};
/* clang-format on */
