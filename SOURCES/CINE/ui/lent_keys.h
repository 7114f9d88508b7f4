/* Extra players press some of the hero's keys for him, since the game reads no others. A recording holds
 * those as his. */
#ifndef CINE_UI_LENT_KEYS_H
#define CINE_UI_LENT_KEYS_H
#include <stdbool.h>
#include <stdint.h>

/* A dialogue is open, the game's own or a cutscene's. */
bool LentKeys_IsInBox(void);
/* At each reading of the keys; `has_list` says that the game shows a list to choose from. Returns PLAYER_RUN
 * for the action key, which turns a dialogue's page, PLAYER_UP and PLAYER_DOWN for a choice, and PAD_START
 * for the game's pause. */
uint32_t LentKeys_Poll(bool has_list);

#endif
