/* Fills polygons with the very pixels and depths that the game's own fillers give, in about half their time.
 * The game works in extended precision that rounds towards zero, which whole numbers can match. */
#ifndef CINE_EXACT_FILL_H
#define CINE_EXACT_FILL_H
#include "CINE/exact_bands.h"

enum {
    EXACT_MOST_CORNERS = 4
};

typedef struct {
    int32_t left, top, right, bottom; /* the first and the last pixels that may be drawn */
} ExactWindow;

/* The polygon is convex, and its corners run anticlockwise on the screen. Returns whether any part of it with
 * an area lies in the window. */
bool ExactFill_Polygon(const RasterTarget *target, const ExactWindow *window, const ExactPaint *paint,
                       RasterCorner *const *corners, int count);

#endif
