/* Whether co-op is on: as the user has chosen, or as a replay states. */
#ifndef CINE_COOP_MODE_H
#define CINE_COOP_MODE_H
#include "CINE/core/core.h"

extern const SettingTable COOP_SETTINGS;

/* In a replay, as the recording states it. */
bool Coop_IsOn(void);
/* Sets `coop`. */
void Coop_Choose(bool is_on);
/* A replay has come to the line that states the mode. */
void Coop_Replay(bool is_on);

/* For the director. */

/* A recording and its replay both start with co-op off, as a stock engine has it. */
void CoopMode_Reset(void);
/* The one point of a step at which a new mode takes effect, and at which a recording states it. Returns
 * Coop_IsOn. */
bool CoopMode_Settle(void);

#endif
