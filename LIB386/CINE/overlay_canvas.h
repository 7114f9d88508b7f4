/* Private to the overlay's files: from its units to a frame's pixels. */
#ifndef CINE_OVERLAY_CANVAS_H
#define CINE_OVERLAY_CANVAS_H
#include "CINE/fixed.h"
#include "CINE/overlay_spot.h"

#include <stddef.h>

/* Where the 640 x 480 canvas lies in a frame: `pixels` of the frame to `units` of the canvas. */
typedef struct {
    int32_t left, top, pixels, units;
} Canvas;

static inline Canvas Canvas_Of(CinePicture frame) {
    const int wide = frame.w * OVERLAY_HEIGHT >= frame.h * OVERLAY_WIDTH;
    Canvas canvas = {0, 0, wide ? frame.h : frame.w, wide ? OVERLAY_HEIGHT : OVERLAY_WIDTH};
    canvas.left = (frame.w - OVERLAY_WIDTH * canvas.pixels / canvas.units) / 2;
    canvas.top = (frame.h - OVERLAY_HEIGHT * canvas.pixels / canvas.units) / 2;
    return canvas;
}

static inline int32_t Canvas_Scaled(Canvas canvas, int32_t units) {
    return (int32_t)Fixed_Divide((int64_t)units * canvas.pixels, canvas.units);
}

static inline uint32_t *Canvas_Row(CinePicture picture, int32_t y) {
    return picture.pixels + (ptrdiff_t)y * picture.stride;
}

/* Narrows the frame to the spot's view, and returns a canvas of the whole frame's scale that starts on the
 * spot. */
static inline Canvas Canvas_EnterSpot(CinePicture *frame, OverlaySpot spot) {
    Canvas canvas = Canvas_Of(*frame);
    canvas.left = spot.x - spot.clip.x;
    canvas.top = spot.y - spot.clip.y;
    frame->pixels = Canvas_Row(*frame, spot.clip.y) + spot.clip.x;
    frame->w = spot.clip.w;
    frame->h = spot.clip.h;
    return canvas;
}

#endif
