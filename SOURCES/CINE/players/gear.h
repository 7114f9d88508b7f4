/* Which behaviour and weapon a player's buttons choose, and what the others wear when the lead's changes. */
#ifndef CINE_GEAR_H
#define CINE_GEAR_H
#include "CINE/core/core.h"

/* `fresh` are the buttons that have just gone down. `owned` has a bit for each HeroWeapon. */
Gear Gear_Press(Gear gear, uint32_t fresh, uint32_t owned);
/* The others fly when he flies, and need a suit when he does. Otherwise they keep what they have. */
Gear Gear_Follow(Gear own, HeroBehaviour leads);
/* Whether Gear_Follow takes the two behaviours for the same. */
bool Gear_IsAlike(HeroBehaviour a, HeroBehaviour b);

/* Player 1's key for the game's menu of behaviours, which would stop the others. */
typedef enum {
    MENU_KEY_NOTHING,
    MENU_KEY_TAPPED, /* it counts as PLAYER_BEHAVIOUR */
    MENU_KEY_HELD    /* the game is to see it */
} MenuKeyUse;

enum {
    MENU_KEY_HOLD_MS = 600
};

/* `held_ms` is the caller's to keep, and starts at 0. */
MenuKeyUse Gear_MenuKey(int32_t *held_ms, bool is_down, int32_t elapsed_ms);

#endif
