#include "compare/pictures.h"

#include "capture/digest.h"
#include "capture/frame_png.h"
#include "common/blob.h"
#include "common/memory.h"
#include "png/png_writer.h"

#include <stdlib.h>

enum {
    MARK_MARGIN = 6
};

static void write_base64(FILE *out, const uint8_t *bytes, size_t size) {
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (at + i < size ? bytes[at + i] : 0);
        for (size_t i = 0; i < 4; i++)
            fputc(at + i <= size ? DIGITS[group >> (18 - 6 * i) & 63] : '=', out);
    }
}

static void write_figure(FILE *out, CinePicture picture, const char *style, const char *caption) {
    Blob file = PngWriter_Encode(picture);
    fprintf(out, "<figure><img alt=\"%s\" src=\"data:image/png;base64,", caption);
    write_base64(out, file.data, file.size);
    fprintf(out, "\"><figcaption class=\"%s\">%s</figcaption></figure>\n", style, caption);
    Blob_Free(&file);
}

typedef struct {
    int32_t count;
    int32_t left, top, right, bottom; /* inclusive */
} Changed;

/* Grey where the two agree, and a red that grows with the difference where they do not. */
static uint32_t difference_colour(uint32_t a, uint32_t b) {
    uint32_t most = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const uint32_t gap = (uint32_t)abs((int)(a >> shift & 255) - (int)(b >> shift & 255));
        most = gap > most ? gap : most;
    }
    return most ? (128 + most / 2) << 16 | (most * 3 / 4) << 8 : ((a >> 8 & 255) / 3) * 0x010101;
}

/* Draws over `a`. */
static Changed draw_difference(CinePicture a, CinePicture b) {
    Changed changed = {0, a.w, a.h, -1, -1};
    for (int32_t y = 0; y < a.h; y++)
        for (int32_t x = 0; x < a.w; x++) {
            uint32_t *pixel = &a.pixels[y * a.stride + x];
            if (*pixel != b.pixels[y * b.stride + x])
                changed =
                    (Changed){changed.count + 1, x < changed.left ? x : changed.left,
                              y < changed.top ? y : changed.top, x > changed.right ? x : changed.right, y};
            *pixel = difference_colour(*pixel, b.pixels[y * b.stride + x]);
        }
    return changed;
}

/* A lone pixel would be lost in the scaled picture without a frame around it. */
static void draw_mark(CinePicture picture, Changed changed) {
    for (int32_t y = 0; y < picture.h; y++)
        for (int32_t x = 0; x < picture.w; x++) {
            const int32_t across = x < changed.left ? changed.left - x : x - changed.right;
            const int32_t down = y < changed.top ? changed.top - y : y - changed.bottom;
            const int32_t away = across > down ? across : down;
            if (away == MARK_MARGIN || away == MARK_MARGIN + 1)
                picture.pixels[y * picture.stride + x] = 0x00E0FF;
        }
}

/* A kept frame counts only if it is the one that the index hashed. */
static CinePicture read_frame(const Index *index, const char *folder, int32_t frame) {
    CinePicture picture = FramePng_Read(folder, frame);
    Digest digest = {0};
    if (picture.pixels)
        Digest_Next(&digest, picture);
    if (digest.hash == index->frames[frame].hash)
        return picture;
    free(picture.pixels);
    return (CinePicture){0};
}

bool Pictures_WasKept(const Index *index, const char *folder, int32_t frame) {
    char *path = FramePng_Path(folder, frame);
    const bool kept = frame < index->count && Files_IsFile(path);
    free(path);
    return kept;
}

static void write_difference(FILE *out, CinePicture a, CinePicture b, int32_t frame) {
    const Changed changed = draw_difference(a, b);
    char *caption = Memory_Format("Frame %d: %d %s, in x %d-%d, y %d-%d", frame, changed.count,
                                  changed.count == 1 ? "pixel differs" : "pixels differ", changed.left,
                                  changed.right, changed.top, changed.bottom);
    draw_mark(a, changed);
    write_figure(out, a, "", caption);
    free(caption);
}

static CinePicture write_side(FILE *out, const Index *index, const char *folder, int side, int32_t frame) {
    const char name = side == 0 ? 'A' : 'B';
    if (!Pictures_WasKept(index, folder, frame)) {
        fprintf(out, "<p>%c %s frame %d.</p>\n", name, frame < index->count ? "did not keep" : "has no",
                frame);
        return (CinePicture){0};
    }
    const CinePicture picture = read_frame(index, folder, frame);
    char caption[32];
    snprintf(caption, sizeof caption, "%c, frame %d", name, frame);
    if (picture.pixels)
        write_figure(out, picture, side == 0 ? "a" : "b", caption);
    else
        fprintf(out, "<p>%c's picture of frame %d is damaged, or is not the one in its index.</p>\n", name,
                frame);
    return picture;
}

void Pictures_Write(FILE *out, const Index *const sides[2], const char *const folders[2], int32_t frame) {
    fputs("<div class=\"trio\">\n", out);
    const CinePicture a = write_side(out, sides[0], folders[0], 0, frame);
    const CinePicture b = write_side(out, sides[1], folders[1], 1, frame);
    if (a.pixels && b.pixels && a.w == b.w && a.h == b.h)
        write_difference(out, a, b, frame);
    fputs("</div>\n", out);
    free(a.pixels);
    free(b.pixels);
}
