/* video/video.hqr, with one film in the Smacker format, which plays to the lullaby. Every
   block of 4 x 4 pixels has one colour, which needs the least of the format. */
#include "island/formats.h"

#include "world/film.h"
#include "world/sounds.h"

enum {
    BLOCK = 4,
    FRAME_MS = 100,
    FRAME_SAMPLES = SOUND_RATE * FRAME_MS / 1000,
    ONE_SOLID_BLOCK = 3, /* the low byte of a block's code; the high byte is its colour */
    HAS_PALETTE = 1,
    HAS_SOUND = 2,
    SOUND_OF_16_BITS = 0x60000000,
    SOUND_TRACKS = 7,
    TREES = 4,
    TREE_ROOM = 4096 /* what a player may need to hold one */
};

/* Filled from the lowest bit of each byte. */
typedef struct {
    Blob bytes;
    int count;
} Bits;

static void PutBit(Bits *bits, int bit) {
    if (bits->count % 8 == 0)
        PUT8(&bits->bytes, 0);
    bits->bytes.data[bits->count / 8] |= (uint8_t)((bit & 1) << bits->count % 8);
    bits->count++;
}

static void PutValue(Bits *bits, int value, int width) {
    for (int i = 0; i < width; i++)
        PutBit(bits, value >> i);
}

/* The way down a full tree to one of its leaves. */
static void PutPath(Bits *bits, int leaf, int depth) {
    while (depth--)
        PutBit(bits, leaf >> depth);
}

/* A full tree of `depth` levels. A leaf holds its number, from `first` on: as a byte, or as a path. */
static void PutNodes(Bits *bits, int depth, int first, int path_depth) {
    PutBit(bits, depth ? 1 : 0);
    if (depth) {
        PutNodes(bits, depth - 1, first, path_depth);
        PutNodes(bits, depth - 1, first + (1 << (depth - 1)), path_depth);
    } else if (path_depth < 0) {
        PutValue(bits, first, 8);
    } else {
        PutPath(bits, first, path_depth);
    }
}

static void PutByteTree(Bits *bits, int depth, int first) {
    PutBit(bits, 1);
    PutNodes(bits, depth, first, -1);
    PutBit(bits, 0);
}

/* A tree of 16-bit codes is written in terms of a tree for their low bytes and one for their high bytes. */
static void PutTree(Bits *bits, int depth) {
    PutBit(bits, 1);
    PutByteTree(bits, 0, ONE_SOLID_BLOCK);
    PutByteTree(bits, depth, 0);
    for (int escape = 0; escape < 3; escape++)
        PutValue(bits, escape, 16); /* codes that we never use */
    PutNodes(bits, depth, 0, depth);
    PutBit(bits, 0);
}

static void PadToWords(Blob *blob) {
    while (blob->size % 4)
        PUT8(blob, 0);
}

static Blob Frame(int number) {
    Blob out = {0};
    if (number == 0) {
        PUT8(&out, (1 + 3 * 256 + 3) / 4);
        for (int colour = 0; colour < 256; colour++)
            PUT8(&out, World_Rgb(colour).r / 4, World_Rgb(colour).g / 4, World_Rgb(colour).b / 4);
        PadToWords(&out);
    }
    PUT32(&out, 4 + 2 * FRAME_SAMPLES);
    for (int i = 0; i < FRAME_SAMPLES; i++)
        PUT16(&out, Music_Sample(MUSIC_LULLABY, number * FRAME_SAMPLES + i));
    Bits blocks = {0};
    for (int y = 0; y < FILM_HEIGHT; y += BLOCK)
        for (int x = 0; x < FILM_WIDTH; x += BLOCK)
            PutPath(&blocks, Film_Pixel(number, x, y), 8);
    Blob_Join(&out, blocks.bytes);
    PadToWords(&out);
    return out;
}

static Blob Film(void) {
    Bits trees = {0};
    for (int tree = 0; tree < TREES; tree++)
        PutTree(&trees, tree == TREES - 1 ? 8 : 0); /* only the last, of the kinds of block, is used */
    PadToWords(&trees.bytes);
    Blob out = {0}, frames = {0};
    Blob_AddText(&out, "SMK2");
    PUT32(&out, FILM_WIDTH, FILM_HEIGHT, FILM_FRAMES, FRAME_MS, 0);
    for (int track = 0; track < SOUND_TRACKS; track++)
        PUT32(&out, track ? 0 : 2 * FRAME_SAMPLES);
    PUT32(&out, Blob_Size(&trees.bytes), TREE_ROOM, TREE_ROOM, TREE_ROOM, TREE_ROOM);
    for (int track = 0; track < SOUND_TRACKS; track++)
        PUT32(&out, track ? 0 : SOUND_OF_16_BITS | SOUND_RATE);
    PUT32(&out, 0);
    for (int number = 0; number < FILM_FRAMES; number++) {
        const Blob frame = Frame(number);
        PUT32(&out, Blob_Size(&frame));
        Blob_Join(&frames, frame);
    }
    for (int number = 0; number < FILM_FRAMES; number++)
        PUT8(&out, HAS_SOUND | (number ? 0 : HAS_PALETTE));
    Blob_Join(&out, trees.bytes);
    Blob_Join(&out, frames);
    return out;
}

Blob Format_FilmNames(void) {
    Blob out = {0};
    Blob_AddText(&out, "NONE.SMK\r\nFILM1.SMK\r\n");
    return out;
}

Blob Format_Films(void) {
    Archive archive = {0};
    Archive_Set(&archive, 0, Blob_Filled(4, 0));
    Archive_Set(&archive, 1, Film());
    return Archive_Finish(&archive);
}
