#include "world/outer_scenes.h"

enum {
    BUGGY_AS_LEFT = 0, /* these two are for DO_BUGGY */
    BUGGY_HERE_AT_FIRST = 1
};

/* clang-format off */
const Step outer_hero_life[] = {
    {IF_GAME_VAR, ITEM_TUNIC, 0},
        {DO_SET_GAME_VAR, ITEM_TUNIC, 1}, {DO_SET_GAME_VAR, ITEM_HOLOMAP, 1},
        {DO_SET_GAME_VAR, ITEM_PEARL, 1}, {DO_SET_GAME_VAR, ITEM_WHEEL, 1},
        {DO_SET_GAME_VAR, ITEM_PROTOPACK, 1}, {DO_BODY, HERO_IN_TUNIC},
        {DO_MAP_ARROW, CUBE_HARBOUR}, {DO_MAP_ARROW, CUBE_DUNES},
    {0}};

/* While the hero drives, the action key reads as 2. */
#define BUGGY_LIFE(place) {                                                   \
    {ONCE}, {IF_LIFE, 0, MORE},                                               \
        {DO_BUGGY, place},                                                    \
    {IF_ACTION_KEY, 2},                                                       \
        {DO_MOVE_OF, SLOT_HERO, MOVE_PLAYER},                                 \
    {IF_ACTION_KEY, 1}, {IF_BODY, 0}, {IF_DISTANCE, SLOT_HERO, 1500, LESS},   \
        {DO_MOVE_OF, SLOT_HERO, MOVE_DRIVEN_BUGGY},                           \
    {0}}

const Step outer_buggy_life[] = BUGGY_LIFE(BUGGY_AS_LEFT);
const Step outer_buggy_home_life[] = BUGGY_LIFE(BUGGY_HERE_AT_FIRST);
/* clang-format on */
