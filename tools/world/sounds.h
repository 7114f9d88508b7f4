/* Sounds and music, as mono 16-bit samples. */
#ifndef WORLD_SOUNDS_H
#define WORLD_SOUNDS_H
#include <stdint.h>

enum {
    SOUND_RATE = 22050,
    SOUND_COIN = 2, /* the engine picks this number and the next */
    SOUND_RAIN = 13,
    SOUND_CHIME = 120, /* 880 Hz */
    SOUND_COUNT        /* the other numbers are a short blip, since the engine asks for many by itself */
};

/* The engine's track numbers. */
enum {
    MUSIC_FAIR = 0,
    MUSIC_LULLABY = 1,
    MUSIC_MENU = 6 /* the lullaby again */
};

enum {
    VOICE_PARTS = 2,
    VOICE_LENGTH = SOUND_RATE / 4 /* of a part */
};

/* A babble, which differs with the seed. */
int16_t Voice_Sample(int seed, int32_t index);
int32_t Sound_Length(int sound);
int16_t Sound_Sample(int sound, int32_t index);
int32_t Music_Length(int track);
int16_t Music_Sample(int track, int32_t index);

#endif
