/* Who holds which gamepad or keys, and what they are pressing. */
#ifndef CINE_DEVICES_H
#define CINE_DEVICES_H
#include "CINE/players/gamepads.h"

/* A device is one of these, or a gamepad's number from 1 to PADS_MAX. */
enum {
    DEVICE_AUTO = 0, /* as a choice, whatever is free; as what a player holds, nothing */
    DEVICE_KEYS = -1,
    DEVICE_TO_COME = -2 /* only for joining: the next unused pad on which a button is pressed */
};

enum {
    DEVICE_TEXT_SIZE = 24
};

typedef struct {
    int32_t orbit, tilt; /* 16.16 from -1 to 1, right and down; 0 within the dead zone */
    bool recentres;      /* the button is held */
} PlayerLook;

/* For the host, each time that the game reads its keys, in menus too. */

/* `typing` leaves every key to the game, as for a name or the console. */
void PlayerDevices_PollKeys(bool typing);
/* Whether the key is an extra player's, which the game is not to see unless someone is typing. */
bool PlayerDevices_IsOthersKey(int32_t key);
bool PlayerDevices_AreKeysShared(void);

/* For the rest of the director. */

int32_t PlayerDevices_Held(int32_t player);
int32_t PlayerDevices_Chosen(int32_t player);
/* Of a pad; 0 for nobody. */
int32_t PlayerDevices_Holder(int32_t pad);
/* All that is down on the player's device: PLAYER_ and PAD_ bits. */
uint32_t PlayerDevices_Buttons(int32_t player);
/* What an extra player asks of their camera. */
PlayerLook PlayerDevices_Look(int32_t player);
/* The key that does this for the player, or 0. Players share the usual keys, and one of those that can be
 * done without goes to the first who is on the keys. */
int32_t PlayerDevices_Key(int32_t player, int32_t action);
/* The player who keeps that device from this one, or 0. */
int32_t PlayerDevices_Rival(int32_t player, int32_t device);
/* For a device with no rival. An absent player's claim to the same pad is dropped. */
void PlayerDevices_Choose(int32_t player, int32_t device);

/* "auto", "keys" or "pad K". Parsing returns false, leaving *device, for anything else. */
bool PlayerDevices_Parse(const char *text, int32_t *device);
void PlayerDevices_Format(int32_t device, char text[DEVICE_TEXT_SIZE]);

/* For the files of this folder. */

void PlayerDevices_Reset(void);
/* Hands a player this device, and takes it from the hero if he has it. */
void PlayerDevices_Hand(int32_t player, int32_t device);
/* The one chosen for a joining player, or else a free one. */
int32_t PlayerDevices_Suitable(int32_t player);

typedef struct {
    bool has_typed;      /* at any time */
    bool walks_by_keys;  /* and has not taken up his pad since */
    bool plays_with_pad; /* the one that he holds */
} HerosHands;

HerosHands PlayerDevices_HerosHands(void);
/* The keyboard is in use. */
void PlayerDevices_WatchKeyboard(bool hero_walks);
/* After each reading of the pads. */
void PlayerDevices_WatchHerosPad(void);
/* Whether a newcomer may have this pad. */
bool PlayerDevices_IsUnused(int32_t pad);

#endif
