#include "world/sounds.h"

#include "CINE/fixed.h"
#include "world/world.h"

enum {
    TUNE_NOTES = 32,
    NOTES_PER_BASS = 4
};

/* In hertz; 0 rests. */
typedef struct {
    int32_t note_length;
    int16_t melody[TUNE_NOTES], bass[TUNE_NOTES / NOTES_PER_BASS];
} Tune;

/* clang-format off */
static const Tune fair = {
    SOUND_RATE / 4,
    {392, 494, 587, 494, 659, 587, 494, 0, 523, 659, 587, 523, 440, 494, 440, 0,
     392, 494, 587, 784, 659, 587, 523, 659, 587, 523, 494, 440, 392, 0, 392, 0},
    {196, 196, 131, 147, 196, 131, 147, 196}};
static const Tune lullaby = {
    SOUND_RATE / 3,
    {349, 0, 440, 523, 587, 0, 523, 0, 466, 440, 392, 349, 392, 0, 0, 0,
     440, 0, 523, 698, 587, 0, 466, 0, 440, 523, 392, 330, 349, 0, 0, 0},
    {175, 117, 117, 131, 175, 117, 131, 175}};
/* clang-format on */

/* A sine that starts softly, so as not to click, and dies away over `length` samples. */
static int32_t Note(int32_t hertz, int32_t volume, int32_t index, int32_t length) {
    const int32_t wave = Angle_Sin((int32_t)((int64_t)index * hertz * ANGLE_TURN / SOUND_RATE % ANGLE_TURN));
    return Fixed_Scale(Fixed_Scale(volume * (length - index) / length, World_Rise(index, 64)), wave);
}

int16_t Voice_Sample(int seed, int32_t index) {
    const int32_t syllable = VOICE_LENGTH / 2, hertz = 150 + World_Hash(seed, index / syllable, 0) / 2;
    return (int16_t)(Note(hertz, 7000, index % syllable, syllable) +
                     Note(3 * hertz, 3000, index % syllable, syllable));
}

int32_t Sound_Length(int sound) {
    switch (sound) {
    case SOUND_RAIN:
        return SOUND_RATE;
    case SOUND_CHIME:
        return SOUND_RATE / 2;
    case SOUND_COIN:
        return SOUND_RATE / 6;
    default:
        return 1000;
    }
}

int16_t Sound_Sample(int sound, int32_t index) {
    const int32_t length = Sound_Length(sound);
    switch (sound) {
    case SOUND_RAIN:
        return (int16_t)((World_Hash(index, 0, 0) - 128) * 12);
    case SOUND_CHIME:
        return (int16_t)Note(880, 12000, index, length);
    case SOUND_COIN:
        return (int16_t)Note(1568, 3000, index, length);
    default:
        return (int16_t)Note(440, 4000, index, length);
    }
}

static const Tune *TuneOf(int track) {
    return track == MUSIC_FAIR ? &fair : &lullaby;
}

int32_t Music_Length(int track) {
    return TUNE_NOTES * TuneOf(track)->note_length;
}

int16_t Music_Sample(int track, int32_t index) {
    const Tune *tune = TuneOf(track);
    const int32_t note = tune->note_length, bar = NOTES_PER_BASS * note;
    const int32_t hertz = tune->melody[index / note];
    return (int16_t)(Note(hertz, 5000, index % note, note) + Note(2 * hertz, 1200, index % note, note) +
                     Note(tune->bass[index / bar], 4000, index % bar, bar));
}
