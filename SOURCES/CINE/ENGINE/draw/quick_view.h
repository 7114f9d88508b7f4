/* Shortcuts for views smaller than the screen. Such a view has as many corners and triangles as a whole one,
 * and the engine works each out in extended precision, to match the 1997 game. Our views need match
 * nothing. */
#ifndef CINE_ENGINE_DRAW_QUICK_VIEW_H
#define CINE_ENGINE_DRAW_QUICK_VIEW_H
#include "CINE/ENGINE/borrow.h"
#include "CINE/ENGINE/draw/canvas.h"

/* Call once the projection is set. Returns the filler for the view's landscape, or NULL for the engine's own:
 * a view of full size must look just like the game's picture, which it turns into. */
Fill_Jump_Fn CineQuick_Enter(Borrowed &borrowed, const CineCanvas &canvas, const CineView &view,
                             bool small_view);

#endif
