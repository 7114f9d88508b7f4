/* What the cube has at a place where an extra player might stand. */
#ifndef CINE_ENGINE_PLAYERS_SPOTS_H
#define CINE_ENGINE_PLAYERS_SPOTS_H
#include "CINE/ENGINE/engine.h"

/* For the body that has been lent to the engine, whose size counts. It changes the engine's scratch. */
Spot CineSpot_Survey(const T_OBJET &body, CinePoint from);
/* Of a kind of ground. */
bool CineSpot_IsHarmful(S32 code);

#endif
