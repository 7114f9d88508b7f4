#include "CINE/ENGINE/sound_streams.h"

#include "CINE/core/core.h"

#define PLAYS "lba2cine.plays"
#define IS_FILLING "lba2cine.is_filling"
#define PLACE "lba2cine.place"

enum {
    MAX_STREAMS = 16, /* the engine has three at a time, and we have one */
    BLOCK_FRAMES = 1024,
    FRAME_BYTES = 2 * sizeof(int16_t),
    DECODER_PATIENCE_MS = 20000
};

static SDL_AudioStream *s_streams[MAX_STREAMS];

static bool is_for_video(void) {
    const char *value = SDL_getenv(FEED_SOUND_VARIABLE);
    return value && *value;
}

static bool set(SDL_AudioStream *stream, const char *property, bool value) {
    return SDL_SetBooleanProperty(SDL_GetAudioStreamProperties(stream), property, value);
}

static bool is_set(SDL_AudioStream *stream, const char *property) {
    return SDL_GetBooleanProperty(SDL_GetAudioStreamProperties(stream), property, false);
}

/* SDL calls it as the stream is destroyed. */
static void SDLCALL forget(void *user, void *place) {
    (void)user;
    *(SDL_AudioStream **)place = NULL;
}

SDL_AudioStream *CineStreams_Open(SDL_AudioDeviceID device, const SDL_AudioSpec *spec,
                                  SDL_AudioStreamCallback callback, void *user) {
    if (!is_for_video())
        return SDL_OpenAudioDeviceStream(device, spec, callback, user);
    const SDL_AudioSpec mixed = {SDL_AUDIO_S16, 2, FRAME_SOUND_RATE};
    for (SDL_AudioStream **place = s_streams; place < s_streams + MAX_STREAMS; place++) {
        if (*place)
            continue;
        if ((*place = SDL_CreateAudioStream(spec, &mixed)) != NULL) {
            SDL_SetAudioStreamGetCallback(*place, callback, user);
            SDL_SetPointerPropertyWithCleanup(SDL_GetAudioStreamProperties(*place), PLACE, (void *)place,
                                              forget, NULL);
        }
        return *place;
    }
    return NULL;
}

SDL_AudioStream *CineStreams_OpenMusic(SDL_AudioDeviceID device, const SDL_AudioSpec *spec,
                                       SDL_AudioStreamCallback callback, void *user) {
    SDL_AudioStream *stream = CineStreams_Open(device, spec, callback, user);
    if (stream && is_for_video())
        set(stream, IS_FILLING, true);
    return stream;
}

bool CineStreams_Flush(SDL_AudioStream *stream) {
    return SDL_FlushAudioStream(stream) && (!is_for_video() || set(stream, IS_FILLING, false));
}

bool CineStreams_Pause(SDL_AudioStream *stream) {
    return is_for_video() ? set(stream, PLAYS, false) : SDL_PauseAudioStreamDevice(stream);
}

bool CineStreams_Resume(SDL_AudioStream *stream) {
    return is_for_video() ? set(stream, PLAYS, true) : SDL_ResumeAudioStreamDevice(stream);
}

/* On a busy machine the game may overtake the decoder, which would leave a gap and put the music late. */
static void wait_for_decoder(SDL_AudioStream *stream, int bytes) {
    const Uint64 deadline = SDL_GetTicks() + DECODER_PATIENCE_MS;
    while (is_set(stream, IS_FILLING) && SDL_GetAudioStreamAvailable(stream) < bytes) {
        if (SDL_GetTicks() > deadline)
            set(stream, IS_FILLING, false);
        SDL_Delay(1);
    }
}

static void add_stream(SDL_AudioStream *stream, Uint8 *out, int bytes) {
    int16_t block[BLOCK_FRAMES][2];
    for (int done = 0, got = 1; done < bytes && got > 0; done += got) {
        const int wanted = SDL_min(bytes - done, (int)sizeof block);
        wait_for_decoder(stream, wanted);
        got = SDL_GetAudioStreamData(stream, block, wanted);
        if (got > 0)
            SDL_MixAudio(out + done, (const Uint8 *)block, SDL_AUDIO_S16, (Uint32)got, 1.0f);
    }
}

void CineStreams_Mix(int16_t *out, int32_t frames) {
    SDL_memset(out, 0, (size_t)frames * FRAME_BYTES);
    for (int i = 0; i < MAX_STREAMS; i++)
        if (s_streams[i] && is_set(s_streams[i], PLAYS))
            add_stream(s_streams[i], (Uint8 *)out, frames * FRAME_BYTES);
}
