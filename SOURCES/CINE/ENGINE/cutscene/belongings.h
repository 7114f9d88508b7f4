/* The variables of a timeline, with what the hero has among them. */
#ifndef CINE_ENGINE_BELONGINGS_H
#define CINE_ENGINE_BELONGINGS_H
#include "CINE/ENGINE/borrow.h"

/* These four are as in CutsceneHost. */
int32_t CineBelongings_Get(int32_t var);
void CineBelongings_Set(int32_t var, int32_t value);
int32_t CineBelongings_Room(int32_t var);
void CineBelongings_ShowGift(int32_t var, int32_t before);
/* All but the hero's life, which is in his actor. */
void CineBelongings_Keep(Borrowed &game);

#endif
