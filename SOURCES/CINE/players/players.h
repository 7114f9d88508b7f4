/* Local players 2 to 4. */
#ifndef CINE_PLAYERS_H
#define CINE_PLAYERS_H
#include "CINE/players/bodies.h"
#include "CINE/players/coop.h"
#include "CINE/players/coop_mode.h"
#include "CINE/players/devices.h"
#include "CINE/players/fall.h"
#include "CINE/players/gear.h"
#include "CINE/players/keys.h"
#include "CINE/players/last_party.h"
#include "CINE/players/lobby.h"
#include "CINE/players/pad_layout.h"
#include "CINE/players/party.h"
#include "CINE/players/play.h"
#include "CINE/players/recolour.h"
#include "CINE/players/rider.h"

/* The console's `player`, with the rest of the line. Returns false after saying what was wrong. */
bool Players_Command(const char *rest);
/* For player 1, the action is a direction. Returns false after saying who has the key already. */
bool Players_Bind(int32_t player, int32_t action, int32_t key);

extern const SettingTable PLAYER_SETTINGS;

#endif
