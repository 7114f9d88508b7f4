/* The overlay's canvas, and a place on a frame. overlay.h has the functions. */
#ifndef CINE_OVERLAY_SPOT_H
#define CINE_OVERLAY_SPOT_H
#include "CINE/picture.h"

enum {
    OVERLAY_WIDTH = 640,
    OVERLAY_HEIGHT = 480,
    OVERLAY_BAR = 40 /* the height of the game's own bars */
};

typedef struct {   /* where a point of the world is seen, in the frame's pixels */
    CineRect clip; /* its view, which must lie within the frame */
    int32_t x, y;
} OverlaySpot;

#endif
