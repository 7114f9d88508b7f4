/* A player's move in co-op: the engine's own steps for the hero, less what only the story's hero may do. */
#ifndef CINE_ENGINE_PLAYERS_MOVES_H
#define CINE_ENGINE_PLAYERS_MOVES_H
#include "CINE/ENGINE/engine.h"

/* The bits of Input that move a body. */
const U32 CINE_BODY_INPUTS = I_JOY | I_THROW | I_ACTION | I_ESQUIVE;

/* All of these are for the player in slot 0. */

/* Puts his buttons into Input. */
void CineMove_Steer(void);
/* Around the engine's move for the lead. */
void CineMove_Begin(void);
void CineMove_End(void);
/* The whole move of anybody else. */
void CineMove_Make(void);

/* As co-op ends, and as a player gets a new body. */
void CineMove_Forget(void);
void CineMove_ForgetHurts(int32_t player);

#endif
