#define _GNU_SOURCE
#include "support/mod.h"

#include "common/files.h"
#include "support/scratch.h"
#include "support/test.h"

#include <png.h>
#include <stdlib.h>
#include <string.h>

static const char *in(const char *mod, const char *name) {
    return Scratch_Keep(Files_Join(mod, name));
}

static void write_square(const char *path, uint32_t colour, int clear_columns) {
    enum {
        SIDE = 40
    };
    uint8_t pixels[SIDE * SIDE][4];
    png_image image = {
        .version = PNG_IMAGE_VERSION, .width = SIDE, .height = SIDE, .format = PNG_FORMAT_RGBA};
    for (int i = 0; i < SIDE * SIDE; i++)
        memcpy(pixels[i],
               (uint8_t[]){(uint8_t)(colour >> 16), (uint8_t)(colour >> 8), (uint8_t)colour,
                           i % SIDE < clear_columns ? 0 : 255},
               4);
    assert_true(png_image_write_to_file(&image, path, 0, pixels, 0, NULL));
}

static void write_tone(const char *path) {
    enum {
        HEAD = 44,
        FRAMES = 8 * MOD_TONE_MS
    };
    static const uint8_t WAVE[] = {128, 228, 128, 28};
    uint8_t file[HEAD + FRAMES];
    memcpy(file, "RIFF\x44\3\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1F\0\0\x40\x1F\0\0\1\0\x08\0data\x20\3\0",
           HEAD);
    for (int i = 0; i < FRAMES; i++)
        file[HEAD + i] = WAVE[i % 4];
    Scratch_WriteBytes(path, file, sizeof file);
}

void Mod_Add(const char *mod, const char *name, const char *text) {
    Scratch_Write(in(mod, name), text);
}

const char *Mod_Make(const char *format, ...) {
    const char *mod = Scratch_Folder();
    char *text;
    size_t size;
    va_list args;
    va_start(args, format);
    if (vasprintf(&text, format, args) < 0)
        abort();
    va_end(args);
    Mod_Add(mod, "scene.ini", Scratch_Keep(text));
    write_square(in(mod, "red.png"), MOD_RED, 0);
    write_square(in(mod, "blue.png"), MOD_BLUE, 20);
    write_tone(in(mod, "tone.wav"));
    const char *theme = Scratch_ReadBytes(SAMPLE_MOD "/theme.ogg", &size);
    Scratch_WriteBytes(in(mod, "theme.ogg"), theme, size);
    return mod;
}
