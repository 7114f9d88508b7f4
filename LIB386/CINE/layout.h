/* Split-screen layouts: what users type, and the rectangles that it gives. */
#ifndef CINE_LAYOUT_H
#define CINE_LAYOUT_H
#include "CINE/picture.h"

enum {
    LAYOUT_MAX_VIEWS = 16,
    LAYOUT_MAX_MARGIN = 1000,
    LAYOUT_MIN_SIDE = 8, /* pixels; a narrower or lower view counts as no room */
    LAYOUT_TEXT_SIZE = 48,
    LAYOUT_ROOM_MARGIN = 0x606878 /* 0xRRGGBB; a black one would be lost in the black round a room */
};

typedef enum {
    LAYOUT_OFF,
    LAYOUT_GRID,
    LAYOUT_HORIZONTAL, /* fills rows from the left; the last row holds `aux` wider views */
    LAYOUT_VERTICAL,   /* fills columns from the top; the last column holds `aux` taller views */
    LAYOUT_VORONOI,    /* see voronoi.h */
    LAYOUT_HEADED,     /* as horizontal, with the wider views first and on top; nobody types it */
    LAYOUT_AUTO        /* for players only: see panes.h */
} LayoutKind;

typedef struct { /* all zero is off */
    LayoutKind kind;
    int32_t columns, rows, aux; /* those that the kind has no use for are ignored */
} Layout;

/* The kinds' names, for messages. */
extern const char LAYOUT_CHOICES[];

/* Takes a kind's name in any case. Returns 0, leaving *kind, for anything else. */
int Layout_ParseKind(const char *text, LayoutKind *kind);

/* The next three return NULL, or a constant text that says why not; a refusal leaves their outputs alone. */
const char *Layout_Check(Layout layout);
/* "auto", "off", "voronoi", "grid COLS ROWS", "horizontal COLS ROWS AUX" or "vertical COLS ROWS AUX". */
const char *Layout_Parse(const char *text, Layout *layout);
/* Fills Layout_Count rectangles. `margin` lies between them and around them; a layout that fills the screen
 * gets all of it. */
const char *Layout_Rects(Layout layout, int32_t width, int32_t height, int32_t margin,
                         CineRect rects[LAYOUT_MAX_VIEWS]);

/* Writes text that parses back to the same layout. */
void Layout_Format(Layout layout, char text[LAYOUT_TEXT_SIZE]);
/* The number of rectangles of a layout that passes Layout_Check: 1 if it fills the screen. */
int32_t Layout_Count(Layout layout);
/* Off, voronoi and auto do: they have no fixed rectangles. */
int Layout_FillsScreen(Layout layout);
/* The usual layout with exactly so many views, 1 to 16. */
Layout Layout_ForViews(int32_t views);
/* The widest margin, up to the one wanted, that leaves room; -1 if none does. */
int32_t Layout_FitMargin(Layout layout, int32_t width, int32_t height, int32_t wanted);

#endif
