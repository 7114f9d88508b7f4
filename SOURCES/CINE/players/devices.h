/* Who holds which gamepad or keys, and what they are pressing. */
#ifndef CINE_DEVICES_H
#define CINE_DEVICES_H
#include "CINE/core/core.h"

enum {
    PADS_MAX = 8,
    PAD_START = 0x400, /* beside the PLAYER_ bits */
    PAD_OTHER = 0x800  /* any other button */
};

typedef struct {
    uint32_t id;       /* not 0; lasts until the pad is unplugged */
    uint32_t identity; /* the same when it is plugged in again */
    uint32_t buttons;
} PadState;

/* A device is one of these, or a gamepad's number from 1 to PADS_MAX. */
enum {
    DEVICE_AUTO = 0, /* as a choice, whatever is free; as what a player holds, nothing */
    DEVICE_KEYS = -1
};

enum {
    DEVICE_TEXT_SIZE = 24
};

/* For the host, each time that the game reads its input, in menus too. */

/* Takes the pads that are plugged in, and the id of the one that the game reads (or 0).
 * Returns the id of the one that it is to read from now on. */
uint32_t PlayerDevices_PollPads(const PadState *pads, int32_t count, uint32_t hero_id, bool keyboard_used);
/* `typing` leaves every key to the game, as for a name or the console. */
void PlayerDevices_PollKeys(bool typing);
/* Whether the key is an extra player's, which the game is not to see unless someone is typing. */
bool PlayerDevices_IsOthersKey(int32_t key);
/* A stick's directions, as PLAYER_ bits. y grows downward. */
uint32_t PlayerDevices_Stick(int32_t x, int32_t y, int32_t dead_zone);

/* For the rest of the director. */

void PlayerDevices_Reset(void);
/* Hands a joining player `pad` if it is not 0, or else the device chosen for them or a free one. */
void PlayerDevices_Join(int32_t player, int32_t pad);
void PlayerDevices_Leave(int32_t player);
uint32_t PlayerDevices_Buttons(int32_t player);
/* An unused pad on which Start was pressed during play, or 0. Called every tick, until it gives 0. */
int32_t PlayerDevices_TakeStart(void);

int32_t PlayerDevices_Held(int32_t player);
int32_t PlayerDevices_Chosen(int32_t player);
bool PlayerDevices_IsPlugged(int32_t pad);
/* The player who keeps that device from this one, or 0. */
int32_t PlayerDevices_Rival(int32_t player, int32_t device);
/* For a device with no rival. An absent player's claim to the same pad is dropped. */
void PlayerDevices_Choose(int32_t player, int32_t device);

/* "auto", "keys" or "pad K". Parsing returns false, leaving *device, for anything else. */
bool PlayerDevices_Parse(const char *text, int32_t *device);
void PlayerDevices_Format(int32_t device, char text[DEVICE_TEXT_SIZE]);

#endif
