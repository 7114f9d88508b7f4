/* Who is in. Players count from 1, the hero, who always is. */
#ifndef CINE_PARTY_H
#define CINE_PARTY_H
#include "CINE/core/core.h"

bool Party_Has(int32_t player);
int32_t Party_Count(void);
/* The lowest number that is free, or 0. */
int32_t Party_NextFree(void);
/* Goes up each time that the player joins, so that whoever watches the party misses nothing. */
uint32_t Party_Joinings(int32_t player);

/* For the files of this folder. */

void Party_Reset(void);
void Party_Set(int32_t player, bool is_in);

#endif
