#include "CINE/ENGINE/cutscene/sound.h"

#include "CINE/ENGINE/cutscene/music.h"
#include "CINE/ENGINE/game.h"
#include "CINE/ENGINE/sound_streams.h"

extern "C" {
#include "CINE/media_file.h"
}

enum {
    CINE_MUSIC_TRACKS = 25,
    CINE_FULL_VOLUME = 127,
    CINE_CENTRE_PAN = 64
};

static struct {
    SDL_AudioStream *stream; /* NULL until a file is loaded, and without a sound device */
    Mixer mixer;
    struct {
        bool is_music;
        U32 handle; /* of one of the game's samples */
        S32 volume;
    } voices[TIMELINE_MAX_ELEMENTS];
    S32 sample_volume; /* the player's setting, as those samples last heard of it */
} s_cine_sound;

namespace {

/* SDL holds the stream's lock while it renders. */
class LockedMixer {
  public:
    LockedMixer() {
        if (s_cine_sound.stream)
            SDL_LockAudioStream(s_cine_sound.stream);
    }

    ~LockedMixer() {
        if (s_cine_sound.stream)
            SDL_UnlockAudioStream(s_cine_sound.stream);
    }

    Mixer *get() const {
        return &s_cine_sound.mixer;
    }
};

} // namespace

/* ---- The stream ---- */

static void SDLCALL CineSound_Render(void *, SDL_AudioStream *stream, int wanted, int) {
    int16_t block[256][2];
    const int frame_bytes = static_cast<int>(sizeof block[0]);
    for (int left = (wanted + frame_bytes - 1) / frame_bytes, frames; left > 0; left -= frames) {
        frames = SDL_min(left, static_cast<int>(SDL_arraysize(block)));
        Mixer_Render(&s_cine_sound.mixer, block[0], frames);
        SDL_PutAudioStreamData(stream, block, frames * frame_bytes);
    }
}

static int32_t CineSound_Gain(S32 slider) {
    return slider * MasterVolume * FIXED_ONE / (CINE_FULL_VOLUME * CINE_FULL_VOLUME);
}

static void CineSound_ReadSettings(bool is_held, bool is_paced, MixerSettings *settings) {
    settings->volume[MIXER_MUSIC] = CineSound_Gain(JingleVolume);
    settings->volume[MIXER_EFFECTS] = CineSound_Gain(SampleVolume);
    settings->volume[MIXER_SPEECH] = CineSound_Gain(VoiceVolume);
    settings->swaps_sides = ReverseStereo != 0;
    /* The game also pauses its samples for the black between two cubes, through which music runs on. */
    settings->is_paused = is_held || (GetSamplesPausedCount() > 0 && !FlagBlackPal);
    settings->is_paced = is_paced;
}

static void CineSound_Open(void) {
    const SDL_AudioSpec spec = {SDL_AUDIO_S16, 2, MIXER_RATE};
    if (s_cine_sound.stream || !Sample_DriverPlaysSound() || !SDL_InitSubSystem(SDL_INIT_AUDIO))
        return;
    const MixerSettings settings = s_cine_sound.mixer.settings; /* this tick's */
    Mixer_Reset(&s_cine_sound.mixer);
    s_cine_sound.mixer.settings = settings;
    s_cine_sound.stream = CineStreams_Open(SDL_AUDIO_DEVICE_DEFAULT_PLAYBACK, &spec, CineSound_Render, NULL);
    if (!s_cine_sound.stream || !CineStreams_Resume(s_cine_sound.stream))
        Log_Info("cine: no sound from a scene's files: %s", SDL_GetError());
}

/* ---- Decoding ---- */

static SoundClip *CineSound_Keep(const void *samples, int frames, int channels, int rate) {
    SoundClip sound;
    sound.samples = static_cast<const int16_t *>(samples);
    sound.frames = frames;
    sound.channels = channels;
    sound.rate = rate;
    return SoundClip_Copy(sound);
}

/* Reads no more than the file's last page promised, which is what the limits were held against. */
static SoundClip *CineSound_DecodeOgg(const void *bytes, size_t size) {
#ifdef USE_SOUND_SDL
    MediaInfo promised;
    int error;
    stb_vorbis *ogg =
        MediaFile_Sound(bytes, size, &promised)
            ? NULL
            : stb_vorbis_open_memory(static_cast<const U8 *>(bytes), static_cast<int>(size), &error, NULL);
    if (!ogg)
        return NULL;
    const int channels = stb_vorbis_get_info(ogg).channels;
    const int rate = static_cast<int>(stb_vorbis_get_info(ogg).sample_rate);
    const int most = static_cast<int>(static_cast<int64_t>(promised.length) * rate / 1000) * channels;
    short *samples = static_cast<short *>(SDL_malloc(static_cast<size_t>(most) * sizeof *samples));
    const int frames = samples ? stb_vorbis_get_samples_short_interleaved(ogg, channels, samples, most) : 0;
    SoundClip *clip = CineSound_Keep(samples, frames, channels, rate);
    SDL_free(samples);
    stb_vorbis_close(ogg);
    return clip;
#else /* the engine's other backends have no decoder, so the cutscene plays with this sound silent */
    const int16_t silence = 0;
    (void)bytes;
    (void)size;
    return CineSound_Keep(&silence, 1, 1, MIXER_RATE);
#endif
}

static SoundClip *CineSound_DecodeWave(const void *bytes, size_t size) {
    SDL_AudioSpec spec;
    U8 *stored, *samples = NULL;
    Uint32 stored_size;
    int samples_size = 0;
    if (!SDL_LoadWAV_IO(SDL_IOFromConstMem(bytes, size), true, &spec, &stored, &stored_size))
        return NULL;
    const SDL_AudioSpec wanted = {SDL_AUDIO_S16, spec.channels, spec.freq};
    SDL_ConvertAudioSamples(&spec, stored, static_cast<int>(stored_size), &wanted, &samples, &samples_size);
    SDL_free(stored);
    const int frames = samples_size / static_cast<int>(sizeof(int16_t)) / spec.channels;
    SoundClip *clip = CineSound_Keep(samples, frames, spec.channels, spec.freq);
    SDL_free(samples);
    return clip;
}

void *CineSound_Load(const void *bytes, size_t size) {
    CineSound_Open();
    return memcmp(bytes, "OggS", 4) == 0 ? CineSound_DecodeOgg(bytes, size)
                                         : CineSound_DecodeWave(bytes, size);
}

void CineSound_Free(void *audio) {
    Mixer_Forget(LockedMixer().get(), static_cast<const SoundClip *>(audio));
    free(audio);
}

/* ---- Playing ---- */

bool CineSound_HasGames(bool is_music, int32_t number) {
    return is_music ? number >= 0 && number < CINE_MUSIC_TRACKS : CineGame_HasEntry(SAMPLES_HQR_NAME, number);
}

static void CineSound_StartFile(int32_t voice, const CutsceneSound *sound) {
    MixerSound file;
    file.clip = static_cast<const SoundClip *>(sound->audio);
    file.bus = sound->is_music ? MIXER_MUSIC : (sound->is_speech ? MIXER_SPEECH : MIXER_EFFECTS);
    file.plays = sound->plays;
    file.volume = sound->volume;
    file.elapsed = sound->elapsed;
    Mixer_Start(LockedMixer().get(), voice, file);
}

void CineSound_Start(int32_t voice, const CutsceneSound *sound) {
    if (!Sample_Driver_Enabled)
        return;
    s_cine_sound.voices[voice].is_music = sound->is_music;
    s_cine_sound.voices[voice].volume = CINE_FULL_VOLUME * sound->volume / 100;
    if (sound->is_music)
        MusicOwner_Start(CineMusic_Owner(), sound->audio ? MUSIC_FROM_FILE : sound->number, sound->volume,
                         sound->elapsed > 0);
    if (sound->audio)
        CineSound_StartFile(voice, sound);
    else if (!sound->is_music)
        s_cine_sound.voices[voice].handle = HQ_MixSample(sound->number, 0x1000, 0, sound->plays,
                                                         CINE_CENTRE_PAN, s_cine_sound.voices[voice].volume);
}

void CineSound_Stop(int32_t voice) {
    Mixer_Stop(LockedMixer().get(), voice);
    if (s_cine_sound.voices[voice].handle)
        StopOneSample(s_cine_sound.voices[voice].handle);
    if (s_cine_sound.voices[voice].is_music)
        MusicOwner_Stop(CineMusic_Owner());
    SDL_zero(s_cine_sound.voices[voice]);
}

/* The engine reads its setting only as a sample starts. */
static void CineSound_TellSamples(void) {
    if (s_cine_sound.sample_volume == SampleVolume)
        return;
    s_cine_sound.sample_volume = SampleVolume;
    for (int32_t voice = 0; voice < TIMELINE_MAX_ELEMENTS; voice++)
        if (s_cine_sound.voices[voice].handle)
            ChangeVolumePanSample(s_cine_sound.voices[voice].handle,
                                  s_cine_sound.voices[voice].volume * SampleVolume / CINE_FULL_VOLUME,
                                  CINE_CENTRE_PAN);
}

void CineSound_Step(int32_t elapsed, bool is_held, bool is_paced) {
    CineSound_TellSamples();
    const LockedMixer mixer;
    CineSound_ReadSettings(is_held, is_paced, &mixer.get()->settings);
    Mixer_Advance(mixer.get(), elapsed);
}

void CineSound_LeaveCube(void) {
    MusicOwner_LeaveCube(CineMusic_Owner());
    Mixer_RunFree(LockedMixer().get());
}
