/* The font, run-length and full-screen pictures. All but the last start: width, height, x and y offset. */
#include "island/formats.h"

#include "world/art.h"
#include "world/font.h"

enum {
    RUN_OF_ONE_COLOUR = 0x80,
    LONGEST_RUN = 64,
    SCREEN_COUNT = 39
};

/* A row is a count, then that many lengths, skipped and drawn in turn, which must add up to the width. */
static Blob GlyphPicture(uint8_t code) {
    Glyph glyph;
    Glyph_Draw(code, &glyph);
    Blob out = {0};
    PUT8(&out, glyph.width, GLYPH_HEIGHT, 0, 0);
    for (int y = 0; y < GLYPH_HEIGHT; y++) {
        int32_t runs[GLYPH_MAX_WIDTH + 1] = {0}, last = 0;
        for (int x = 0; x < glyph.width; x++) {
            last += glyph.ink[y][x] != last % 2;
            runs[last]++;
        }
        PUT8(&out, last + 1);
        Blob_Put(&out, 1, runs, (size_t)last + 1);
    }
    return out;
}

Blob Format_Font(void) {
    Blob glyphs[256];
    for (int code = 0; code < WORLD_COUNT(glyphs); code++)
        glyphs[code] = GlyphPicture((uint8_t)code);
    return Blob_Bank(glyphs, WORLD_COUNT(glyphs));
}

/* A row is a count, then that many runs. A clear run at its end cannot be left out: later rows would
 * shear. */
Blob Format_Picture(int width, int height, uint8_t (*pixel)(int which, int x, int y), int which) {
    Blob out = {0};
    PUT8(&out, width, height, 0, 0);
    for (int y = 0; y < height; y++) {
        Blob row = {0};
        int count = 0;
        for (int x = 0, length; x < width; x += length, count++) {
            const uint8_t colour = pixel(which, x, y);
            for (length = 1;
                 length < LONGEST_RUN && x + length < width && pixel(which, x + length, y) == colour;)
                length++;
            if (colour)
                PUT8(&row, RUN_OF_ONE_COLOUR | (length - 1), colour);
            else
                PUT8(&row, length - 1);
        }
        PUT8(&out, count);
        Blob_Join(&out, row);
    }
    return out;
}

/* Pairs of a picture and its palette. One backdrop serves the logos and the menus. */
Blob Format_Screens(void) {
    Archive archive = {0};
    Blob picture = {0};
    for (int y = 0; y < BACKDROP_HEIGHT; y++)
        for (int x = 0; x < BACKDROP_WIDTH; x++)
            PUT8(&picture, Art_Backdrop(x, y));
    Archive_Set(&archive, 0, picture);
    Archive_Set(&archive, 1, Format_Palette());
    for (int i = 2; i < 2 * SCREEN_COUNT; i++)
        Archive_Share(&archive, i, i, i % 2);
    return Archive_Finish(&archive);
}
