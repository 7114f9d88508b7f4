/* `check --game-dir`: holds what a mod names against a game's files. What the game would refuse is an error.
 * What it warns of, and a trigger or a rule that can never apply, is a warning. */
#ifndef CINE_CHECK_GAME_NUMBERS_H
#define CINE_CHECK_GAME_NUMBERS_H
#include "CINE/rules.h"
#include "CINE/scene_chain.h"
#include "game/game.h"

/* For a chain that has loaded. Returns false after an error. */
bool GameNumbers_CheckChain(GameData *game, const SceneChain *chain, Faults *faults);
void GameNumbers_CheckRules(const GameData *game, const BlendRules *rules, Faults *faults);

#endif
