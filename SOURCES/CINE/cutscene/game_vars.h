/* The game's variables as timelines see them. The two that hold
 * the number of the saved state read as 0, so that a mod which uses them never notices. */
#ifndef CINE_GAME_VARS_H
#define CINE_GAME_VARS_H
#include "CINE/timeline.h"

/* For any below VAR_FIRST_NAMED. */
int32_t GameVars_Get(int32_t var);
void GameVars_Set(int32_t var, int32_t value);
/* A write that triggers are not told of. */
void GameVars_SetUnseen(int32_t var, int32_t value);

/* The number of the state that the variables name, or STATE_NONE. */
int32_t GameVars_StateNumber(void);
/* Never overwrites a value that is not ours, so it returns false if mods have written every pair. */
bool GameVars_SetStateNumber(int32_t number);

#endif
