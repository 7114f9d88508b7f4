/* Timelines in the engine: the cutscenes' host table. */
#ifndef CINE_ENGINE_CUTSCENE_HOST_H
#define CINE_ENGINE_CUTSCENE_HOST_H
#include "CINE/ENGINE/engine.h"

const CutsceneHost *CineCutscene_Host(void);
void CineCutscene_Leave(LeaveCause why);

#endif
