/* A video's sound, mixed as the game's clock moves and at no other time. */
#ifndef CINE_FRAME_SOUND_H
#define CINE_FRAME_SOUND_H
#include <stdbool.h>
#include <stdint.h>

enum {
    FRAME_SOUND_RATE = 44100
};

/* Starts as all zero. Its owner takes what has been mixed and sets `frames` to 0, and at last frees
 * `samples`. */
typedef struct {
    int16_t *samples; /* left and right by turns */
    int32_t frames;
    bool has_begun;
    uint32_t clock;
    int64_t elapsed;
} FrameSound;

/* Writes the next frames of all that is heard. */
typedef void (*FrameMixer)(int16_t *out, int32_t frames);

/* Before a tick, with the clock, so that what the tick starts is not heard early; and at a frame, with the
 * time at which that ends. The first call only sets the clock. Returns false if memory has run out. */
bool FrameSound_MixUntil(FrameSound *sound, FrameMixer mix, uint32_t clock_ms);

#endif
