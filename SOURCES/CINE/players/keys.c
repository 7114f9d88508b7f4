#include "CINE/players/keys.h"

#include "CINE/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The game has a use for most letters. These lie furthest from the ones that save, load and pause. */
const PlayerAction PLAYER_ACTION_LIST[PLAYER_ACTIONS] = {
    {"up", PLAYER_UP, 23},               /* T */
    {"down", PLAYER_DOWN, 10},           /* G */
    {"left", PLAYER_LEFT, 21},           /* R */
    {"right", PLAYER_RIGHT, 28},         /* Y */
    {"run", PLAYER_RUN, 5},              /* B */
    {"regroup", PLAYER_REGROUP, 25},     /* V */
    {"search", PLAYER_SEARCH, 24},       /* U */
    {"throw", PLAYER_THROW, 12},         /* I */
    {"behaviour", PLAYER_BEHAVIOUR, 37}, /* 8 */
    {"weapon", PLAYER_WEAPON, 38},       /* 9 */
    {"dodge", PLAYER_DODGE, 16},         /* M */
    {"normal", PLAYER_NORMAL, 0},
    {"sporty", PLAYER_SPORTY, 0},
    {"aggressive", PLAYER_AGGRESSIVE, 0},
    {"discreet", PLAYER_DISCREET, 0},
};

const char PLAYER_ACTION_CHOICES[] =
    "up, down, left, right, run, regroup, search, throw, behaviour, weapon, dodge, "
    "normal, sporty, aggressive or discreet";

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

uint32_t PlayerAction_AllButtons(void) {
    uint32_t all = 0;
    for (int32_t action = 0; action < PLAYER_ACTIONS; action++)
        all |= PLAYER_ACTION_LIST[action].button;
    return all;
}

static bool scan_mask(const char **text, uint32_t *buttons) {
    char *end;
    const long long mask = strtoll(*text, &end, 0);
    if (end == *text || mask != (mask & PlayerAction_AllButtons()))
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
    for (int32_t action = 0; action < PLAYER_ACTIONS && used < PLAYER_TEXT_SIZE; action++)
        if (buttons & PLAYER_ACTION_LIST[action].button)
            used += snprintf(text + used, (size_t)(PLAYER_TEXT_SIZE - used), "%s%s", used ? "+" : "",
                             PLAYER_ACTION_LIST[action].name);
    if (used >= PLAYER_TEXT_SIZE)
        (void)snprintf(text, PLAYER_TEXT_SIZE, "0x%lx", (unsigned long)buttons);
}

void PlayerKeys_Reset(void) {
    memset(s_keys, 0, sizeof s_keys);
}

static int32_t claimed_key(int32_t player, int32_t action) {
    const bool is_usual = !s_keys[player][action] && action < PLAYER_BASIC_ACTIONS;
    return is_usual ? PLAYER_ACTION_LIST[action].usual_key : s_keys[player][action];
}

bool PlayerKeys_Claims(int32_t player, int32_t key) {
    for (int32_t action = 0; key && action < PLAYER_ACTIONS; action++)
        if (claimed_key(player, action) == key)
            return true;
    return false;
}

int32_t PlayerKeys_Get(int32_t player, int32_t action) {
    const int32_t claimed = claimed_key(player, action), usual = PLAYER_ACTION_LIST[action].usual_key;
    return claimed || PlayerKeys_Claims(player, usual) ? claimed : usual;
}

void PlayerKeys_Set(int32_t player, int32_t action, int32_t key) {
    s_keys[player][action] = key;
}

int32_t PlayerKeys_Find(int32_t player, int32_t key) {
    for (int32_t action = 0; key && action < PLAYER_ACTIONS; action++)
        if (PlayerKeys_Get(player, action) == key)
            return action;
    return -1;
}

bool PlayerKeys_Overlap(int32_t player, int32_t other) {
    for (int32_t action = 0; action < PLAYER_ACTIONS; action++)
        if (PlayerKeys_Claims(other, claimed_key(player, action)))
            return true;
    return false;
}

bool PlayerKeys_Parse(int32_t player, const char *text) {
    int32_t parsed[PLAYER_ACTIONS] = {0};
    const bool usual = Scan_Word(&text, "usual");
    for (int32_t action = 0; !usual && action < PLAYER_ACTIONS; action++) {
        const bool is_basic = action < PLAYER_BASIC_ACTIONS;
        if (!is_basic && Scan_AtEnd(text))
            break;
        if (!Scan_Decimal(&text, 0, &parsed[action]) || parsed[action] < (is_basic ? 1 : 0) ||
            parsed[action] > PLAYER_LAST_KEY)
            return false;
        for (int32_t earlier = 0; parsed[action] && earlier < action; earlier++)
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
    int32_t count = 0;
    for (int32_t action = 0; action < PLAYER_ACTIONS; action++)
        if (s_keys[player][action] && s_keys[player][action] != PLAYER_ACTION_LIST[action].usual_key)
            count = action < PLAYER_BASIC_ACTIONS ? PLAYER_BASIC_ACTIONS : action + 1;
    (void)snprintf(text, PLAYER_TEXT_SIZE, "usual");
    for (int32_t action = 0; action < count; action++)
        used += snprintf(text + used, (size_t)(PLAYER_TEXT_SIZE - used), "%s%d", used ? " " : "",
                         (int)claimed_key(player, action));
}
