#include "CINE/media_file.h"
#include "CINE/png_picture.h"
#include "common/memory.h"
#include "support/mod.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int w, h, type, depth, interlace;
    double gamma; /* 0 for none */
} PngForm;

/* Seeded noise, whose samples are the same whether it is interlaced or not. */
static const char *make_png(PngForm form, size_t *size) {
    char *bytes;
    uint32_t seed = 5;
    png_color palette[256];
    png_byte clear[256], row[8 * 4100];
    FILE *out = open_memstream(&bytes, size);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, out);
    png_set_IHDR(png, info, (png_uint_32)form.w, (png_uint_32)form.h, form.depth, form.type, form.interlace,
                 0, 0);
    for (int i = 0; i < 256; i++) {
        palette[i] = (png_color){(png_byte)(i * 7), (png_byte)(i * 13), (png_byte)(255 - i)};
        clear[i] = (png_byte)(i * 29);
    }
    if (form.type == PNG_COLOR_TYPE_PALETTE) {
        png_set_PLTE(png, info, palette, 1 << form.depth);
        png_set_tRNS(png, info, clear, 1 << form.depth, NULL);
    }
    if (form.gamma > 0)
        png_set_gAMA(png, info, form.gamma);
    png_write_info(png, info);
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--, seed = 5) {
        for (int y = 0; y < form.h; y++) {
            for (size_t i = 0; i < png_get_rowbytes(png, info); i++)
                row[i] = (png_byte)Test_Random(&seed, 0, 255);
            png_write_row(png, row);
        }
    }
    png_write_end(png, info);
    png_destroy_write_struct(&png, &info);
    fclose(out);
    return Scratch_Keep(bytes);
}

enum {
    W = 19,
    H = 11
};

/* libpng's simplified reader is right for a picture that is not interlaced. */
static void assert_decodes_right(PngForm form) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    uint8_t rgba[W * H][4];
    size_t size;
    const char *bytes = make_png(form, &size);
    assert_true(png_image_begin_read_from_memory(&image, bytes, size));
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
    assert_true(png_image_finish_read(&image, NULL, rgba, 0, NULL));
    for (form.interlace = PNG_INTERLACE_NONE; form.interlace <= PNG_INTERLACE_ADAM7; form.interlace++) {
        MediaInfo info;
        CinePicture picture;
        bytes = make_png(form, &size);
        assert_null(MediaFile_Picture(bytes, size, &info));
        assert_true(info.w == W && info.h == H);
        assert_true(PngPicture_Decode(bytes, size, &picture));
        for (int i = 0; i < W * H; i++)
            assert_int_equal(picture.pixels[i], (uint32_t)rgba[i][3] << 24 | (uint32_t)rgba[i][0] << 16 |
                                                    (uint32_t)rgba[i][1] << 8 | rgba[i][2]);
        free(picture.pixels);
    }
}

TEST(every_kind_of_png_decodes_alike_interlaced_or_not) {
    static const int KINDS[][3] = {
        {PNG_COLOR_TYPE_GRAY, 1, 16}, {PNG_COLOR_TYPE_PALETTE, 1, 8}, {PNG_COLOR_TYPE_GA, 8, 16},
        {PNG_COLOR_TYPE_RGB, 8, 16},  {PNG_COLOR_TYPE_RGBA, 8, 16},
    };
    for (size_t i = 0; i < sizeof KINDS / sizeof *KINDS; i++) {
        for (int depth = KINDS[i][1]; depth <= KINDS[i][2]; depth *= 2) {
            assert_decodes_right((PngForm){W, H, KINDS[i][0], depth, PNG_INTERLACE_NONE, 0});
            assert_decodes_right((PngForm){W, H, KINDS[i][0], depth, PNG_INTERLACE_NONE, 1});
        }
    }
}

TEST(a_png_that_is_cut_or_changed_anywhere_is_refused) {
    MediaInfo info;
    size_t size;
    const char *whole = make_png((PngForm){W, H, PNG_COLOR_TYPE_RGB, 8, PNG_INTERLACE_NONE, 0}, &size);
    char *copy = Memory_Resize(NULL, size, 1);
    for (size_t at = 0; at < size; at++) {
        assert_non_null(MediaFile_Picture(whole, at, &info));
        memcpy(copy, whole, size);
        copy[at] ^= 1;
        assert_non_null(MediaFile_Picture(copy, size, &info));
    }
    free(copy);
    whole = make_png((PngForm){4097, 1, PNG_COLOR_TYPE_GRAY, 1, PNG_INTERLACE_NONE, 0}, &size);
    assert_contains(MediaFile_Picture(whole, size, &info), "limit of 4096 pixels");
    assert_contains(MediaFile_Picture("\xFF\xD8\xFF\xE0", 4, &info), "but a JPEG");
}

enum {
    HEAD = 68,
    DATA = 9600,
    EXTENSIBLE = 0xFFFE
};

static uint8_t s_wave[HEAD + DATA];

static void put(size_t at, uint32_t value, int count) {
    for (int i = 0; i < count; i++)
        s_wave[at + (size_t)i] = (uint8_t)(value >> 8 * i);
}

/* Mono at 8 kHz. */
static void make_wave(uint32_t coding, uint32_t bits, bool is_extensible) {
    static const char FORM[HEAD] = "RIFF....WAVEfmt \50\0\0\0..\1\0\x40\x1F\0\0........\26\0........"
                                   "\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71"
                                   "data";
    memcpy(s_wave, FORM, HEAD);
    put(4, sizeof s_wave - 8, 4);
    put(20, is_extensible ? EXTENSIBLE : coding, 2);
    put(32, bits / 8, 2);
    put(34, bits, 2);
    put(44, coding, 2);
    put(HEAD - 4, DATA, 4);
}

static const char *verdict(uint32_t coding, uint32_t bits, bool is_extensible) {
    MediaInfo info;
    make_wave(coding, bits, is_extensible);
    const char *why = MediaFile_Sound(s_wave, sizeof s_wave, &info);
    return why ? why : "fine";
}

TEST(a_wav_passes_only_with_samples_that_sdl_reads) {
    for (int extensible = 0; extensible < 2; extensible++) {
        for (uint32_t bits = 8; bits <= 32; bits += 8)
            assert_string_equal(verdict(1, bits, extensible), "fine");
        assert_string_equal(verdict(3, 32, extensible), "fine");
        assert_contains(verdict(3, 64, extensible), "64-bit float");
        assert_contains(verdict(3, 16, extensible), "or floats of 32");
        assert_contains(verdict(1, 64, extensible), "integers of 8, 16, 24 or 32");
        assert_contains(verdict(0x55, 16, extensible), "uncompressed");
    }
}

TEST(a_wav_from_a_pipe_is_mended_to_the_file_that_it_would_have_been) {
    static const uint32_t SIZES[][2] = {
        {0xFFFFFFFF, 0xFFFFFFFF}, {0x7FFFF024, 0x7FFFF000}, {0, 0}, {HEAD - 8, 0}};
    uint8_t whole[sizeof s_wave];
    MediaInfo info;
    make_wave(1, 16, false);
    memcpy(whole, s_wave, sizeof whole);
    for (size_t i = 0; i < sizeof SIZES / sizeof *SIZES; i++) {
        put(4, SIZES[i][0], 4);
        put(HEAD - 4, SIZES[i][1], 4);
        assert_null(MediaFile_Sound(s_wave, sizeof s_wave, &info));
        assert_int_equal(info.length, 600);
        MediaFile_MendWave(s_wave, sizeof s_wave);
        assert_memory_equal(s_wave, whole, sizeof whole);
    }
    assert_contains(MediaFile_Sound(s_wave, sizeof s_wave - 2, &info), "cut short");
}

TEST(a_joined_or_damaged_ogg_file_is_refused) {
    MediaInfo info;
    size_t size;
    const char *one = Scratch_ReadBytes(SAMPLE_MOD "/theme.ogg", &size);
    char *two = Memory_Resize(NULL, 2, size);
    memcpy(two, one, size);
    memcpy(two + size, one, size);
    assert_null(MediaFile_Sound(two, size, &info));
    assert_contains(MediaFile_Sound(two, 2 * size, &info), "several streams");
    for (size_t at = 0; at < size; at += 97) {
        two[at] ^= 1;
        assert_non_null(MediaFile_Sound(two, size, &info));
        two[at] ^= 1;
    }
    free(two);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_kind_of_png_decodes_alike_interlaced_or_not),
        cmocka_unit_test(a_png_that_is_cut_or_changed_anywhere_is_refused),
        cmocka_unit_test(a_wav_passes_only_with_samples_that_sdl_reads),
        cmocka_unit_test(a_wav_from_a_pipe_is_mended_to_the_file_that_it_would_have_been),
        cmocka_unit_test(a_joined_or_damaged_ogg_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
