#include "CINE/cutscene/mixer.h"

#include "CINE/fixed.h"

#include <string.h>

enum {
    WEIGHT_ONE = 1 << 14,
    TAPS_BEFORE = MIXER_TAPS / 2 - 1,
    BLOCK = 256, /* frames mixed at a time */
    LEEWAY = MIXER_LEEWAY * MIXER_RATE / 1000,
    FADE_STEP = FIXED_ONE / (MIXER_FADE * MIXER_RATE / 1000) + 1,
    /* A sound card's clock is not quite the game's. Their difference is forgotten over this many
       milliseconds, so that it never adds up to a gap. */
    DRIFT_TIME = 10000
};

/* ---- Between a clip's frames ---- */

/* Lanczos's kernel, sin(pi x) sin(pi x / 4) / x^2, to no scale. `distance` is x in phases. */
static int64_t kernel(int32_t distance) {
    const int32_t angle = distance * (ANGLE_TURN / 2 / MIXER_PHASES);
    return (int64_t)Angle_Sin(angle) * Angle_Sin(angle / (MIXER_TAPS / 2)) * FIXED_ONE / distance / distance;
}

static void make_weights(int16_t weights[MIXER_TAPS], int32_t phase) {
    int64_t sum = 0;
    for (int32_t tap = 0; tap < MIXER_TAPS; tap++)
        sum += kernel((tap - TAPS_BEFORE) * MIXER_PHASES - phase);
    for (int32_t tap = 0; tap < MIXER_TAPS; tap++)
        weights[tap] =
            (int16_t)Fixed_Divide(kernel((tap - TAPS_BEFORE) * MIXER_PHASES - phase) * WEIGHT_ONE, sum);
}

typedef struct {   /* a place in a sound, in the clip's frames */
    int64_t frame; /* counting repeats */
    int64_t end;
    int32_t within; /* the same frame, in the clip */
    int32_t part;   /* the way to the next, in 1 / MIXER_RATE */
} Cursor;

static Cursor cursor_of(const MixerVoice *voice) {
    const SoundClip *clip = voice->sound.clip;
    const int64_t at = voice->played * clip->rate;
    return (Cursor){.frame = at / MIXER_RATE,
                    .end = voice->sound.plays ? (int64_t)voice->sound.plays * clip->frames : INT64_MAX,
                    .within = (int32_t)(at / MIXER_RATE % clip->frames),
                    .part = (int32_t)(at % MIXER_RATE)};
}

static void step_cursor(Cursor *cursor, const SoundClip *clip) {
    for (cursor->part += clip->rate; cursor->part >= MIXER_RATE; cursor->part -= MIXER_RATE) {
        cursor->frame++;
        if (++cursor->within == clip->frames)
            cursor->within = 0;
    }
}

/* Near a clip's ends, the neighbours are those of the next or the last repeat, or silence. */
static int32_t sample_at(const Mixer *mixer, const SoundClip *clip, const Cursor *cursor, int32_t channel) {
    const int16_t *samples = clip->samples + channel;
    const int32_t phase = cursor->part * MIXER_PHASES / MIXER_RATE, first = cursor->within - TAPS_BEFORE;
    const int16_t *weights = mixer->weights[phase];
    int32_t sum = 0;
    if (phase == 0)
        return samples[(int64_t)cursor->within * clip->channels];
    if (first >= 0 && first + MIXER_TAPS <= clip->frames) {
        for (int64_t tap = 0; tap < MIXER_TAPS; tap++)
            sum += weights[tap] * samples[(first + tap) * clip->channels];
        return sum / WEIGHT_ONE;
    }
    for (int32_t tap = 0; tap < MIXER_TAPS; tap++) {
        const int64_t frame = cursor->frame - TAPS_BEFORE + tap;
        if (frame >= 0 && frame < cursor->end)
            sum += weights[tap] * samples[frame % clip->frames * clip->channels];
    }
    return sum / WEIGHT_ONE;
}

/* ---- Voices ---- */

void Mixer_Reset(Mixer *mixer) {
    memset(mixer, 0, sizeof *mixer);
    for (int32_t bus = 0; bus < MIXER_BUSES; bus++)
        mixer->settings.volume[bus] = FIXED_ONE;
    for (int32_t phase = 1; phase < MIXER_PHASES; phase++)
        make_weights(mixer->weights[phase], phase);
}

void Mixer_Start(Mixer *mixer, int32_t voice, MixerSound sound) {
    const int64_t due = (int64_t)sound.elapsed * MIXER_RATE;
    if (mixer->voices[voice].sound.clip == sound.clip)
        mixer->voices[voice].sound.volume = sound.volume;
    else
        mixer->voices[voice] = (MixerVoice){.sound = sound, .played = due / 1000, .due = due, .waits = true};
}

void Mixer_Stop(Mixer *mixer, int32_t voice) {
    mixer->voices[voice].sound.clip = NULL;
}

void Mixer_Forget(Mixer *mixer, const SoundClip *clip) {
    for (int32_t voice = 0; voice < MIXER_VOICES; voice++)
        if (mixer->voices[voice].sound.clip == clip)
            Mixer_Stop(mixer, voice);
}

/* ---- Keeping to the picture ---- */

static bool is_paced(const Mixer *mixer, const MixerVoice *voice) {
    return mixer->settings.is_paced && !voice->runs_free;
}

static void advance(const Mixer *mixer, MixerVoice *voice, int32_t elapsed) {
    if (!is_paced(mixer, voice)) {
        voice->due = voice->played * 1000;
        voice->waits = voice->leaps = voice->runs_free = false;
        return;
    }
    voice->due += (int64_t)elapsed * MIXER_RATE;
    const int64_t ahead = voice->played * 1000 - voice->due;
    if (ahead <= 0)
        voice->waits = false;
    if (ahead < -1000 * (int64_t)LEEWAY)
        voice->leaps = true;
    if (!voice->waits && !voice->leaps)
        voice->due += ahead * elapsed / (DRIFT_TIME + (int64_t)elapsed);
}

void Mixer_Advance(Mixer *mixer, int32_t elapsed) {
    for (MixerVoice *voice = mixer->voices; elapsed > 0 && voice < mixer->voices + MIXER_VOICES; voice++)
        if (voice->sound.clip)
            advance(mixer, voice, elapsed);
}

void Mixer_RunFree(Mixer *mixer) {
    for (MixerVoice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++)
        voice->runs_free = true;
}

/* Returns true while the voice must fade out, to wait or to leap. */
static bool keep_pace(const Mixer *mixer, MixerVoice *voice) {
    if (!is_paced(mixer, voice))
        return false;
    if (voice->leaps && voice->level == 0) {
        voice->played = voice->due / 1000;
        voice->leaps = false;
    }
    if (voice->played - voice->due / 1000 >= LEEWAY)
        voice->waits = true;
    return voice->waits || voice->leaps;
}

/* ---- Mixing ---- */

/* Returns whether it was heard. Without room, or turned right down, it keeps its place at no cost. */
static bool add_voice(const Mixer *mixer, MixerVoice *voice, bool has_room, int32_t sums[][2],
                      int32_t frames) {
    const SoundClip *clip = voice->sound.clip;
    const bool rests = keep_pace(mixer, voice) || mixer->settings.is_paused;
    const int32_t volume =
        rests || !has_room ? 0 : mixer->settings.volume[voice->sound.bus] * voice->sound.volume / 100;
    if (voice->played == 0) /* a sound keeps its attack */
        voice->level = volume;
    Cursor cursor = cursor_of(voice);
    if (cursor.frame >= cursor.end || (volume == 0 && voice->level == 0)) {
        voice->played += rests ? 0 : frames;
        return false;
    }
    for (int32_t i = 0; i < frames && cursor.frame < cursor.end && (!rests || voice->level > 0); i++) {
        if (voice->level != volume)
            voice->level = Fixed_Clamp(volume, voice->level - FADE_STEP, voice->level + FADE_STEP);
        const int64_t left = sample_at(mixer, clip, &cursor, 0);
        const int64_t right = clip->channels == 2 ? sample_at(mixer, clip, &cursor, 1) : left;
        sums[i][0] += (int32_t)(left * voice->level / FIXED_ONE);
        sums[i][1] += (int32_t)(right * voice->level / FIXED_ONE);
        step_cursor(&cursor, clip);
        voice->played++;
    }
    return true;
}

void Mixer_Render(Mixer *mixer, int16_t *out, int32_t frames) {
    const int left = mixer->settings.swaps_sides ? 1 : 0;
    for (; frames > 0; frames -= BLOCK) {
        const int32_t count = frames < BLOCK ? frames : BLOCK;
        int32_t sums[BLOCK][2] = {{0}};
        int32_t heard = 0;
        for (MixerVoice *voice = mixer->voices; voice < mixer->voices + MIXER_VOICES; voice++)
            if (voice->sound.clip && add_voice(mixer, voice, heard < MIXER_MOST_HEARD, sums, count))
                heard++;
        for (int32_t i = 0; i < count; i++) {
            *out++ = (int16_t)Fixed_Clamp(sums[i][left], INT16_MIN, INT16_MAX);
            *out++ = (int16_t)Fixed_Clamp(sums[i][1 - left], INT16_MIN, INT16_MAX);
        }
    }
}
