#include "CINE/cutscene/sound_clip.h"

#include "CINE/fixed.h"

#include <stdlib.h>
#include <string.h>

enum {
    THINNED_RATE = 44100
};

/* The mean of the stretch that one of `frames` equal parts covers. The parts cover the sound exactly and
   look past neither end, so a loop stays whole and a single play gains no echo of its start. */
static int16_t mean_of_part(const SoundClip *sound, int32_t part, int32_t frames, int32_t channel) {
    const int64_t end = (int64_t)(part + 1) * sound->frames; /* in 1 / `frames` of the sound's frames */
    int64_t sum = 0;
    for (int64_t at = end - sound->frames, frame = at / frames; at < end; frame++) {
        const int64_t next = (frame + 1) * frames < end ? (frame + 1) * frames : end;
        sum += (next - at) * sound->samples[frame * sound->channels + channel];
        at = next;
    }
    return (int16_t)Fixed_Divide(sum, sound->frames);
}

SoundClip *SoundClip_Copy(SoundClip sound) {
    if (sound.frames < 1 || sound.rate < 1 || sound.channels < 1 || sound.channels > 2)
        return NULL;
    SoundClip kept = sound;
    if (sound.rate > SOUND_CLIP_MAX_RATE) {
        kept.frames =
            Fixed_Clamp(Fixed_Divide((int64_t)sound.frames * THINNED_RATE, sound.rate), 1, INT32_MAX);
        kept.rate = THINNED_RATE;
    }
    const size_t size = (size_t)kept.frames * (size_t)kept.channels * sizeof *kept.samples;
    SoundClip *clip = malloc(sizeof *clip + size);
    if (!clip)
        return NULL;
    int16_t *samples = (int16_t *)(clip + 1);
    *clip = kept;
    clip->samples = samples;
    if (kept.rate == sound.rate) {
        memcpy(samples, sound.samples, size);
        return clip;
    }
    for (int32_t frame = 0; frame < kept.frames; frame++)
        for (int32_t channel = 0; channel < kept.channels; channel++)
            *samples++ = mean_of_part(&sound, frame, kept.frames, channel);
    return clip;
}
