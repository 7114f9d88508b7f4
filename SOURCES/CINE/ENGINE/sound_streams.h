/* Every stream of sound in the engine is opened here; sound_streams.cmake says how. In play each call is
 * SDL's own. While a video is being made no stream is bound to a device, and the game's clock draws on them
 * instead. So the game mixes its samples, music and films as it always does, at whatever speed the machine
 * runs. */
#ifndef CINE_ENGINE_SOUND_STREAMS_H
#define CINE_ENGINE_SOUND_STREAMS_H
#include <SDL3/SDL.h>

#ifdef __cplusplus
extern "C" {
#endif

/* As SDL_OpenAudioDeviceStream, and so paused at first. */
SDL_AudioStream *CineStreams_Open(SDL_AudioDeviceID device, const SDL_AudioSpec *spec,
                                  SDL_AudioStreamCallback callback, void *user);
/* For a stream that a decoder fills on another thread, and flushes when it is through. */
SDL_AudioStream *CineStreams_OpenMusic(SDL_AudioDeviceID device, const SDL_AudioSpec *spec,
                                       SDL_AudioStreamCallback callback, void *user);
bool CineStreams_Flush(SDL_AudioStream *stream);
bool CineStreams_Pause(SDL_AudioStream *stream);
bool CineStreams_Resume(SDL_AudioStream *stream);

/* A FrameMixer. */
void CineStreams_Mix(int16_t *out, int32_t frames);

#ifdef __cplusplus
}
#endif

#endif
