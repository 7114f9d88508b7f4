#include "CINE/players/devices.h"

#include "CINE/players/keys.h"
#include "CINE/players/party.h"
#include "CINE/scan.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* A fast display polls several times between ticks; many more polls than that mean a menu or a dialogue. */
enum {
    POLLS_BETWEEN_TICKS = 32
};

typedef struct {
    PadState state; /* id is 0 while unplugged; identity stays */
    bool seen;      /* so identity means something */
    bool touched;
    bool start_pending;
} Pad;

static struct {
    Pad pads[PADS_MAX + 1];
    int32_t chosen[PLAYERS_MAX + 1], held[PLAYERS_MAX + 1];
    uint32_t key_buttons[PLAYERS_MAX + 1];
    int32_t polls_to_tick; /* counts down from each tick */
    bool keyboard_used;
} s_devices;

void PlayerDevices_Reset(void) {
    memset(&s_devices, 0, sizeof s_devices);
}

static int32_t holder_of(int32_t pad) {
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        if (s_devices.held[player] == pad)
            return player;
    return 0;
}

/* The game gives the hero the first pad unasked. One that lies idle while he plays on the keys is unused. */
static bool is_unused(int32_t pad) {
    const int32_t holder = holder_of(pad);
    return holder == 0 || (holder == 1 && s_devices.chosen[1] == DEVICE_AUTO && s_devices.keyboard_used &&
                           !s_devices.pads[pad].touched);
}

static void hand_over(int32_t player, int32_t device) {
    if (device > 0 && s_devices.held[1] == device)
        s_devices.held[1] = DEVICE_AUTO;
    s_devices.held[player] = device;
}

/* ---- Gamepads ---- */

static int32_t number_of(uint32_t id) {
    for (int32_t pad = 1; id && pad <= PADS_MAX; pad++)
        if (s_devices.pads[pad].state.id == id)
            return pad;
    return 0;
}

/* A pad gets its old number back, and never the number of one that a player is waiting for. */
static int32_t number_for_new(uint32_t identity) {
    int32_t first_free = 0;
    for (int32_t number = PADS_MAX; number >= 1; number--) {
        const Pad *pad = &s_devices.pads[number];
        if (!pad->state.id && !(pad->seen && Party_Count() > 1 && holder_of(number)))
            first_free = number;
    }
    for (int32_t number = 1; number <= PADS_MAX; number++) {
        const Pad *pad = &s_devices.pads[number];
        if (!pad->state.id && pad->seen && pad->state.identity == identity)
            return number;
    }
    return first_free;
}

static void drop_unplugged(const PadState *pads, int32_t count) {
    for (Pad *pad = s_devices.pads + 1; pad <= s_devices.pads + PADS_MAX; pad++) {
        bool plugged = false;
        for (int32_t i = 0; i < count; i++)
            plugged = plugged || pads[i].id == pad->state.id;
        if (!plugged)
            pad->state.id = pad->state.buttons = 0;
    }
}

static void read_pad(int32_t number, PadState state) {
    Pad *pad = &s_devices.pads[number];
    const bool starts = (state.buttons & ~pad->state.buttons & PAD_START) != 0;
    if (starts && is_unused(number) && s_devices.polls_to_tick > 0 && Recording_Mode() != MODE_REPLAYING) {
        pad->start_pending = true;
        hand_over(1,
                  s_devices.held[1] == number ? DEVICE_AUTO : s_devices.held[1]); /* so that no menu opens */
    }
    pad->state = state;
    pad->seen = true;
    pad->touched = pad->touched || state.buttons != 0;
}

/* Alone and with no choice made, the hero has what the unpatched game would give him. */
static int32_t lone_heros_pad(uint32_t hero_id) {
    int32_t found = number_of(hero_id);
    for (int32_t pad = 1; !found && pad <= PADS_MAX; pad++)
        if (s_devices.pads[pad].state.id)
            found = pad;
    return s_devices.pads[found].start_pending ? DEVICE_AUTO : found;
}

uint32_t PlayerDevices_PollPads(const PadState *pads, int32_t count, uint32_t hero_id, bool keyboard_used) {
    s_devices.keyboard_used = s_devices.keyboard_used || keyboard_used;
    drop_unplugged(pads, count);
    for (int32_t i = 0; i < count; i++) {
        const int32_t known = number_of(pads[i].id),
                      number = known ? known : number_for_new(pads[i].identity);
        if (number)
            read_pad(number, pads[i]);
    }
    if (s_devices.polls_to_tick > 0)
        s_devices.polls_to_tick--;
    if (s_devices.chosen[1] == DEVICE_AUTO && Party_Count() == 1)
        s_devices.held[1] = lone_heros_pad(hero_id);
    return s_devices.held[1] > 0 ? s_devices.pads[s_devices.held[1]].state.id : 0;
}

int32_t PlayerDevices_TakeStart(void) {
    s_devices.polls_to_tick = POLLS_BETWEEN_TICKS;
    for (int32_t pad = 1; pad <= PADS_MAX; pad++) {
        if (s_devices.pads[pad].start_pending) {
            s_devices.pads[pad].start_pending = false;
            return pad;
        }
    }
    return 0;
}

bool PlayerDevices_IsPlugged(int32_t pad) {
    return s_devices.pads[pad].state.id != 0;
}

/* An axis counts only within about 65 degrees of it, so that a stick pushed nearly forward walks straight. */
uint32_t PlayerDevices_Stick(int32_t x, int32_t y, int32_t dead_zone) {
    uint32_t buttons = 0;
    if (abs(y) > dead_zone && 2 * abs(y) > abs(x))
        buttons |= y < 0 ? PLAYER_UP : PLAYER_DOWN;
    if (abs(x) > dead_zone && 2 * abs(x) > abs(y))
        buttons |= x < 0 ? PLAYER_LEFT : PLAYER_RIGHT;
    return buttons;
}

/* ---- Keys ---- */

bool PlayerDevices_IsOthersKey(int32_t key) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        for (int32_t action = 0; s_devices.held[player] == DEVICE_KEYS && action < PLAYER_ACTIONS; action++)
            if (PlayerKeys_Get(player, action) == key)
                return !Hosts_Players()->is_game_key(key);
    return false;
}

void PlayerDevices_PollKeys(bool typing) {
    const PlayerHost *host = Hosts_Players();
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        s_devices.key_buttons[player] = 0;
        if (typing || s_devices.held[player] != DEVICE_KEYS)
            continue;
        for (int32_t action = 0; action < PLAYER_ACTIONS; action++) {
            const int32_t key = PlayerKeys_Get(player, action);
            /* The game's own menu knows nothing of these keys, and may since have given one to the hero. */
            if (!host->is_game_key(key) && host->take_key(key))
                s_devices.key_buttons[player] |= PLAYER_ACTION_LIST[action].button;
        }
    }
}

/* ---- Who holds what ---- */

uint32_t PlayerDevices_Buttons(int32_t player) {
    const int32_t device = s_devices.held[player];
    if (device > 0)
        return s_devices.pads[device].state.buttons & ~(uint32_t)(PAD_START | PAD_OTHER);
    return device == DEVICE_KEYS ? s_devices.key_buttons[player] : 0;
}

int32_t PlayerDevices_Held(int32_t player) {
    return s_devices.held[player];
}

int32_t PlayerDevices_Chosen(int32_t player) {
    return s_devices.chosen[player];
}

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
        hand_over(player, device);
}

static bool is_awaited(int32_t pad) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (s_devices.chosen[player] == pad)
            return true;
    return false;
}

static int32_t device_for(int32_t player) {
    const int32_t chosen = s_devices.chosen[player];
    if (chosen != DEVICE_AUTO && !PlayerDevices_Rival(player, chosen))
        return chosen;
    for (int32_t pad = 1; pad <= PADS_MAX; pad++)
        if (PlayerDevices_IsPlugged(pad) && is_unused(pad) && !is_awaited(pad))
            return pad;
    return PlayerDevices_Rival(player, DEVICE_KEYS) ? DEVICE_AUTO : DEVICE_KEYS;
}

void PlayerDevices_Join(int32_t player, int32_t pad) {
    hand_over(player, pad ? pad : device_for(player));
}

void PlayerDevices_Leave(int32_t player) {
    s_devices.held[player] = DEVICE_AUTO;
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
