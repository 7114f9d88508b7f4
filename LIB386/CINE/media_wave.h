/* Private to media_file.c: WAV files. */
#ifndef CINE_MEDIA_WAVE_H
#define CINE_MEDIA_WAVE_H
#include "CINE/media_bytes.h"

bool MediaWave_Is(const uint8_t *file, size_t size);
/* Passes what SDL_LoadWAV reads as plain samples, since the game and the stage both decode with that. Returns
   NULL, or what is wrong. */
const char *MediaWave_Read(const uint8_t *wave, size_t size, SoundHeader *header);
void MediaWave_Mend(uint8_t *wave, size_t size);

#endif
