/* The game's variables as timelines see them. A cube's count on from TIMELINE_GAME_VARS. The two that hold
 * the number of the saved state read as 0, so that a mod which uses them never notices. */
#ifndef CINE_GAME_VARS_H
#define CINE_GAME_VARS_H
#include "CINE/timeline.h"

enum {
    GAME_VARS_COUNT = TIMELINE_GAME_VARS + TIMELINE_CUBE_VARS
};

int32_t GameVars_Get(int32_t var);
void GameVars_Set(int32_t var, int32_t value);

/* A skip sets many values within one frame. A trigger must still learn that its condition was false in
 * between, as it would when the cutscene is watched. */
typedef struct {
    struct {
        bool is_written;
        int32_t lowest, highest;
    } of[GAME_VARS_COUNT];
} GameVarWrites;

/* Whether a timeline has given the variable any other value since GameVars_ForgetWrites. */
bool GameVars_WasOtherThan(int32_t var, int32_t value);
void GameVars_ForgetWrites(void);
/* A write that does not count for this. */
void GameVars_SetUnseen(int32_t var, int32_t value);
/* To be copied out and back around a save. */
GameVarWrites *GameVars_Writes(void);

/* The number of the state that the variables name, or STATE_NONE. */
int32_t GameVars_StateNumber(void);
/* Never overwrites a value that is not ours, so it returns false if mods have written every pair. */
bool GameVars_SetStateNumber(int32_t number);

#endif
