/* The buffers that a view is drawn into, and its way from there to the game's picture. */
#ifndef CINE_ENGINE_DRAW_CANVAS_H
#define CINE_ENGINE_DRAW_CANVAS_H
#include "CINE/ENGINE/borrow.h"

struct CineCanvas {
    CineRect bounds;        /* on the screen */
    S32 width, height;      /* what the engine takes for the screen's size: at least that of `bounds` */
    S32 centre_x, centre_y; /* where the look-at point falls, from the corner of `bounds` */
    /* The screen's pixels along one of its own, in which all but that corner is counted. */
    S32 side;
};

/* The rows of the game's picture that its bars and its dialogue box leave to the world. */
struct CineRows {
    U8 *pixels;
    S32 width, top, bottom;

    CineRows()
        : pixels(static_cast<U8 *>(Log)), width(static_cast<S32>(ModeDesiredX)), top(ClipWindowYMin),
          bottom(ClipWindowYMax) {}

    U8 *at(S32 y) const {
        return pixels + static_cast<ptrdiff_t>(y) * width;
    }
    size_t size() const {
        return bottom < top ? 0 : static_cast<size_t>(at(bottom + 1) - at(top));
    }
};

/* Makes the engine take the canvas for its screen. Indoors it keeps the room's bricks in its depth buffer. */
bool CineCanvas_Enter(Borrowed &borrowed, const CineCanvas &canvas, bool with_depth);
void CineCanvas_Show(const CineCanvas &canvas, const CineRegion &region, const CineRows &rows);
/* not in blend { */
/* Each pixel of the canvas is to fill a square of that side. */
void CineCanvas_Shrink(CineCanvas &canvas, const CineRegion &region, S32 side);
void CineCanvas_ShowEnlarged(const CineCanvas &canvas, const CineRegion &region, const CineRows &rows);
/* } not in blend */

#endif
