/* The background of a view indoors. */
#ifndef CINE_ENGINE_DRAW_INDOORS_H
#define CINE_ENGINE_DRAW_INDOORS_H
#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/draw/canvas.h"

bool CineIndoors_Draw(Borrowed &borrowed, CineCanvas &canvas, const CineView &view);
/* Drawing a room lists the bricks on screen, which later hide actors. This lists the game's again, and draws
 * nothing. */
void CineIndoors_RelistBricks(void);

#endif
