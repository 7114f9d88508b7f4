/* The island's typeface: pen strokes, drawn into bitmaps for code page 850. */
#ifndef WORLD_FONT_H
#define WORLD_FONT_H
#include <stdint.h>

enum {
    GLYPH_MAX_WIDTH = 24,
    GLYPH_HEIGHT = 34,
    GLYPH_BLANK = 9 /* the width of one with no ink */
};

typedef struct {
    int width;
    uint8_t ink[GLYPH_HEIGHT][GLYPH_MAX_WIDTH]; /* 0 or 1 */
} Glyph;

/* Codes up to 32 are blank. Returns 0, having drawn a hollow box, for a character that has no strokes. */
int Glyph_Draw(uint8_t code, Glyph *glyph);

#endif
