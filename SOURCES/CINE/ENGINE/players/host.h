/* Local players in the engine. */
#ifndef CINE_ENGINE_PLAYERS_HOST_H
#define CINE_ENGINE_PLAYERS_HOST_H
#include "CINE/ENGINE/engine.h"

const PlayerHost *CinePlayers_Host(void);

#endif
