/* The author's tools in the main loop. */
#ifndef CINE_ENGINE_UI_DESK_H
#define CINE_ENGINE_UI_DESK_H
#include "CINE/ENGINE/engine.h"

/* Once the keys and the clock are read. It may take the keys, and put the clock back. */
void CineDesk_Step(void);
/* After a cutscene's box has read the keys anew. */
void CineDesk_HideKeysAgain(void);
/* In this tick. */
bool CineDesk_HoldsGame(void);
void CineDesk_BeginTick(void);
/* Over a frame of the world that has all else on it. */
void CineDesk_Present(CinePicture frame);

#endif
