/* The gamepads that are plugged in: their numbers, their buttons, and which are one pad shown twice. */
#ifndef CINE_GAMEPADS_H
#define CINE_GAMEPADS_H
#include "CINE/core/core.h"

enum {
    PADS_MAX = 8
};

/* A pad's buttons are the PLAYER_ bits that they stand for, and these. */
enum {
    PAD_START = 0x400,
    PAD_OTHER = 0x800,         /* any that has no meaning */
    PAD_RECENTRE = 0x1000,     /* east */
    PAD_CHORD = 0x40000,       /* both sticks are pressed in */
    PAD_BY_CROSS = 0x80000,    /* a direction comes from the D-pad */
    PAD_BY_TRIGGER = 0x100000, /* or from a trigger */
    PAD_SOUTH = PLAYER_SEARCH,
    PAD_BACK = PLAYER_WEAPON,
    PAD_DIRECTIONS = PLAYER_UP | PLAYER_DOWN | PLAYER_LEFT | PLAYER_RIGHT | PAD_BY_CROSS | PAD_BY_TRIGGER
};

typedef struct {
    uint32_t id;       /* not 0; lasts until the pad is unplugged */
    uint32_t identity; /* the same when it is plugged in again, and for two pads of one make */
    uint32_t buttons;
    int32_t orbit, tilt; /* the right stick, as in PlayerLook */
} PadState;

typedef enum {
    KEYBOARD_IDLE,
    KEYBOARD_USED,
    KEYBOARD_WALKS /* one of the hero's four directions is down on it */
} KeyboardUse;

typedef struct {
    const PadState *pads; /* all that are plugged in */
    int32_t count;
    uint32_t hero_id; /* of the one that the game reads, or 0 */
    KeyboardUse keyboard;
    uint32_t now_ms; /* of a clock that runs on in menus */
} PadPoll;

typedef struct {
    PadState state;   /* while it is unplugged, all but the identity is 0 */
    bool was_seen;    /* so the identity means something */
    bool is_new;      /* it was plugged in at the last reading */
    uint32_t pressed; /* the buttons that went down then */
    int32_t twin_of;  /* the pad that it copies, as when Steam shows one twice; or 0 */
} Gamepad;

/* By its number, from 1 to PADS_MAX. */
const Gamepad *Gamepads_Get(int32_t pad);
bool Gamepads_IsPlugged(int32_t pad);
/* A stick's directions, as PLAYER_ bits. y grows downward. */
uint32_t Gamepads_Stick(int32_t x, int32_t y, int32_t dead_zone);

/* For the files of this folder. */

typedef struct {
    bool is_awaited[PADS_MAX + 1]; /* a player holds that number, so no other pad may get it */
    bool is_in_use[PADS_MAX + 1];  /* someone plays with it, so it is never taken for a copy */
} PadClaims;

void Gamepads_Reset(void);
void Gamepads_Read(const PadPoll *poll, const PadClaims *claims);
/* 0 for an id that no pad has. */
int32_t Gamepads_NumberOf(uint32_t id);

#endif
