/* Draws the extra players in our own pass: the hero's body in another colour, under a numbered tag. */
#ifndef CINE_ENGINE_PLAYERS_LOOKS_H
#define CINE_ENGINE_PLAYERS_LOOKS_H
#include "CINE/ENGINE/engine.h"

/* The pass restores ListObjet and NbObjets itself. */
void CinePlayers_Enter(void);
void CinePlayers_Leave(void);
/* At the end of a view, with its buffer, clip window and camera still set. */
void CinePlayers_Mark(S32 screen_h);

#endif
