/* The outer island's entities, and what the hero needs there: his tunic, his vehicles and his accidents. */
#include "world/entities.h"

#include "world/outer_bodies.h"

/* The engine's own numbers. */
enum {
    ACTION_LAND = 8,
    ACTION_LAND_HARD = 9,
    ACTION_SINK = 32,
    ACTION_SLIDE = 33,
    ACTION_SLIDE_BACK = 34,
    ACTION_BURN = 44,
    ACTION_CHOKE = 46
};

enum {
    JETPACK_LIFT = 181 /* a third of the height at which it flies */
};

/* clang-format off */
static const ActionKey slide[] = {{{256, 600, 0, {0, -300, -700, -700, 600, 600, 300, 300}}}, {0}};
static const ActionKey slide_back[] = {{{256, -600, 0, {0, 500, -300, -300, -900, -900, 900, 900}}}, {0}};
static const ActionKey collapse[] = {
    {{192, 0, 0, {0, -100, -300, 200, -1900, -1200, 500, 200}}},
    {{384, 0, 0, {0, 900, -200, -200, -900, -900, 400, 400}}},
    {0}};
#define TRAILING_LEGS {0, 200, 250, 300, 200, 200, 700, 600}
static const ActionKey hover[] = {{{192, 384, 0, TRAILING_LEGS}}, {{192, 384, 0, TRAILING_LEGS}}, {0}};
/* From the fourth key on, the engine keeps the jetpack at the height that the first three reach. */
#define SOAR(lift) {{96, 192, 0, TRAILING_LEGS}, .rise = (lift), .weightless = true}
static const ActionKey soar[] = {
    SOAR(JETPACK_LIFT), SOAR(JETPACK_LIFT), SOAR(JETPACK_LIFT), SOAR(0), SOAR(0), {0}};
static const ActionKey sink[] = {SOAR(-JETPACK_LIFT), SOAR(-JETPACK_LIFT), {0}};
/* The engine moves the buggy and its parts by itself. */
static const ActionKey keep_still[] = {{{192}}, {{192}}, {0}};

static const EntityAction accidents[] = {
    {ACTION_SLIDE, slide}, {ACTION_SLIDE_BACK, slide_back},
    {ACTION_BURN, collapse}, {ACTION_CHOKE, collapse}};
static const EntityAction hovering[] = {
    {ACTION_WALK, hover}, {ACTION_BURN, collapse}, {ACTION_CHOKE, collapse}};
static const EntityAction flying[] = {
    {ACTION_WALK, soar, .loop = 3}, {ACTION_SINK, sink}, {ACTION_BURN, collapse}, {ACTION_CHOKE, collapse}};

#define STILL(action) {action, keep_still, .limb_count = BUGGY_LIMB_COUNT}
static const EntityAction driving[] = {
    STILL(ACTION_IDLE), STILL(ACTION_WALK), STILL(ACTION_BACK), STILL(ACTION_THROW), STILL(ACTION_FALL),
    STILL(ACTION_LAND), STILL(ACTION_LAND_HARD), STILL(ACTION_DROWN), STILL(ACTION_SLIDE),
    STILL(ACTION_SLIDE_BACK)};

#define HERO(behaviour, body, actions) \
    {behaviour, {[HERO_IN_TUNIC] = (body), [HERO_ON_FIRE] = (body), [HERO_SHOOTING] = (body)}, \
     actions, WORLD_COUNT(actions)}
const WorldEntity outdoor_entities[] = {
    HERO(0, BODY_TUNIC, accidents), HERO(1, BODY_TUNIC, accidents),
    HERO(2, BODY_TUNIC, accidents), HERO(3, BODY_TUNIC, accidents),
    HERO(BEHAVIOUR_PROTOPACK, BODY_PROTOPACK, hovering),
    HERO(BEHAVIOUR_JETPACK, BODY_PROTOPACK, flying),
    HERO(BEHAVIOUR_BUGGY, BODY_DRIVEN_BUGGY, driving),
    {ENTITY_BUGGY, {BODY_PARKED_BUGGY}, driving, WORLD_COUNT(driving)},
    {ENTITY_HERALD, {BODY_HERALD}},
    {ENTITY_TOTEM, {BODY_TOTEM, BODY_OUTDOOR_TOTEM}},
    {-1}};
/* clang-format on */
