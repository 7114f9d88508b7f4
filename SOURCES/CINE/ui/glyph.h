/* Shows a pad's button. The four on its face are drawn by their place, since each make letters them its own
 * way. */
#ifndef CINE_UI_GLYPH_H
#define CINE_UI_GLYPH_H
#include "CINE/picture.h"

typedef enum {
    GLYPH_NONE,
    GLYPH_NORTH,
    GLYPH_WEST,
    GLYPH_EAST,
    GLYPH_SOUTH
} PadGlyph;

void PadGlyph_Draw(CinePicture frame, int32_t x, int32_t y, int32_t side, PadGlyph glyph);

#endif
