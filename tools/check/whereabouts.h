/* The cubes that a scene may play in: one if its chain says which, and otherwise any that its trigger
 * allows. */
#ifndef CINE_CHECK_WHEREABOUTS_H
#define CINE_CHECK_WHEREABOUTS_H
#include "game/game.h"

typedef struct {
    int32_t count;
    int32_t cubes[GAME_MAX_CUBES];
} Whereabouts;

#endif
