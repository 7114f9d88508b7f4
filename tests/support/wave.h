/* Sine waves for tests of sound, and measures of what became of them. */
#ifndef CINE_TEST_WAVE_H
#define CINE_TEST_WAVE_H
#include "CINE/cutscene/cutscene.h"

#include <stddef.h>

enum {
    WAVE_PEAK = 16000
};

/* A whole number of cycles, so it is seamless. It starts at its peak, where a bad seam shows most. With two
   channels the right is silent. It lives until the program ends. */
SoundClip Wave_Make(int32_t rate, int32_t channels, int32_t frames, int32_t cycles);
void Wave_Write(const char *mod, const char *name, SoundClip wave);

/* These take one side of a stereo stream: every other sample from `side` on. */
int32_t Wave_Peak(const int16_t *side, size_t frames);
/* How far the worst sample lies from the line between its neighbours. A low sine stays within a few units. */
int32_t Wave_WorstKink(const int16_t *side, size_t frames);

#endif
