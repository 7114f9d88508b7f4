/* The terrain and the decor of the present cube, as a timeline's actors meet them. */
#ifndef CINE_ENGINE_CUTSCENE_GROUND_H
#define CINE_ENGINE_CUTSCENE_GROUND_H
#include "CINE/ENGINE/engine.h"

HostTerrain CineGround_TerrainAt(int32_t x, int32_t z);
bool CineGround_Decor(int32_t index, HostDecor *piece);
/* Whether the game would draw an actor who is there as standing in a ford. */
bool CineGround_IsWading(CinePoint at);

#endif
