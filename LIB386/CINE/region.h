/* The part of the screen that one view fills. */
#ifndef CINE_REGION_H
#define CINE_REGION_H
#include "CINE/picture.h"

typedef struct {
    CineRect rect;              /* the view's frame, whose size sets its projection */
    int32_t centre_x, centre_y; /* the pixel of the screen on which the camera's look-at point falls */
    /* not in blend { */
    /* A pixel of `rect` belongs if cut_x * x + cut_y * y >= cut_limit, so all zero cuts nothing. */
    int32_t cut_x, cut_y;
    int64_t cut_limit;
    /* } not in blend */
} CineRegion;

/* The whole rectangle, looking at its middle. */
CineRegion CineRegion_FromRect(CineRect rect);
int CineRegion_Holds(const CineRegion *region, int32_t x, int32_t y); /* not in blend */
/* How many pixels of the screen's row y belong, side by side from *x on. */
int32_t CineRegion_Span(const CineRegion *region, int32_t y, int32_t *x);
/* The least rectangle that holds the region, which is all that needs drawing; all zero if it is empty. */
CineRect CineRegion_Bounds(const CineRegion *region);
/* not in blend { */
/* The same in square cells of that side, of which one starts at the region's centre. `x` and `y` are still
 * in pixels, and `w` and `h` count cells. */
CineRect CineRegion_Cells(const CineRegion *region, int32_t side);
/* The largest rectangle that lies wholly within it. */
CineRect CineRegion_Room(const CineRegion *region);
/* } not in blend */

#endif
