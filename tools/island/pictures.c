/* The font, sprites and full-screen pictures. All but the last start: width, height, x and y offset. */
#include "island/formats.h"

#include "world/art.h"
#include "world/font.h"

enum {
    RUN_OF_ONE_COLOUR = 0x80,
    SPRITE_COUNT = 512,
    RAW_SPRITE_COUNT = 100,
    FRAME_CORNERS = 4, /* the first sprites decorate the corners of every box */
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
            for (length = 1; x + length < width && pixel(which, x + length, y) == colour;)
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

static Blob BallSprite(int side) {
    Blob picture = Format_Picture(side, side, Art_Ball, RAMP_YELLOW);
    return Blob_Bank(&picture, 1);
}

Blob Format_Sprites(void) {
    Archive archive = {0};
    Archive_Set(&archive, 0, BallSprite(1)); /* a ball's corner pixel is clear */
    Archive_Share(&archive, 1, FRAME_CORNERS - 1, 0);
    Archive_Set(&archive, FRAME_CORNERS, BallSprite(BALL_SIZE));
    Archive_Share(&archive, FRAME_CORNERS, SPRITE_COUNT - 1, FRAME_CORNERS);
    return Archive_Finish(&archive);
}

/* The engine scales these with distance, so they are plain pixels. */
static Blob RawBall(int ramp) {
    Blob picture = {0};
    PUT8(&picture, BALL_SIZE, BALL_SIZE, -BALL_SIZE / 2, -BALL_SIZE / 2);
    for (int y = 0; y < BALL_SIZE; y++)
        for (int x = 0; x < BALL_SIZE; x++)
            PUT8(&picture, Art_Ball(ramp, x, y));
    return Blob_Bank(&picture, 1);
}

Blob Format_RawSprites(void) {
    Archive archive = {0};
    Archive_Set(&archive, 0, RawBall(RAMP_YELLOW));
    Archive_Share(&archive, 1, RAW_SPRITE_COUNT - 1, 0);
    Archive_Set(&archive, SPRITE_BALL, RawBall(RAMP_RED));
    return Archive_Finish(&archive);
}

/* The last entry lists the sequences: a name of four letters, the first frame and the last. */
Blob Format_AnimatedSprites(void) {
    Archive archive = {0};
    Blob sequences = {0};
    Blob_Add(&sequences, "BALL", 4);
    PUT16(&sequences, 0, 0);
    Archive_Set(&archive, 0, BallSprite(BALL_SIZE));
    Archive_Set(&archive, 1, sequences);
    return Archive_Finish(&archive);
}

/* For each sprite, its offset on screen and then its collision box. */
Blob Format_SpriteBoxes(void) {
    Blob out = {0};
    for (int i = 0; i < SPRITE_COUNT; i++)
        PUT16(&out, -BALL_SIZE / 2, -BALL_SIZE / 2, -50, 50, 0, 100, -50, 50);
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
