/* The palette, and the tables with which the engine shades, fogs and blends its colours. */
#include "island/formats.h"

enum {
    COLOURS = 256,
    LEVELS = 16,
    HEADER_SIZE = 44,
    TABLE_OFFSET = HEADER_SIZE + 3 * COLOURS
};

Blob Format_Palette(void) {
    Blob palette = {0};
    for (int colour = 0; colour < COLOURS; colour++) {
        const WorldRgb rgb = World_Rgb(colour);
        PUT8(&palette, rgb.r, rgb.g, rgb.b);
    }
    return palette;
}

static uint8_t Fogged(const WorldRgb *palette, int colour, int fog) {
    const WorldRgb near = palette[colour], far = palette[WORLD_FOG_COLOUR];
    const int clear = LEVELS - 1 - fog;
    const int r = (near.r * clear + far.r * fog) / (LEVELS - 1);
    const int g = (near.g * clear + far.g * fog) / (LEVELS - 1);
    const int b = (near.b * clear + far.b * fog) / (LEVELS - 1);
    int best = colour, least = INT32_MAX;
    for (int i = 0; i < COLOURS; i++) {
        const int dr = palette[i].r - r, dg = palette[i].g - g, db = palette[i].b - b;
        const int error = dr * dr + dg * dg + db * db;
        if (error < least) {
            least = error;
            best = i;
        }
    }
    return (uint8_t)best;
}

/* [fog][light][colour] gives the colour to draw. */
static void PutShadeTable(Blob *out) {
    WorldRgb palette[COLOURS];
    for (int colour = 0; colour < COLOURS; colour++)
        palette[colour] = World_Rgb(colour);
    for (int fog = 0; fog < LEVELS; fog++) {
        uint8_t fogged[COLOURS];
        for (int colour = 0; colour < COLOURS; colour++)
            fogged[colour] = Fogged(palette, colour, fog);
        for (int light = 0; light < LEVELS; light++)
            for (int colour = 0; colour < COLOURS; colour++)
                PUT8(out, fogged[World_Lit(colour, light)]);
    }
}

Blob Format_Lighting(void) {
    Blob out = {0};
    /* A version, then where the palette and the shade, fog and blend tables are. One table does for two. */
    PUT32(&out, 0, HEADER_SIZE, TABLE_OFFSET, TABLE_OFFSET, TABLE_OFFSET + LEVELS * LEVELS * COLOURS);
    PUT32(&out, 0, WORLD_FULL_LIGHT, 100, WORLD_FOG_COLOUR, 50, 50); /* the others are percentages */
    Blob_Join(&out, Format_Palette());
    PutShadeTable(&out);
    for (int a = 0; a < COLOURS; a++)
        for (int b = 0; b < COLOURS; b++)
            PUT8(&out, (a & 0xF0) + ((a & 15) + (b & 15)) / 2);
    return out;
}
