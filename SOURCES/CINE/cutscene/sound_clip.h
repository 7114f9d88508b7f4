/* A decoded sound. It keeps its file's rate, since a conversion cannot know whether the end leads back to
   the start, and so leaves a click there. */
#ifndef CINE_SOUND_CLIP_H
#define CINE_SOUND_CLIP_H
#include <stdint.h>

enum {
    SOUND_CLIP_MAX_RATE = 48000
};

typedef struct {
    const int16_t *samples; /* with two channels, left and right by turns */
    int32_t frames;
    int32_t channels;
    int32_t rate; /* frames a second */
} SoundClip;

/* Copies the samples, and thins out those of a higher rate than SOUND_CLIP_MAX_RATE. Release the result with
   free. Returns NULL without memory, without frames, or for more than two channels. */
SoundClip *SoundClip_Copy(SoundClip sound);

#endif
