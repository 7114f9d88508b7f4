#include "png/png_writer.h"

#include "common/memory.h"

#include <png.h>
#include <stdlib.h>

enum {
    CHANNELS = 3,
    QUICK_COMPRESSION = 3
};

static void append(png_structp png, png_bytep bytes, size_t size) {
    Blob_Add(png_get_io_ptr(png), bytes, size);
}

static void flush(png_structp png) {
    (void)png;
}

static void write_rows(png_structp png, CinePicture picture, uint8_t *row) {
    for (int32_t y = 0; y < picture.h; y++) {
        uint8_t *next = row;
        for (int32_t x = 0; x < picture.w; x++)
            for (int shift = 16; shift >= 0; shift -= 8)
                *next++ = (uint8_t)(picture.pixels[y * picture.stride + x] >> shift);
        png_write_row(png, row);
    }
}

/* libpng's simplified writer cannot add a text, which the mark is. */
static bool encode(png_structp png, png_infop info, CinePicture picture, uint8_t *row, Blob *file) {
    char key[] = "Comment", mark[] = PNG_WRITER_MARK;
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_write_fn(png, file, append, flush);
    png_set_filter(png, PNG_FILTER_TYPE_BASE, PNG_FILTER_NONE);
    png_set_compression_level(png, QUICK_COMPRESSION);
    png_set_IHDR(png, info, (png_uint_32)picture.w, (png_uint_32)picture.h, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
    png_set_text(png, info, &(png_text){.compression = PNG_TEXT_COMPRESSION_NONE, .key = key, .text = mark},
                 1);
    png_write_info(png, info);
    write_rows(png, picture, row);
    png_write_end(png, NULL);
    return true;
}

Blob PngWriter_Encode(CinePicture picture) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    uint8_t *row = Memory_Resize(NULL, (size_t)picture.w, CHANNELS);
    Blob file = {0};
    if (!info || !encode(png, info, picture, row, &file))
        Blob_Free(&file);
    png_destroy_write_struct(&png, &info);
    free(row);
    return file;
}
