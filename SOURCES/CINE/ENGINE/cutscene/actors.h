/* A cutscene's actors. One that it drives misses its turn in the game's loop, so it follows no track, meets
 * no zone and collides with nothing; only its animation and its Life script run on. The carrier that it
 * stood on misses its turns too. */
#ifndef CINE_ENGINE_CUTSCENE_ACTORS_H
#define CINE_ENGINE_CUTSCENE_ACTORS_H
#include "CINE/ENGINE/borrow.h"

bool CineCast_HasActor(int32_t slot);
/* The table of entities opens with their offsets, and may close with that of its own end. */
bool CineCast_HasEntity(int32_t entity);
bool CineCast_HasAnim(int32_t slot, int32_t anim);
/* The game lets nothing replace an animation of this kind. */
void CineCast_Animate(int32_t slot, int32_t anim);
ActorPlace CineCast_Place(int32_t slot);
CinePoint CineCast_Point(int32_t slot);
void CineCast_Drive(int32_t slot, ActorPlace place, bool visible);
void CineCast_Release(int32_t slot, bool killed);
int32_t CineCast_Add(int32_t entity);
/* A cutscene's own actors are the last in the table, and go last first. */
void CineCast_Remove(int32_t slot);
/* All that driving and letting go of actors can change. */
void CineCast_Keep(Borrowed &game);
bool CineCast_Step(U8 slot);

#endif
