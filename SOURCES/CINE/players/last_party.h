/* Who was in when the game was last closed. */
#ifndef CINE_LAST_PARTY_H
#define CINE_LAST_PARTY_H
#include "CINE/core/core.h"

/* With the hero; 1 once it has been brought back or forgotten. */
int32_t LastParty_Count(void);
/* Those who played with a pad then wait for one, since a pad may have another number by now. */
void LastParty_BringBack(void);
void LastParty_Forget(void);

/* For the files of this folder. */

/* "none", or one of "pad", "keys" and "out" for each of players 2 to 4. It writes those who are in now,
 * unless the last party is still on offer. */
extern const SettingWords LAST_PARTY_WORDS;

#endif
