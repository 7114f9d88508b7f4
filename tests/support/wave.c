#include "support/wave.h"

#include "common/files.h"
#include "common/memory.h"
#include "support/scratch.h"
#include "support/test.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

SoundClip Wave_Make(int32_t rate, int32_t channels, int32_t frames, int32_t cycles) {
    int16_t *samples = calloc((size_t)frames * (size_t)channels, sizeof *samples);
    Scratch_Keep((char *)samples);
    assert_non_null(samples);
    for (int64_t i = 0; i < frames; i++)
        samples[i * channels] = (int16_t)lround(WAVE_PEAK * cos(2 * acos(-1) * cycles * (double)i / frames));
    return (SoundClip){.samples = samples, .frames = frames, .channels = channels, .rate = rate};
}

void Wave_Write(const char *mod, const char *name, SoundClip wave) {
    const uint32_t channels = (uint32_t)wave.channels, rate = (uint32_t)wave.rate;
    const uint32_t size = (uint32_t)wave.frames * channels * 2;
    uint32_t head[] = {
        0, size + 36, 0, 0, 16, channels << 16 | 1, rate, rate * channels * 2, 16 << 16 | channels * 2,
        0, size};
    memcpy(&head[0], "RIFF", sizeof *head);
    memcpy(&head[2], "WAVEfmt ", 2 * sizeof *head);
    memcpy(&head[9], "data", sizeof *head);
    char *file = Memory_Resize(NULL, sizeof head + size, 1);
    memcpy(file, head, sizeof head);
    memcpy(file + sizeof head, wave.samples, size);
    Scratch_WriteBytes(Scratch_Keep(Files_Join(mod, name)), file, sizeof head + size);
    free(file);
}

int32_t Wave_Peak(const int16_t *side, size_t frames) {
    int32_t peak = 0;
    for (size_t i = 0; i < frames; i++)
        peak = abs(side[2 * i]) > peak ? abs(side[2 * i]) : peak;
    return peak;
}

int32_t Wave_WorstKink(const int16_t *side, size_t frames) {
    int32_t worst = 0;
    for (size_t i = 1; i + 1 < frames; i++) {
        const int32_t kink = abs(2 * side[2 * i] - side[2 * i - 2] - side[2 * i + 2]) / 2;
        worst = kink > worst ? kink : worst;
    }
    return worst;
}
