/* The keys that a cutscene takes from the game. */
#ifndef CINE_ENGINE_CUTSCENE_KEYS_H
#define CINE_ENGINE_CUTSCENE_KEYS_H
#include "CINE/ENGINE/engine.h"

const U32 CINE_MENU_INPUTS = I_MENUS | I_PAUSE | I_OPTIONS | I_SAVE | I_LOAD | I_HELP;

PlaybackFrame CineControls_Read(int32_t elapsed);
void CineControls_Mask(void);
/* After a line or a choice of the cutscene's. */
void CineControls_TakeFromBox(void);

#endif
