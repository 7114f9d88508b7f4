/* The names of what a player can do, and each extra player's keys for it. */
#ifndef CINE_KEYS_H
#define CINE_KEYS_H
#include "CINE/core/core.h"

enum {
    PLAYER_ACTIONS = 15,
    PLAYER_DIRECTIONS = 4,    /* the first actions */
    PLAYER_BASIC_ACTIONS = 6, /* these and the next, which always have a key; the rest are for co-op */
    PLAYER_LAST_KEY = 255,
    PLAYER_TEXT_SIZE = 64 /* a recording's line has room for so much */
};

typedef struct {
    const char *name;
    uint32_t button;
    int32_t usual_key; /* or 0 */
} PlayerAction;

extern const PlayerAction PLAYER_ACTION_LIST[PLAYER_ACTIONS];
extern const char PLAYER_ACTION_CHOICES[];

uint32_t PlayerAction_AllButtons(void);
/* Returns an index into the list, or -1. */
int32_t PlayerAction_Scan(const char **text);
/* Names joined by + or commas, "none", or the bits as a number. Returns false for anything else. */
bool PlayerAction_ScanButtons(const char **text, uint32_t *buttons);
/* Writes the number where the names would not fit. */
void PlayerAction_FormatButtons(uint32_t buttons, char text[PLAYER_TEXT_SIZE]);

/* Every extra player starts with the same keys, so that whoever is first to need them has some. */
void PlayerKeys_Reset(void);
/* 0 for none: an action for co-op does without its usual key once the player has another use for that. */
int32_t PlayerKeys_Get(int32_t player, int32_t action);
void PlayerKeys_Set(int32_t player, int32_t action, int32_t key);
/* The action that has this key, or -1. */
int32_t PlayerKeys_Find(int32_t player, int32_t key);
/* Whether the player has this key for a basic action, or was given it for another. */
bool PlayerKeys_Claims(int32_t player, int32_t key);
bool PlayerKeys_Overlap(int32_t player, int32_t other);

/* As stored: "usual", or different scancodes for the basic actions and then for any number of the rest, where
 * 0 is the usual key. Parsing returns false, changing nothing, for anything else. */
bool PlayerKeys_Parse(int32_t player, const char *text);
void PlayerKeys_Format(int32_t player, char text[PLAYER_TEXT_SIZE]);

#endif
