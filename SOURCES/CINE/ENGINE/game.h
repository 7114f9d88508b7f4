/* What the director may know of the game. */
#ifndef CINE_ENGINE_GAME_H
#define CINE_ENGINE_GAME_H
#include "CINE/ENGINE/engine.h"

CinePoint CineGame_Point(S32 x, S32 y, S32 z);
HostState CineGame_State(void);
bool CineGame_IsRaining(void);
const CineHost *CineGame_Host(void);

/* not in blend { */
/* Whether one of the game's archives has anything under that number. */
bool CineGame_HasEntry(const char *archive, S32 entry);
/* Asks the engine for it, and tells the host's table. */
const char *CineGame_FindUserDir(void);
/* } not in blend */

#endif
