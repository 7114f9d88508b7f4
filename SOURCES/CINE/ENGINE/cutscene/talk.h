/* Shows a cutscene's lines in the game's own box, and its choices in the game's own menu. */
#ifndef CINE_ENGINE_TALK_H
#define CINE_ENGINE_TALK_H
#include "CINE/ENGINE/engine.h"

/* Returns once the player has read or answered. False if there was nothing to show. */
bool CineTalk_Show(void);
bool CineTalk_IsShowing(void);
/* For each frame that is presented meanwhile. */
void CineTalk_Present(CinePicture frame, const U8 *palette);
uint32_t CineTalk_Colour(int32_t slot, int32_t ink);

#endif
