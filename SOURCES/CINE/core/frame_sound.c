#include "CINE/core/frame_sound.h"

#include <stdlib.h>

enum {
    LONGEST_STEP_MS = 10000 /* a clock that moves further, either way, has been set anew */
};

bool FrameSound_MixUntil(FrameSound *sound, FrameMixer mix, uint32_t clock_ms) {
    const int32_t step = (int32_t)(clock_ms - sound->clock);
    if (!sound->has_begun || step > LONGEST_STEP_MS || step < -LONGEST_STEP_MS) {
        sound->has_begun = true;
        sound->clock = clock_ms;
        return true;
    }
    if (step <= 0)
        return true;
    const int32_t more = (int32_t)((sound->elapsed + step) * FRAME_SOUND_RATE / 1000 -
                                   sound->elapsed * FRAME_SOUND_RATE / 1000);
    int16_t *samples = realloc(sound->samples, ((size_t)sound->frames + (size_t)more) * 2 * sizeof *samples);
    if (!samples)
        return false;
    mix(samples + (size_t)sound->frames * 2, more);
    sound->samples = samples;
    sound->frames += more;
    sound->elapsed += step;
    sound->clock = clock_ms;
    return true;
}
