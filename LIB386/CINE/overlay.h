/* What a scene draws over the frame. Positions are in 640 x 480 units, centred and scaled to fit.
   `light` (16.16) dims what is drawn, so that it follows the game's fades. Nothing here allocates. */
#ifndef CINE_OVERLAY_H
#define CINE_OVERLAY_H
#include "CINE/lettering.h"
#include "CINE/overlay_spot.h"

typedef struct {
    int32_t x, y, width;
    int32_t align;   /* TEXT_LEFT, TEXT_CENTRE or TEXT_RIGHT */
    uint32_t colour; /* 0xRRGGBB */
    int32_t fit;     /* 1 raises text that would run off the bottom */
} OverlayText;

/* In pixels, on a frame of that height. */
int32_t Overlay_BarHeight(int32_t frame_h);
/* `shown` and `closed` are 16.16, and 0 draws nothing. */
void Overlay_Bars(CinePicture frame, int32_t shown);
void Overlay_Wipe(CinePicture frame, int32_t effect, int32_t closed);
/* `part` must lie within the image. One that fills the canvas has black round it on a frame of another shape,
   as far as its own edge is opaque. */
void Overlay_Image(CinePicture frame, CinePicture image, CineRect part, int32_t x, int32_t y, int32_t light);
/* Wraps at style.width. */
void Overlay_Text(CinePicture frame, const CineFont *font, const char *utf8, OverlayText style,
                  int32_t light);

/* For a text that is shown a page at a time. */
int32_t Overlay_CountLines(const CineFont *font, const char *utf8, int32_t width);
void Overlay_Lines(CinePicture frame, const CineFont *font, const char *utf8, OverlayText style,
                   int32_t first, int32_t count);

/* These two put the middle of the bottom edge on the spot, and x and y count from there. */
void Overlay_ImageAt(CinePicture frame, OverlaySpot spot, CinePicture image, CineRect part, int32_t x,
                     int32_t y, int32_t light);
void Overlay_TextAt(CinePicture frame, OverlaySpot spot, const CineFont *font, const char *utf8,
                    OverlayText style, int32_t light);

typedef struct {
    uint32_t colour; /* 0xRRGGBB */
    int32_t share;   /* 16.16: how much of its time has passed */
    int32_t lift;    /* above its usual place, which is just over the lower bar */
} OverlaySubtitle;

/* Centred on a dark plate. A long one is shown a few lines at a time. Returns its height. */
int32_t Overlay_Subtitle(CinePicture frame, const CineFont *font, const char *utf8, OverlaySubtitle style,
                         int32_t light);
/* Darkens a part of the canvas to that light. */
void Overlay_Plate(CinePicture frame, CineRect part, int32_t light);

/* The sign that the scene waits for the player: an arrowhead that nods, in the corner. */
void Overlay_Prompt(CinePicture frame, uint32_t clock_ms, int32_t light);
/* The same arrowhead, pointing down at a spot. */
void Overlay_PromptAt(CinePicture frame, OverlaySpot spot, uint32_t clock_ms, int32_t light);

#endif
