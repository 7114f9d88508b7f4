/* Where its camera stands in a hill or hard by one, the game paints the near ground black. A blend draws that
 * ground, so the hole would shut within a frame as a blend starts, or open as it ends. This dissolves it. */
#ifndef CINE_ENGINE_DRAW_HOLES_H
#define CINE_ENGINE_DRAW_HOLES_H
#include "CINE/ENGINE/engine.h"

/* As the game's pass starts, while its buffer still holds the last picture. */
void CineHoles_StartPass(bool will_cover);
/* When that pass, and any views over it, have been drawn. */
void CineHoles_EndPass(void);

#endif
