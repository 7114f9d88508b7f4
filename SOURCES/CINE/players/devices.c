#include "CINE/players/devices.h"

#include "CINE/players/keys.h"
#include "CINE/players/pad_layout.h"
#include "CINE/players/party.h"
#include "CINE/scan.h"

#include <stdio.h>
#include <string.h>

static struct {
    int32_t chosen[PLAYERS_MAX + 1], held[PLAYERS_MAX + 1];
    uint32_t key_buttons[PLAYERS_MAX + 1];
    HerosHands hero;
} s_devices;

void PlayerDevices_Reset(void) {
    memset(&s_devices, 0, sizeof s_devices);
}

int32_t PlayerDevices_Held(int32_t player) {
    return s_devices.held[player];
}

int32_t PlayerDevices_Chosen(int32_t player) {
    return s_devices.chosen[player];
}

int32_t PlayerDevices_Holder(int32_t pad) {
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        if (s_devices.held[player] == pad)
            return player;
    return 0;
}

void PlayerDevices_Hand(int32_t player, int32_t device) {
    const int32_t heros = s_devices.held[1];
    if (device > 0 && heros == device)
        s_devices.held[1] = DEVICE_AUTO;
    s_devices.held[player] = device;
    if (s_devices.held[1] != heros)
        s_devices.hero.plays_with_pad = false;
}

uint32_t PlayerDevices_Buttons(int32_t player) {
    const int32_t device = s_devices.held[player];
    if (device > 0)
        return Gamepads_Get(device)->state.buttons;
    return device == DEVICE_KEYS ? s_devices.key_buttons[player] : 0;
}

PlayerLook PlayerDevices_Look(int32_t player) {
    if (s_devices.held[player] <= 0 || Recording_Mode() == MODE_REPLAYING)
        return (PlayerLook){0};
    const PadState *pad = &Gamepads_Get(s_devices.held[player])->state;
    return (PlayerLook){pad->orbit, pad->tilt, (PadLayout_Apply(player, pad->buttons) & PAD_RECENTRE) != 0};
}

/* ---- The hero's pad ---- */

HerosHands PlayerDevices_HerosHands(void) {
    return s_devices.hero;
}

void PlayerDevices_WatchKeyboard(bool hero_walks) {
    s_devices.hero.has_typed = true;
    if (hero_walks)
        s_devices.hero = (HerosHands){.has_typed = true, .walks_by_keys = true};
}

void PlayerDevices_WatchHerosPad(void) {
    if (PlayerDevices_Buttons(1))
        s_devices.hero = (HerosHands){.has_typed = s_devices.hero.has_typed, .plays_with_pad = true};
}

static bool is_only_pad(int32_t pad) {
    for (int32_t other = 1; other <= PADS_MAX; other++)
        if (other != pad && Gamepads_IsPlugged(other) && !Gamepads_Get(other)->twin_of)
            return false;
    return true;
}

/* The game gives the hero the first pad unasked. A key in a menu does not show that he can do without it,
 * unless there is no other for a second player. */
static bool can_hero_spare(int32_t pad) {
    const HerosHands *hero = &s_devices.hero;
    return s_devices.chosen[1] == DEVICE_AUTO && !hero->plays_with_pad &&
           (hero->walks_by_keys || (hero->has_typed && is_only_pad(pad)));
}

bool PlayerDevices_IsUnused(int32_t pad) {
    const int32_t holder = PlayerDevices_Holder(pad);
    return Gamepads_IsPlugged(pad) && !Gamepads_Get(pad)->twin_of &&
           (holder == 0 || (holder == 1 && can_hero_spare(pad)));
}

/* ---- Keys ---- */

static bool is_on_keys(int32_t player) {
    return player > 1 && s_devices.held[player] == DEVICE_KEYS;
}

int32_t PlayerDevices_Key(int32_t player, int32_t action) {
    const int32_t key = PlayerKeys_Get(player, action);
    for (int32_t other = 2; !PlayerKeys_Claims(player, key) && other <= PLAYERS_MAX; other++)
        if (other != player && is_on_keys(other) && (other < player || PlayerKeys_Claims(other, key)))
            return 0;
    return key;
}

bool PlayerDevices_AreKeysShared(void) {
    return is_on_keys(2) || is_on_keys(3) || is_on_keys(4);
}

bool PlayerDevices_IsOthersKey(int32_t key) {
    for (int32_t player = 2; key && player <= PLAYERS_MAX; player++)
        for (int32_t action = 0; is_on_keys(player) && action < PLAYER_ACTIONS; action++)
            if (PlayerDevices_Key(player, action) == key)
                return !Hosts_Players()->is_game_key(key);
    return false;
}

void PlayerDevices_PollKeys(bool typing) {
    const PlayerHost *host = Hosts_Players();
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        s_devices.key_buttons[player] = 0;
        for (int32_t action = 0; !typing && is_on_keys(player) && action < PLAYER_ACTIONS; action++) {
            const int32_t key = PlayerDevices_Key(player, action);
            /* The game's own menu knows nothing of these keys, and may since have given one to the hero. */
            if (key && !host->is_game_key(key) && host->take_key(key))
                s_devices.key_buttons[player] |= PLAYER_ACTION_LIST[action].button;
        }
    }
}

/* ---- Choosing ---- */

int32_t PlayerDevices_Rival(int32_t player, int32_t device) {
    for (int32_t other = 1; device != DEVICE_AUTO && other <= PLAYERS_MAX; other++) {
        if (other == player || s_devices.held[other] != device)
            continue;
        if (device == DEVICE_KEYS ? player > 1 && other > 1 && PlayerKeys_Overlap(player, other)
                                  : other > 1 || s_devices.chosen[1] == device)
            return other;
    }
    return 0;
}

void PlayerDevices_Choose(int32_t player, int32_t device) {
    for (int32_t other = 1; device > 0 && other <= PLAYERS_MAX; other++)
        if (s_devices.chosen[other] == device)
            s_devices.chosen[other] = DEVICE_AUTO;
    s_devices.chosen[player] = device;
    if (Party_Has(player) && device != DEVICE_AUTO)
        PlayerDevices_Hand(player, device);
}

static bool is_chosen(int32_t pad) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (s_devices.chosen[player] == pad)
            return true;
    return false;
}

int32_t PlayerDevices_Suitable(int32_t player) {
    const int32_t chosen = s_devices.chosen[player];
    if (chosen != DEVICE_AUTO && !PlayerDevices_Rival(player, chosen))
        return chosen;
    for (int32_t pad = 1; pad <= PADS_MAX; pad++)
        if (PlayerDevices_IsUnused(pad) && !is_chosen(pad))
            return pad;
    return PlayerDevices_Rival(player, DEVICE_KEYS) ? DEVICE_AUTO : DEVICE_KEYS;
}

bool PlayerDevices_Parse(const char *text, int32_t *device) {
    if (Scan_Is(text, "auto") || Scan_Is(text, "keys")) {
        *device = Scan_Is(text, "keys") ? DEVICE_KEYS : DEVICE_AUTO;
        return true;
    }
    return Scan_Word(&text, "pad") && Scan_IntegerIn(text, 1, PADS_MAX, device);
}

void PlayerDevices_Format(int32_t device, char text[DEVICE_TEXT_SIZE]) {
    if (device > 0)
        (void)snprintf(text, DEVICE_TEXT_SIZE, "pad %d", (int)device);
    else
        (void)snprintf(text, DEVICE_TEXT_SIZE, "%s", device == DEVICE_KEYS ? "keys" : "auto");
}
