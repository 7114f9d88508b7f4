/* The game as it was before `cine edit`. It is kept as the game keeps its checkpoint, in a buffer of our
 * own. */
#ifndef CINE_ENGINE_UI_KEPT_GAME_H
#define CINE_ENGINE_UI_KEPT_GAME_H
#include "CINE/ENGINE/engine.h"

bool CineKeptGame_Keep(void);
void CineKeptGame_Restore(void);
void CineKeptGame_LetGo(void);

#endif
