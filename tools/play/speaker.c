/* SDL_mixer decodes. Its channels cannot start part of the way in, as after a seek, so the voices are
 * ours. */
#include "play/speaker.h"

#include "world/sounds.h"

#include <SDL_mixer.h>

enum {
    RATE = 2 * SOUND_RATE,
    CHANNELS = 2,
    BUFFER_FRAMES = 1024
};

typedef struct {
    SceneSound sound;
    int64_t length; /* of one play, in frames; 0 while silent */
    int64_t played;
} Voice;

static Voice s_voices[TIMELINE_MAX_ELEMENTS];
static SDL_mutex *s_lock;

static int32_t sample_of(const SceneSound *sound, int64_t frame, int channel) {
    const Mix_Chunk *chunk = sound->audio;
    if (chunk)
        return ((const int16_t *)(const void *)chunk->abuf)[frame * CHANNELS + channel];
    return (sound->is_music ? Music_Sample : Sound_Sample)(sound->number,
                                                           (int32_t)(frame * SOUND_RATE / RATE));
}

static void mix_voice(Voice *voice, int16_t *out, int frames) {
    const SceneSound *sound = &voice->sound;
    for (int i = 0; i < frames && (!sound->plays || voice->played < sound->plays * voice->length);
         i++, voice->played++)
        for (int channel = 0; channel < CHANNELS; channel++, out++) {
            const int32_t sum =
                *out + sample_of(sound, voice->played % voice->length, channel) * sound->volume / 100;
            *out = (int16_t)SDL_clamp(sum, INT16_MIN, INT16_MAX);
        }
}

static void mix(void *user, Uint8 *stream, int size) {
    (void)user;
    SDL_LockMutex(s_lock);
    for (Voice *voice = s_voices; voice < s_voices + TIMELINE_MAX_ELEMENTS; voice++)
        if (voice->length)
            mix_voice(voice, (int16_t *)(void *)stream, size / CHANNELS / (int)sizeof(int16_t));
    SDL_UnlockMutex(s_lock);
}

static void *load(const void *bytes, size_t size) {
    return Mix_LoadWAV_RW(SDL_RWFromConstMem(bytes, (int)size), 1);
}

static void release(void *audio) {
    SDL_LockMutex(s_lock);
    for (Voice *voice = s_voices; voice < s_voices + TIMELINE_MAX_ELEMENTS; voice++)
        if (voice->sound.audio == audio)
            voice->length = 0;
    SDL_UnlockMutex(s_lock);
    Mix_FreeChunk(audio);
}

static void set_voice(int32_t number, Voice voice) {
    SDL_LockMutex(s_lock);
    s_voices[number] = voice;
    SDL_UnlockMutex(s_lock);
}

static void start(int32_t voice, const SceneSound *sound) {
    const Mix_Chunk *chunk = sound->audio;
    const int64_t length =
        chunk ? (int64_t)(chunk->alen / CHANNELS / sizeof(int16_t))
              : (int64_t)(sound->is_music ? Music_Length : Sound_Length)(sound->number) * RATE / SOUND_RATE;
    set_voice(voice, (Voice){*sound, length, (int64_t)sound->elapsed * RATE / 1000});
}

static void stop(int32_t voice) {
    set_voice(voice, (Voice){.length = 0});
}

const StageAudio *Speaker_Open(void) {
    static const StageAudio AUDIO = {load, release, start, stop};
    if (Mix_OpenAudioDevice(RATE, AUDIO_S16SYS, CHANNELS, BUFFER_FRAMES, NULL, 0) != 0)
        return NULL;
    s_lock = SDL_CreateMutex();
    Mix_HookMusic(mix, NULL);
    return &AUDIO;
}

void Speaker_Close(void) {
    if (!s_lock)
        return;
    Mix_CloseAudio();
    Mix_Quit();
    SDL_DestroyMutex(s_lock);
    s_lock = NULL;
}
