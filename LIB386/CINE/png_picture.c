/* libpng's simplified reader is not used, since it garbles a picture that is interlaced at 16 bits. */
#include "CINE/png_picture.h"

#ifdef CINE_TIMELINES
#include <png.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const uint8_t *next;
    size_t left;
    CinePicture picture;
} Reading;

static void give_bytes(png_structp png, png_bytep out, size_t count) {
    Reading *reading = png_get_io_ptr(png);
    if (count > reading->left)
        png_error(png, "cut short");
    memcpy(out, reading->next, count);
    reading->next += count;
    reading->left -= count;
}

static void stop_quietly(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

/* `work` ends with a jump back to here if the file is damaged. */
static bool read_file(Reading *reading, void (*work)(png_structp, png_infop, Reading *)) {
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, stop_quietly, ignore_warning);
    png_infop info = png_create_info_struct(png);
    volatile bool is_read = false;
    if (info) {
        if (setjmp(png_jmpbuf(png)) == 0) {
            png_set_read_fn(png, reading, give_bytes);
            png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
            work(png, info, reading);
            is_read = true;
        }
    }
    png_destroy_read_struct(&png, &info, NULL);
    return is_read;
}

static void read_header(png_structp png, png_infop info, Reading *reading) {
    png_read_info(png, info);
    reading->picture.w = reading->picture.stride = (int32_t)png_get_image_width(png, info);
    reading->picture.h = (int32_t)png_get_image_height(png, info);
}

static int accept_chunk(png_structp png, png_unknown_chunkp chunk) {
    (void)png;
    (void)chunk;
    return 1;
}

/* Told that the pixels' chunks are unknown ones, libpng checks their sums and does not unpack them. */
static void check_chunks(png_structp png, png_infop info, Reading *reading) {
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, (png_const_bytep) "IDAT", 1);
    png_set_read_user_chunk_fn(png, NULL, accept_chunk);
    png_set_chunk_malloc_max(png, reading->left);
    read_header(png, info, reading);
    png_read_end(png, info);
}

static void read_pixels(png_structp png, png_infop info, Reading *reading) {
    CinePicture *picture = &reading->picture;
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_AS_DEFAULT, (png_const_bytep) "gAMA\0iCCP\0sRGB", 3);
    read_header(png, info, reading);
    png_set_alpha_mode(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    picture->pixels = calloc((size_t)picture->w * (size_t)picture->h, sizeof *picture->pixels);
    if (!picture->pixels)
        png_error(png, "out of memory");
    for (int pass = 0; pass < passes; pass++)
        for (size_t y = 0; y < (size_t)picture->h; y++)
            png_read_row(png, (png_bytep)(picture->pixels + y * (size_t)picture->w), NULL);
}

bool PngPicture_Measure(const void *bytes, size_t size, int32_t *w, int32_t *h) {
    Reading reading = {.next = bytes, .left = size};
    const bool is_whole = read_file(&reading, check_chunks);
    *w = reading.picture.w;
    *h = reading.picture.h;
    return is_whole;
}

bool PngPicture_Decode(const void *bytes, size_t size, CinePicture *picture) {
    Reading reading = {.next = bytes, .left = size};
    if (!read_file(&reading, read_pixels)) {
        free(reading.picture.pixels);
        return false;
    }
    *picture = reading.picture;
    for (size_t i = 0; i < (size_t)picture->w * (size_t)picture->h; i++) {
        const uint8_t *rgba = (const uint8_t *)&picture->pixels[i];
        picture->pixels[i] =
            (uint32_t)rgba[3] << 24 | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
    }
    return true;
}
#else
bool PngPicture_Measure(const void *bytes, size_t size, int32_t *w, int32_t *h) {
    (void)bytes;
    (void)size;
    *w = *h = 0;
    return false;
}

bool PngPicture_Decode(const void *bytes, size_t size, CinePicture *picture) {
    (void)bytes;
    (void)size;
    (void)picture;
    return false;
}
#endif
