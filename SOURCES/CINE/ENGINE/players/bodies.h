/* Extra players' bodies. Each is kept here, and sits in the actor table only while the engine's own
 * functions move it or our pass draws it, so no script, save or digest can meet one. */
#ifndef CINE_ENGINE_PLAYERS_BODIES_H
#define CINE_ENGINE_PLAYERS_BODIES_H
#include "CINE/ENGINE/engine.h"

Spot CineBody_Survey(CinePoint from);
void CineBody_Place(int32_t player, Stance stance);
bool CineBody_Step(int32_t player, uint32_t buttons);
/* Of any player, in co-op too. */
const T_OBJET *CineBody_Actor(int32_t player);
Stance CineBody_Stance(int32_t player);
bool CineBody_ActorStance(int32_t slot, Stance *stance);
bool CineBody_IsHeroAway(void);
int32_t CineBody_Room(void);

#endif
