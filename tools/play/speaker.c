/* SDL decodes, and the director's mixer plays, as in the engine. */
#include "play/speaker.h"

#include "CINE/cutscene/cutscene.h"
#include "common/memory.h"
#include "world/sounds.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <stdlib.h>
#include <string.h>

enum {
    CHANNELS = 2,
    BUFFER_FRAMES = 1024
};

static struct {
    SDL_mutex *lock;
    Mixer mixer;
    SoundClip *samples[SOUND_COUNT],
        *tracks[MUSIC_MENU + 1]; /* the island's own, each made when first played */
} s_speaker;

void Speaker_Render(int16_t *out, int32_t frames) {
    SDL_LockMutex(s_speaker.lock);
    Mixer_Render(&s_speaker.mixer, out, frames);
    SDL_UnlockMutex(s_speaker.lock);
}

static void render(void *user, Uint8 *stream, int size) {
    (void)user;
    Speaker_Render((int16_t *)(void *)stream, size / CHANNELS / (int)sizeof(int16_t));
}

static SoundClip *keep(const void *samples, int size, int channels, int rate) {
    return SoundClip_Copy((SoundClip){.samples = samples,
                                      .frames = size / channels / (int)sizeof(int16_t),
                                      .channels = channels,
                                      .rate = rate});
}

/* SDL_mixer gives everything the device's rate and channels. */
static SoundClip *decode_ogg(SDL_RWops *file) {
    Mix_Chunk *chunk = Mix_LoadWAV_RW(file, 1);
    SoundClip *clip = chunk ? keep(chunk->abuf, (int)chunk->alen, CHANNELS, MIXER_RATE) : NULL;
    Mix_FreeChunk(chunk);
    return clip;
}

static SoundClip *decode_wave(SDL_RWops *file) {
    SDL_AudioSpec spec;
    SDL_AudioCVT change;
    Uint8 *stored;
    Uint32 size;
    SoundClip *clip = NULL;
    if (!SDL_LoadWAV_RW(file, 1, &spec, &stored, &size))
        return NULL;
    if (SDL_BuildAudioCVT(&change, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, spec.channels,
                          spec.freq) >= 0) {
        change.len = (int)size;
        change.buf = memcpy(Memory_Resize(NULL, size, (size_t)change.len_mult), stored, size);
        if (SDL_ConvertAudio(&change) == 0)
            clip = keep(change.buf, change.len_cvt, spec.channels, spec.freq);
        free(change.buf);
    }
    SDL_FreeWAV(stored);
    return clip;
}

static void *load(const void *bytes, size_t size) {
    SDL_RWops *file = SDL_RWFromConstMem(bytes, (int)size);
    return memcmp(bytes, "OggS", 4) == 0 ? decode_ogg(file) : decode_wave(file);
}

static void release(void *audio) {
    SDL_LockMutex(s_speaker.lock);
    Mixer_Forget(&s_speaker.mixer, audio);
    SDL_UnlockMutex(s_speaker.lock);
    free(audio);
}

static const SoundClip *islands_own(bool is_music, int32_t number) {
    SoundClip **clip = is_music ? &s_speaker.tracks[number] : &s_speaker.samples[number];
    if (*clip)
        return *clip;
    const int32_t frames = is_music ? Music_Length(number) : Sound_Length(number);
    int16_t *samples = Memory_Resize(NULL, (size_t)frames, sizeof *samples);
    for (int32_t i = 0; i < frames; i++)
        samples[i] = (is_music ? Music_Sample : Sound_Sample)(number, i);
    *clip = keep(samples, frames * (int)sizeof *samples, 1, SOUND_RATE);
    free(samples);
    return *clip;
}

static void start(int32_t voice, const CutsceneSound *sound) {
    const MixerSound mixed = {.clip =
                                  sound->audio ? sound->audio : islands_own(sound->is_music, sound->number),
                              .bus = sound->is_music ? MIXER_MUSIC : MIXER_EFFECTS,
                              .plays = sound->plays,
                              .volume = sound->volume,
                              .elapsed = sound->elapsed};
    SDL_LockMutex(s_speaker.lock);
    Mixer_Start(&s_speaker.mixer, voice, mixed);
    SDL_UnlockMutex(s_speaker.lock);
}

static void stop(int32_t voice) {
    SDL_LockMutex(s_speaker.lock);
    Mixer_Stop(&s_speaker.mixer, voice);
    SDL_UnlockMutex(s_speaker.lock);
}

static const StageAudio *open_device(void) {
    static const StageAudio AUDIO = {.load = load, .release = release, .start = start, .stop = stop};
    if (Mix_OpenAudioDevice(MIXER_RATE, AUDIO_S16SYS, CHANNELS, BUFFER_FRAMES, NULL, 0) != 0)
        return NULL;
    s_speaker.lock = SDL_CreateMutex();
    Mixer_Reset(&s_speaker.mixer);
    return &AUDIO;
}

const StageAudio *Speaker_Open(void) {
    const StageAudio *audio = open_device();
    if (audio)
        Mix_HookMusic(render, NULL);
    return audio;
}

/* SDL_mixer decodes only while it has a device. SDL would turn Ctrl+C into an event, which nobody reads
 * here. */
const StageAudio *Speaker_OpenUnheard(void) {
    SDL_SetMainReady();
    SDL_SetHintWithPriority(SDL_HINT_NO_SIGNAL_HANDLERS, "1", SDL_HINT_OVERRIDE);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    return open_device();
}

void Speaker_Advance(int32_t elapsed) {
    if (!s_speaker.lock)
        return;
    SDL_LockMutex(s_speaker.lock);
    s_speaker.mixer.settings.is_paced = true;
    Mixer_Advance(&s_speaker.mixer, elapsed);
    SDL_UnlockMutex(s_speaker.lock);
}

void Speaker_Close(void) {
    if (!s_speaker.lock)
        return;
    Mix_CloseAudio();
    Mix_Quit();
    SDL_DestroyMutex(s_speaker.lock);
    for (size_t i = 0; i < SDL_arraysize(s_speaker.samples); i++)
        free(s_speaker.samples[i]);
    for (size_t i = 0; i < SDL_arraysize(s_speaker.tracks); i++)
        free(s_speaker.tracks[i]);
    memset(&s_speaker, 0, sizeof s_speaker);
}
