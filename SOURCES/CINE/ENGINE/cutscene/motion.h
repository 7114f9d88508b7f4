/* What the game has set going in an actor: a slide, a turn, a ride on rails, a circle. Each counts from a
 * reading of the clock, so each would make up in one leap for the turns that he misses in a cutscene. */
#ifndef CINE_ENGINE_CUTSCENE_MOTION_H
#define CINE_ENGINE_CUTSCENE_MOTION_H
#include "CINE/ENGINE/engine.h"

/* In place of a turn: he shows his animation, and stays where he is. */
void CineMotion_Rest(U8 slot);
/* After a cutscene. What he was doing goes on from where he now stands. */
void CineMotion_Resume(S32 slot, bool was_moved);
HeroState CineMotion_OfHero(void);

#endif
