/* The palette, and the tables with which the engine shades, fogs and blends its colours. */
#include "island/formats.h"

#include "island/outer_files.h"

enum {
    COLOURS = 256,
    LEVELS = 16,
    HEADER_SIZE = 44,
    TABLE_OFFSET = HEADER_SIZE + 3 * COLOURS
};

typedef struct {
    WorldRgb (*rgb)(int colour);
    int fog_colour;
    int least_light; /* the light level of deepest shadow */
} Daylight;

/* Warmer than noon, but for the greys, in which the engine writes. */
static WorldRgb Evening(int colour) {
    const WorldRgb rgb = World_Rgb(colour);
    return colour < RAMP_WOOD ? rgb : (WorldRgb){rgb.r, (uint8_t)(rgb.g * 15 / 16), (uint8_t)(rgb.b * 7 / 8)};
}

static const Daylight noon = {World_Rgb, WORLD_FOG_COLOUR, 0}, evening = {Evening, RAMP_SKIN + 14, 4};

static Blob Palette(Daylight daylight) {
    Blob palette = {0};
    for (int colour = 0; colour < COLOURS; colour++) {
        const WorldRgb rgb = daylight.rgb(colour);
        PUT8(&palette, rgb.r, rgb.g, rgb.b);
    }
    return palette;
}

Blob Format_Palette(void) {
    return Palette(noon);
}

static uint8_t Fogged(const WorldRgb *palette, int colour, int fog_colour, int fog) {
    const WorldRgb near = palette[colour], far = palette[fog_colour];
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
static void PutShadeTable(Blob *out, Daylight daylight) {
    WorldRgb palette[COLOURS];
    for (int colour = 0; colour < COLOURS; colour++)
        palette[colour] = daylight.rgb(colour);
    for (int fog = 0; fog < LEVELS; fog++) {
        uint8_t fogged[COLOURS];
        for (int colour = 0; colour < COLOURS; colour++)
            fogged[colour] = Fogged(palette, colour, daylight.fog_colour, fog);
        for (int light = 0; light < LEVELS; light++) {
            const int least = daylight.least_light;
            const int level = least + light * (WORLD_FULL_LIGHT - least) / WORLD_FULL_LIGHT;
            for (int colour = 0; colour < COLOURS; colour++)
                PUT8(out, fogged[World_Lit(colour, level)]);
        }
    }
}

static Blob Lighting(Daylight daylight) {
    Blob out = {0};
    /* A version, then where the palette and the shade, fog and blend tables are. One table does for two. */
    PUT32(&out, 0, HEADER_SIZE, TABLE_OFFSET, TABLE_OFFSET, TABLE_OFFSET + LEVELS * LEVELS * COLOURS);
    PUT32(&out, 0, WORLD_FULL_LIGHT, 100, daylight.fog_colour, 50, 50); /* the others are percentages */
    Blob_Join(&out, Palette(daylight));
    PutShadeTable(&out, daylight);
    for (int a = 0; a < COLOURS; a++)
        for (int b = 0; b < COLOURS; b++)
            PUT8(&out, (a & 0xF0) + ((a & 15) + (b & 15)) / 2);
    return out;
}

Blob Format_Lighting(void) {
    return Lighting(noon);
}

Blob Format_OuterLighting(void) {
    return Lighting(evening);
}
