/* Gives co-op's players their bodies and gear. */
#ifndef CINE_ENGINE_PLAYERS_COOP_HOST_H
#define CINE_ENGINE_PLAYERS_COOP_HOST_H
#include "CINE/ENGINE/engine.h"

const CoopHost *CineCoop_Host(void);

#endif
