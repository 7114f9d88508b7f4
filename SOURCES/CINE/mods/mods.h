/* The mod folder, its rules, and the state that saves hold for its mods. */
#ifndef CINE_MODS_H
#define CINE_MODS_H
#include "CINE/mods/game_mods.h"
#include "CINE/mods/mod_rules.h"
#include "CINE/mods/saved_state.h"
#include "CINE/mods/state_files.h"
#include "CINE/mods/text_hash.h"

#endif
