/* Local players 2 to 4. */
#ifndef CINE_PLAYERS_H
#define CINE_PLAYERS_H
#include "CINE/players/bodies.h"
#include "CINE/players/coop.h"
#include "CINE/players/devices.h"
#include "CINE/players/fall.h"
#include "CINE/players/keys.h"
#include "CINE/players/party.h"
#include "CINE/players/play.h"
#include "CINE/players/recolour.h"
#include "CINE/players/rider.h"

/* The console's `player`, with the rest of the line. Returns false after saying what was wrong. */
bool Players_Command(const char *rest);

extern const SettingTable PLAYER_SETTINGS;

#endif
