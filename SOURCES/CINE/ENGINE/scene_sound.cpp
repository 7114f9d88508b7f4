/* A scene's sounds. Its files play as samples of the engine's mixer, so they heed the volumes and fades. */

#ifdef USE_SOUND_SDL
#include "../../../LIB386/AIL/SDL/stb_vorbis.h"
/* The engine builds this too, and leaves it out of its header. */
extern "C" stb_vorbis *stb_vorbis_open_memory(const unsigned char *bytes, int size, int *error,
                                              const stb_vorbis_alloc *memory);
#endif

enum {
    CINE_SOUND_RATE = 44100,  /* the mixer's own, at which it keeps its place exactly through a long file */
    CINE_SOUND_FRAME = 4,     /* bytes: two channels of 16 bits */
    CINE_SOUND_NAME = 0xF000, /* plus the voice: sample numbers that no game has */
    CINE_MUSIC_TRACKS = 25
};

struct CineAudio {
    U8 *frames;
    int size;
};

static struct CineVoice {
    SceneSound sound;
    U32 handle;  /* the mixer's */
    U32 rest_at; /* a sound that starts part of the way in plays its further repeats from this time on */
    S32 plays_left;
} s_cine_voices[TIMELINE_MAX_ELEMENTS];

/* ---- Decoding ---- */

/* Reads no more than the file's last page promised, which is what the limits were held against. */
static U8 *CineSound_DecodeOgg(const void *bytes, size_t size, SDL_AudioSpec *spec, Uint32 *decoded) {
    spec->format = SDL_AUDIO_S16;
#ifdef USE_SOUND_SDL
    MediaInfo promised;
    int error;
    stb_vorbis *ogg =
        MediaFile_Sound(bytes, size, &promised)
            ? NULL
            : stb_vorbis_open_memory(static_cast<const U8 *>(bytes), static_cast<int>(size), &error, NULL);
    if (!ogg)
        return NULL;
    spec->channels = stb_vorbis_get_info(ogg).channels;
    spec->freq = static_cast<int>(stb_vorbis_get_info(ogg).sample_rate);
    const int most =
        static_cast<int>(static_cast<int64_t>(promised.length) * spec->freq / 1000) * spec->channels;
    short *samples = static_cast<short *>(SDL_malloc(static_cast<size_t>(most) * sizeof *samples));
    if (samples)
        *decoded =
            static_cast<Uint32>(stb_vorbis_get_samples_short_interleaved(ogg, spec->channels, samples, most) *
                                spec->channels) *
            static_cast<Uint32>(sizeof *samples);
    stb_vorbis_close(ogg);
    return reinterpret_cast<U8 *>(samples);
#else /* the engine's other backends have no decoder, so the scene plays with this sound silent */
    (void)bytes;
    (void)size;
    spec->channels = 2;
    spec->freq = CINE_SOUND_RATE;
    *decoded = CINE_SOUND_FRAME;
    return static_cast<U8 *>(SDL_calloc(1, CINE_SOUND_FRAME));
#endif
}

static void CineSound_Free(void *audio) {
    SDL_free(static_cast<CineAudio *>(audio)->frames);
    SDL_free(audio);
}

static void *CineSound_Load(const void *bytes, size_t size) {
    const SDL_AudioSpec wanted = {SDL_AUDIO_S16, 2, CINE_SOUND_RATE};
    SDL_AudioSpec spec;
    U8 *samples = NULL;
    Uint32 length = 0;
    if (memcmp(bytes, "OggS", 4) == 0)
        samples = CineSound_DecodeOgg(bytes, size, &spec, &length);
    else
        SDL_LoadWAV_IO(SDL_IOFromConstMem(bytes, size), true, &spec, &samples, &length);
    CineAudio *audio = samples ? static_cast<CineAudio *>(SDL_calloc(1, sizeof *audio)) : NULL;
    if (audio && (!SDL_ConvertAudioSamples(&spec, samples, static_cast<int>(length), &wanted, &audio->frames,
                                           &audio->size) ||
                  !audio->size)) {
        CineSound_Free(audio);
        audio = NULL;
    }
    SDL_free(samples);
    return audio;
}

/* ---- Playing ---- */

/* The mixer takes a copy of a WAV file and plays it from its start. This one runs from byte `first`, and with
 * `round` goes on through the beginning, so that it loops. */
static U32 CineSound_Mix(int32_t voice, S32 first, bool round, S32 plays) {
    const SceneSound &sound = s_cine_voices[voice].sound;
    const CineAudio &audio = *static_cast<const CineAudio *>(sound.audio);
    const size_t start = static_cast<size_t>(first), tail = static_cast<size_t>(audio.size) - start,
                 size = tail + (round ? start : 0);
    const U32 head[] = {SDL_FOURCC('R', 'I', 'F', 'F'),
                        static_cast<U32>(size + 36),
                        SDL_FOURCC('W', 'A', 'V', 'E'),
                        SDL_FOURCC('f', 'm', 't', ' '),
                        16,
                        2 << 16 | 1,
                        CINE_SOUND_RATE,
                        CINE_SOUND_RATE * CINE_SOUND_FRAME,
                        16 << 16 | CINE_SOUND_FRAME,
                        SDL_FOURCC('d', 'a', 't', 'a'),
                        static_cast<U32>(size)};
    U8 *file = static_cast<U8 *>(malloc(sizeof head + size));
    if (!file)
        return 0;
    memcpy(file, head, sizeof head);
    memcpy(file + sizeof head, audio.frames + start, tail);
    memcpy(file + sizeof head + tail, audio.frames, size - tail);
    const U32 handle =
        PlaySample(file, static_cast<S32>(sizeof head + size), static_cast<U32>(CINE_SOUND_NAME + voice),
                   0x1000, plays, (sound.is_music ? JingleVolume : SampleVolume) * sound.volume / 100, 64);
    free(file);
    return handle;
}

static void CineSound_StartFile(int32_t voice) {
    CineVoice &playing = s_cine_voices[voice];
    const S32 size = static_cast<const CineAudio *>(playing.sound.audio)->size, plays = playing.sound.plays;
    const int64_t played =
        static_cast<int64_t>(playing.sound.elapsed) * CINE_SOUND_RATE / 1000 * CINE_SOUND_FRAME;
    const S32 first = static_cast<S32>(played % size), left = plays - static_cast<S32>(played / size);
    if (plays && left <= 0)
        return;
    if (!plays || !first) {
        playing.handle = CineSound_Mix(voice, first, true, plays ? left : 0);
        return;
    }
    playing.handle = CineSound_Mix(voice, first, false, 1);
    playing.plays_left = left - 1;
    playing.rest_at = Director_Clock() + static_cast<U32>(static_cast<int64_t>(size - first) * 1000 /
                                                          CINE_SOUND_FRAME / CINE_SOUND_RATE);
}

static int CineSound_HasGames(int is_music, int32_t number) {
    return is_music ? number >= 0 && number < CINE_MUSIC_TRACKS
                    : CineBridge_HasEntry(SAMPLES_HQR_NAME, number);
}

static void CineSound_Start(int32_t voice, const SceneSound *sound) {
    if (!Sample_Driver_Enabled)
        return;
    s_cine_voices[voice].sound = *sound;
    if (sound->is_music)
        CineMusic_Start(sound->audio ? -1 : sound->number, sound->elapsed > 0);
    if (sound->audio)
        CineSound_StartFile(voice);
    else if (!sound->is_music)
        s_cine_voices[voice].handle =
            HQ_MixSample(sound->number, 0x1000, 0, sound->plays, 64, 127 * sound->volume / 100);
}

static void CineSound_Stop(int32_t voice) {
    CineVoice &playing = s_cine_voices[voice];
    if (playing.handle)
        StopOneSample(playing.handle);
    if (playing.sound.is_music)
        CineMusic_Stop();
    playing = CineVoice();
}

static void CineSound_Step(void) {
    for (int32_t voice = 0; voice < TIMELINE_MAX_ELEMENTS; voice++) {
        CineVoice &playing = s_cine_voices[voice];
        if (playing.plays_left && static_cast<S32>(Director_Clock() - playing.rest_at) >= 0) {
            playing.handle = CineSound_Mix(voice, 0, false, playing.plays_left);
            playing.plays_left = 0;
        }
    }
}
