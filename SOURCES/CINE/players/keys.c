#include "CINE/players/keys.h"

#include "CINE/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* K over M, comma and full stop is the one inverted T that the game's own keys leave free. */
const PlayerAction PLAYER_ACTION_LIST[PLAYER_ACTIONS] = {
    {"up", PLAYER_UP, 14},           /* K */
    {"down", PLAYER_DOWN, 54},       /* , */
    {"left", PLAYER_LEFT, 16},       /* M */
    {"right", PLAYER_RIGHT, 55},     /* . */
    {"run", PLAYER_RUN, 5},          /* B */
    {"regroup", PLAYER_REGROUP, 10}, /* G */
};

const char PLAYER_ACTION_CHOICES[] = "up, down, left, right, run or regroup";

enum {
    RUN_ACTION = 4
};

static int32_t s_keys[PLAYERS_MAX + 1][PLAYER_ACTIONS]; /* 0 stands for the usual key */

int32_t PlayerAction_Scan(const char **text) {
    for (int32_t action = 0; action < PLAYER_ACTIONS; action++)
        if (Scan_Word(text, PLAYER_ACTION_LIST[action].name))
            return action;
    return Scan_Word(text, "action") ? RUN_ACTION : -1; /* the engine's name for that bit */
}

static bool scan_mask(const char **text, uint32_t *buttons) {
    char *end;
    const long long mask = strtoll(*text, &end, 0);
    uint32_t known = 0;
    for (int32_t action = 0; action < PLAYER_ACTIONS; action++)
        known |= PLAYER_ACTION_LIST[action].button;
    if (end == *text || mask != (mask & known))
        return false;
    *text = end;
    *buttons = (uint32_t)mask;
    return true;
}

bool PlayerAction_ScanButtons(const char **text, uint32_t *buttons) {
    *buttons = 0;
    if (Scan_Word(text, "none") || Scan_Word(text, "off") || scan_mask(text, buttons))
        return true;
    do {
        const int32_t action = PlayerAction_Scan(text);
        if (action < 0)
            return false;
        *buttons |= PLAYER_ACTION_LIST[action].button;
    } while (Scan_Symbol(text, '+') || Scan_Symbol(text, ','));
    return true;
}

void PlayerAction_FormatButtons(uint32_t buttons, char text[PLAYER_TEXT_SIZE]) {
    int used = 0;
    (void)snprintf(text, PLAYER_TEXT_SIZE, "none");
    for (const PlayerAction *action = PLAYER_ACTION_LIST; action < PLAYER_ACTION_LIST + PLAYER_ACTIONS;
         action++)
        if (buttons & action->button)
            used += snprintf(text + used, (size_t)(PLAYER_TEXT_SIZE - used), "%s%s", used ? "+" : "",
                             action->name);
}

void PlayerKeys_Reset(void) {
    memset(s_keys, 0, sizeof s_keys);
}

int32_t PlayerKeys_Get(int32_t player, int32_t action) {
    return s_keys[player][action] ? s_keys[player][action] : PLAYER_ACTION_LIST[action].usual_key;
}

void PlayerKeys_Set(int32_t player, int32_t action, int32_t key) {
    s_keys[player][action] = key;
}

int32_t PlayerKeys_Find(int32_t player, int32_t key) {
    for (int32_t action = 0; action < PLAYER_ACTIONS; action++)
        if (PlayerKeys_Get(player, action) == key)
            return action;
    return -1;
}

bool PlayerKeys_Overlap(int32_t player, int32_t other) {
    for (int32_t action = 0; action < PLAYER_ACTIONS; action++)
        if (PlayerKeys_Find(other, PlayerKeys_Get(player, action)) >= 0)
            return true;
    return false;
}

bool PlayerKeys_Parse(int32_t player, const char *text) {
    int32_t parsed[PLAYER_ACTIONS] = {0};
    const bool usual = Scan_Word(&text, "usual");
    for (int32_t action = 0; !usual && action < PLAYER_ACTIONS; action++) {
        if (!Scan_Decimal(&text, 0, &parsed[action]) || parsed[action] < 1 ||
            parsed[action] > PLAYER_LAST_KEY)
            return false;
        for (int32_t earlier = 0; earlier < action; earlier++)
            if (parsed[earlier] == parsed[action])
                return false;
    }
    if (!Scan_AtEnd(text))
        return false;
    memcpy(s_keys[player], parsed, sizeof parsed);
    return true;
}

void PlayerKeys_Format(int32_t player, char text[PLAYER_TEXT_SIZE]) {
    int used = 0;
    bool rebound = false;
    for (int32_t action = 0; action < PLAYER_ACTIONS; action++)
        rebound = rebound || PlayerKeys_Get(player, action) != PLAYER_ACTION_LIST[action].usual_key;
    (void)snprintf(text, PLAYER_TEXT_SIZE, "usual");
    for (int32_t action = 0; rebound && action < PLAYER_ACTIONS; action++)
        used += snprintf(text + used, (size_t)(PLAYER_TEXT_SIZE - used), "%s%d", used ? " " : "",
                         (int)PlayerKeys_Get(player, action));
}
