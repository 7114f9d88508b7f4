/* Up to four views that share a screen by weight, so that one can slide in from an edge, or out, while the
 * others make room. Equal weights give equal areas. */
#ifndef CINE_PANES_H
#define CINE_PANES_H
#include "CINE/picture.h"

typedef enum {
    PANE_TOP_LEFT,
    PANE_TOP_RIGHT,
    PANE_BOTTOM_RIGHT,
    PANE_BOTTOM_LEFT,
    PANES
} PanePlace;

/* The weights are in 16.16, from 0 to 1. A pane of weight 0 gets no pixels. `margin` lies between panes. */
void Panes_Rects(const int32_t weights[PANES], int32_t width, int32_t height, int32_t margin,
                 CineRect rects[PANES]);

#endif
