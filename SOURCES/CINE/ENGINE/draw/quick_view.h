/* Chooses the routines that draw a view. One of full size must look just like the game's picture, which it
 * turns into, so it gets the exact ones. A smaller view has as many corners and triangles, and need match
 * nothing. */
#ifndef CINE_ENGINE_DRAW_QUICK_VIEW_H
#define CINE_ENGINE_DRAW_QUICK_VIEW_H
#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/draw/canvas.h"

/* Call once the projection is set. */
void CineQuick_Enter(Borrowed &borrowed, const CineCanvas &canvas, const CineView &view, bool small_view);

#endif
