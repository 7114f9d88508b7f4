/* Holds a scene's shots against the ground. */
#ifndef CINE_CHECK_GAME_SHOTS_H
#define CINE_CHECK_GAME_SHOTS_H
#include "CINE/timeline.h"
#include "game/game.h"

/* Warns of each cut that puts the eye under the ground or the sea, wherever the game's camera and actors
 * were. */
void GameShots_Check(GameData *game, const Timeline *timeline, const GameCube *cube, Faults *faults);

#endif
