/* Mods for tests, in the scratch folder. */
#ifndef CINE_TEST_MOD_H
#define CINE_TEST_MOD_H
#include <stdint.h>

#define SAMPLE_MOD CINE_SOURCE_DIR "/cfg/mod"

enum {
    MOD_RED = 0xE02010,
    MOD_BLUE = 0x1030F0,
    MOD_TONE_HZ = 2000,
    MOD_TONE_MS = 100
};

/* Returns a new folder with the text as scene.ini, and beside it:
 *   red.png    40 x 40, opaque
 *   blue.png   40 x 40, whose left half is clear
 *   tone.wav   8-bit mono at 8 kHz, so that it needs converting
 *   theme.ogg  the sample mod's */
const char *Mod_Make(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
void Mod_Add(const char *mod, const char *name, const char *text);

#endif
