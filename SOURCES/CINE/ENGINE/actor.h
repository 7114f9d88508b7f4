/* Reads and moves an entry of the engine's actor table, for cutscenes and players alike. */
#ifndef CINE_ENGINE_ACTOR_H
#define CINE_ENGINE_ACTOR_H
#include "CINE/ENGINE/engine.h"

Stance CineActor_Stance(const T_OBJET &actor);
/* The slot of the actor that he stands on, or -1. */
S32 CineActor_Carrier(const T_OBJET &actor);
/* As it matters to its riders: a sprite's heading is only the way that it slides. */
Stance CineActor_AsCarrier(const T_OBJET &carrier);
/* Takes the rider along with a carrier that has gone from `before` to `after`, as far as the cube's edge. */
void CineActor_Carry(T_OBJET &rider, Ride *ride, Stance before, Stance after);
/* The engine looks up the ground by an actor's place, which must therefore lie within the cube. */
void CineActor_Put(T_OBJET &actor, CinePoint at);

#endif
