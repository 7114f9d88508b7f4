/* Local players' gamepads and keys. */
#ifndef CINE_ENGINE_PLAYERS_INPUT_H
#define CINE_ENGINE_PLAYERS_INPUT_H
#include "CINE/ENGINE/engine.h"

/* How far a stick is pushed past the dead zone, in 16.16. */
int32_t CinePads_Push(S32 axis);

int32_t CineKeys_Named(const char *name);
const char *CineKeys_Name(int32_t key);
const char *CineKeys_Label(int32_t key);
bool CineKeys_IsGames(int32_t key);
/* `Key` is the lowest key down, and ends a dialogue's wait whichever it is. */
bool CineKeys_Take(int32_t key);
/* Until the keys are next read. */
void CineKeys_Press(U32 key);
bool CineKeys_BindHero(uint32_t direction, int32_t key);

#endif
