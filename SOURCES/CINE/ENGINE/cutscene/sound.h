/* A cutscene's sounds. Its files go through our mixer into an SDL stream beside the engine's own. The game's
 * samples and tracks are the engine's to play. */
#ifndef CINE_ENGINE_CUTSCENE_SOUND_H
#define CINE_ENGINE_CUTSCENE_SOUND_H
#include "CINE/ENGINE/engine.h"

void *CineSound_Load(const void *bytes, size_t size);
void CineSound_Free(void *audio);
bool CineSound_HasGames(bool is_music, int32_t number);
void CineSound_Start(int32_t voice, const CutsceneSound *sound);
void CineSound_Stop(int32_t voice);
/* Once a tick, before the cutscene moves on by `elapsed`. */
void CineSound_Step(int32_t elapsed, bool is_held, bool is_paced);
/* As a cube is left, the game gets its music back, unless the cutscene's runs on into the next cube. */
void CineSound_LeaveCube(void);

#endif
