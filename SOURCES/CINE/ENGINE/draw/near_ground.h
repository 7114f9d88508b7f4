/* The ground and the sea close to the eye. The engine leaves out each cell that has a corner inside its near
 * plane, and paints the screen black from there down. In our views we draw those cells, and it passes them
 * by. */
#ifndef CINE_ENGINE_DRAW_NEAR_GROUND_H
#define CINE_ENGINE_DRAW_NEAR_GROUND_H
#include "CINE/ENGINE/borrow.h"

/* The cubes round about that have no land, and so never come to Cine_BeforeGround. */
void CineGround_DrawOpenSea(void);
/* Until `borrowed` ends, the ground up to that depth is drawn by us. */
void CineGround_TakeOver(Borrowed &borrowed, S32 depth);

#endif
