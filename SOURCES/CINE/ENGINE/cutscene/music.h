/* music_owner.h on the engine's stream of music. */
#ifndef CINE_ENGINE_CUTSCENE_MUSIC_H
#define CINE_ENGINE_CUTSCENE_MUSIC_H
#include "CINE/ENGINE/engine.h"

MusicOwner *CineMusic_Owner(void);

#endif
