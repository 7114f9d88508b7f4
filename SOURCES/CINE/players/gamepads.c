#include "CINE/players/gamepads.h"

#include <stdlib.h>
#include <string.h>

enum {
    ECHO_MS = 80,  /* a copy repeats a press within this time */
    APART_MS = 200 /* and never lies idle for so long while the other is used */
};

static Gamepad s_pads[PADS_MAX + 1];

static struct {
    uint32_t last_pressed, pressed_at;
    uint32_t agreed_at; /* with the pad that it copies */
} s_history[PADS_MAX + 1];

void Gamepads_Reset(void) {
    memset(s_pads, 0, sizeof s_pads);
    memset(s_history, 0, sizeof s_history);
}

const Gamepad *Gamepads_Get(int32_t pad) {
    return &s_pads[pad];
}

bool Gamepads_IsPlugged(int32_t pad) {
    return s_pads[pad].state.id != 0;
}

/* An axis counts only within about 65 degrees of it, so that a stick pushed nearly forward walks straight. */
uint32_t Gamepads_Stick(int32_t x, int32_t y, int32_t dead_zone) {
    uint32_t buttons = 0;
    if (abs(y) > dead_zone && 2 * abs(y) > abs(x))
        buttons |= y < 0 ? PLAYER_UP : PLAYER_DOWN;
    if (abs(x) > dead_zone && 2 * abs(x) > abs(y))
        buttons |= x < 0 ? PLAYER_LEFT : PLAYER_RIGHT;
    return buttons;
}

/* ---- Numbers ---- */

int32_t Gamepads_NumberOf(uint32_t id) {
    for (int32_t pad = 1; id && pad <= PADS_MAX; pad++)
        if (s_pads[pad].state.id == id)
            return pad;
    return 0;
}

/* A pad gets its old number back, unless two players wait for one like it: only a press can tell whose it
 * is. */
static int32_t number_for_new(uint32_t identity, const PadClaims *claims) {
    int32_t first_free = 0, old = 0, awaited = 0, awaited_count = 0;
    for (int32_t number = PADS_MAX; number >= 1; number--) {
        const Gamepad *pad = &s_pads[number];
        const bool is_alike = pad->was_seen && pad->state.identity == identity;
        if (pad->state.id)
            continue;
        if (!pad->was_seen || !claims->is_awaited[number]) {
            first_free = number;
            old = is_alike ? number : old;
        } else if (is_alike) {
            awaited = number;
            awaited_count++;
        }
    }
    if (awaited_count == 1)
        return awaited;
    return old ? old : first_free;
}

static void drop_unplugged(const PadPoll *poll) {
    for (Gamepad *pad = s_pads + 1; pad <= s_pads + PADS_MAX; pad++) {
        bool is_plugged = false;
        for (int32_t i = 0; i < poll->count; i++)
            is_plugged = is_plugged || poll->pads[i].id == pad->state.id;
        if (!is_plugged)
            *pad = (Gamepad){.state.identity = pad->state.identity, .was_seen = pad->was_seen};
    }
}

static void take_state(int32_t number, PadState state, uint32_t now_ms) {
    Gamepad *pad = &s_pads[number];
    pad->is_new = !pad->state.id;
    pad->pressed = state.buttons & ~pad->state.buttons;
    pad->state = state;
    pad->was_seen = true;
    if (pad->pressed) {
        s_history[number].last_pressed = pad->pressed;
        s_history[number].pressed_at = now_ms;
    }
}

/* ---- One pad shown twice ---- */

static bool echoes(int32_t pad, int32_t other, uint32_t now_ms) {
    return other != pad && !s_pads[pad].twin_of && !s_pads[other].twin_of &&
           (s_pads[pad].pressed & s_history[other].last_pressed & s_pads[other].state.buttons) &&
           now_ms - s_history[other].pressed_at <= ECHO_MS;
}

static void find_twin(int32_t pad, const PadClaims *claims, uint32_t now_ms) {
    for (int32_t other = 1; other <= PADS_MAX; other++) {
        const int32_t copy = claims->is_in_use[pad] ? other : pad;
        if (echoes(pad, other, now_ms) && !claims->is_in_use[copy]) {
            s_pads[copy].twin_of = copy == pad ? other : pad;
            s_history[copy].agreed_at = now_ms;
        }
    }
}

/* Two people may press the same button together, but they do not keep it up. */
static void doubt_twin(int32_t number, const PadClaims *claims, uint32_t now_ms) {
    Gamepad *pad = &s_pads[number];
    const PadState *original = &s_pads[pad->twin_of].state;
    if (!pad->state.buttons == !original->buttons)
        s_history[number].agreed_at = now_ms;
    if (!original->id || claims->is_in_use[number] || now_ms - s_history[number].agreed_at > APART_MS)
        pad->twin_of = 0;
}

void Gamepads_Read(const PadPoll *poll, const PadClaims *claims) {
    drop_unplugged(poll);
    for (int32_t i = 0; i < poll->count; i++) {
        const int32_t known = Gamepads_NumberOf(poll->pads[i].id),
                      number = known ? known : number_for_new(poll->pads[i].identity, claims);
        if (number)
            take_state(number, poll->pads[i], poll->now_ms);
    }
    for (int32_t pad = PADS_MAX; pad >= 1; pad--) {
        doubt_twin(pad, claims, poll->now_ms);
        find_twin(pad, claims, poll->now_ms);
    }
}
