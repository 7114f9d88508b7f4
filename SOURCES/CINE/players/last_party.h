/* Who was in when the game was last closed. */
#ifndef CINE_LAST_PARTY_H
#define CINE_LAST_PARTY_H
#include "CINE/core/core.h"

/* True at the first call alone, if there was a party and there is none now. */
bool LastParty_TakeOffer(void);
/* With the hero. */
int32_t LastParty_Count(void);
/* Those who played with a pad then wait for one, since a pad may have another number by now. */
void LastParty_BringBack(void);

/* For the files of this folder. */

/* "none", or one of "pad", "keys" and "out" for each of players 2 to 4. It writes those who are in now,
 * unless the last party is yet to be offered. */
extern const SettingWords LAST_PARTY_WORDS;

#endif
