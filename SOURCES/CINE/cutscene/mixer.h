/* Mixes a cutscene's sounds into one stereo stream. A voice reads its clip in place, so starting one costs
   the same at any length. Nothing here allocates or locks: a host that renders on another thread holds
   its own lock round every call. */
#ifndef CINE_MIXER_H
#define CINE_MIXER_H
#include "CINE/cutscene/sound_clip.h"

#include <stdbool.h>

enum {
    MIXER_RATE = 44100,
    MIXER_VOICES = 256,
    MIXER_MOST_HEARD = 32, /* which bounds the work: voices of higher numbers than these play on in silence */
    MIXER_LEEWAY = 150,    /* the milliseconds that a paced voice may be ahead of the picture, or behind it */
    MIXER_FADE = 50,       /* those in which a voice goes from full volume to none, or back */
    MIXER_TAPS = 8,
    MIXER_PHASES = 512
};

/* The player's volume settings. */
typedef enum {
    MIXER_MUSIC,
    MIXER_EFFECTS,
    MIXER_SPEECH,
    MIXER_BUSES
} MixerBus;

typedef struct {
    int32_t volume[MIXER_BUSES]; /* 16.16, at most 1 */
    bool swaps_sides;
    bool is_paused;
    /* Voices keep to the time that Mixer_Advance reports. One that gets ahead, since the game has stalled,
       fades out and waits for it. One that falls behind leaps. A new one waits for the next report. */
    bool is_paced;
} MixerSettings;

typedef struct {
    const SoundClip *clip; /* it must last until the voice is stopped, or until Mixer_Forget */
    MixerBus bus;
    int32_t plays;   /* how many times in all; 0 is until stopped */
    int32_t volume;  /* percent */
    int32_t elapsed; /* milliseconds already played, counting repeats */
} MixerSound;

typedef struct { /* private */
    MixerSound sound;
    int64_t played; /* frames at MIXER_RATE */
    int64_t due;    /* where the picture is, in thousandths of those */
    int32_t level;  /* 16.16, on its way to the volume */
    bool waits, leaps, runs_free;
} MixerVoice;

typedef struct {
    MixerSettings settings; /* the host's to change at any time */
    MixerVoice voices[MIXER_VOICES];
    int16_t weights[MIXER_PHASES][MIXER_TAPS];
} Mixer;

/* Silent, at full volume and not paced. */
void Mixer_Reset(Mixer *mixer);
/* On a voice that plays this clip already, it changes only the volume. */
void Mixer_Start(Mixer *mixer, int32_t voice, MixerSound sound);
void Mixer_Stop(Mixer *mixer, int32_t voice);
/* Stops every voice that plays the clip. */
void Mixer_Forget(Mixer *mixer, const SoundClip *clip);

/* Once a frame, with the milliseconds by which the picture has moved on. */
void Mixer_Advance(Mixer *mixer, int32_t elapsed);
/* What plays now does not wait until the picture moves again. This is for a change of cube. */
void Mixer_RunFree(Mixer *mixer);

/* Writes the next frames, left and right by turns. */
void Mixer_Render(Mixer *mixer, int16_t *out, int32_t frames);

#endif
