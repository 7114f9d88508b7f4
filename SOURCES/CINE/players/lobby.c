#include "CINE/players/lobby.h"

#include "CINE/fixed.h"
#include "CINE/players/coop_mode.h"
#include "CINE/players/devices.h"
#include "CINE/players/keys.h"
#include "CINE/players/pad_layout.h"
#include "CINE/players/party.h"

#include <string.h>

enum {
    /* A fast display polls several times between ticks; many more polls than that mean a menu or a
     * dialogue. */
    POLLS_BETWEEN_TICKS = 32,
    INVITATION_MS = 4000,
    WALKERS_BUTTONS = PLAYER_UP | PLAYER_DOWN | PLAYER_LEFT | PLAYER_RIGHT | PLAYER_RUN | PLAYER_REGROUP
};

typedef struct {
    bool starts;     /* at the next tick */
    bool owes_start; /* it was pressed while the pad was taken for a copy */
    bool was_touched;
    uint32_t touched_at;
} UnusedPad;

typedef struct {
    bool awaits_pad;
    bool is_withheld; /* the press that gave them their pad is still down, and means nothing more */
    uint32_t stale;   /* the buttons that went down while the game stood still */
    uint32_t greetings;
    uint32_t back_since; /* by Clock_Now */
} Member;

static struct {
    UnusedPad pads[PADS_MAX + 1];
    Member members[PLAYERS_MAX + 1];
    int32_t polls_to_tick; /* counts down from each tick */
    int32_t wants_menu;
    uint32_t now_ms;
} s_lobby;

void Lobby_Reset(void) {
    memset(&s_lobby, 0, sizeof s_lobby);
    Gamepads_Reset();
    PadLayout_Reset();
    PlayerDevices_Reset();
}

void Lobby_NoteHalt(void) {
    s_lobby.polls_to_tick = 0;
}

static bool is_in_play(void) {
    return s_lobby.polls_to_tick > 0 && Recording_Mode() != MODE_REPLAYING;
}

/* ---- Coming and going ---- */

static void hand(int32_t player, int32_t device) {
    Member *member = &s_lobby.members[player];
    PlayerDevices_Hand(player, device);
    *member = (Member){.is_withheld = (PlayerDevices_Buttons(player) & ~(uint32_t)PAD_DIRECTIONS) != 0,
                       .greetings = member->greetings,
                       .back_since = Clock_Now()};
}

void Lobby_Admit(int32_t player, int32_t device) {
    const int32_t given = device == DEVICE_AUTO ? PlayerDevices_Suitable(player) : device;
    hand(player, given == DEVICE_TO_COME ? DEVICE_AUTO : given);
    s_lobby.members[player].awaits_pad = given == DEVICE_TO_COME;
}

void Lobby_Dismiss(int32_t player) {
    hand(player, DEVICE_AUTO);
}

void Lobby_Greet(int32_t player, int32_t pad) {
    hand(player, pad);
    if (player == 1)
        PlayerDevices_WatchHerosPad();
    s_lobby.members[player].greetings++;
    Message_Log("player %d goes on with pad %d", (int)player, (int)pad);
}

/* The hero's keys are never stored as his choice, since a pad could then not even work the game's menu. */
static void choose(int32_t player, int32_t device) {
    const bool is_heros_keys = player == 1 && device <= DEVICE_AUTO;
    PlayerDevices_Choose(player, is_heros_keys || device == DEVICE_TO_COME ? DEVICE_AUTO : device);
    if (is_heros_keys) {
        hand(1, DEVICE_AUTO);
        PlayerDevices_WatchKeyboard(true);
    } else {
        Lobby_Admit(player, device);
    }
}

void Lobby_Exchange(int32_t player, int32_t device) {
    const int32_t other = device > 0 ? PlayerDevices_Holder(device) : 0, old = PlayerDevices_Held(player);
    choose(player, device);
    if (other && other != player)
        choose(other,
               old > 0 ? old : (PlayerDevices_Rival(other, DEVICE_KEYS) ? DEVICE_TO_COME : DEVICE_KEYS));
}

uint32_t Lobby_Greetings(int32_t player) {
    return s_lobby.members[player].greetings;
}

int32_t Lobby_LeaveProgress(int32_t player) {
    if (player == 1 || PlayerDevices_Held(player) <= 0 || !(PlayerDevices_Buttons(player) & PAD_BACK))
        return 0;
    const int64_t held_ms = Clock_Now() - s_lobby.members[player].back_since;
    return Fixed_Clamp(held_ms * 100 / LOBBY_LEAVE_MS, 0, 100);
}

static bool hero_lacks_pad(void) {
    return PlayerDevices_Held(1) == DEVICE_AUTO && Party_Count() > 1 &&
           !PlayerDevices_HerosHands().walks_by_keys;
}

int32_t Lobby_PlayerFor(int32_t pad) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (Party_Has(player) ? PlayerDevices_Held(player) == DEVICE_AUTO
                              : PlayerDevices_Chosen(player) == pad)
            return player;
    return hero_lacks_pad() ? 1 : Party_NextFree();
}

int32_t Lobby_TakeStart(void) {
    s_lobby.polls_to_tick = POLLS_BETWEEN_TICKS;
    for (int32_t pad = 1; pad <= PADS_MAX; pad++) {
        const bool starts = s_lobby.pads[pad].starts && PlayerDevices_IsUnused(pad);
        s_lobby.pads[pad].starts = false;
        if (starts)
            return pad;
    }
    return 0;
}

bool Lobby_IsInviting(void) {
    for (int32_t pad = 1; pad <= PADS_MAX; pad++)
        if (s_lobby.pads[pad].was_touched && s_lobby.now_ms - s_lobby.pads[pad].touched_at < INVITATION_MS &&
            PlayerDevices_IsUnused(pad) && Lobby_PlayerFor(pad))
            return true;
    return false;
}

/* ---- Unplugged pads ---- */

bool Lobby_AwaitsPad(int32_t player) {
    const int32_t held = PlayerDevices_Held(player);
    if (held == DEVICE_AUTO)
        return s_lobby.members[player].awaits_pad;
    return held > 0 && Gamepads_Get(held)->was_seen && !Gamepads_IsPlugged(held) && Party_Count() > 1;
}

static int32_t missing_from(int32_t first) {
    for (int32_t player = first; player <= PLAYERS_MAX; player++)
        if (Lobby_AwaitsPad(player))
            return player;
    return 0;
}

int32_t Lobby_Missing(void) {
    return missing_from(1);
}

/* ---- A reading of the pads ---- */

static bool is_heros_idle_pad(int32_t pad) {
    return PlayerDevices_Held(1) == pad && PlayerDevices_Chosen(1) == DEVICE_AUTO &&
           !PlayerDevices_HerosHands().plays_with_pad;
}

static void read_pads(const PadPoll *poll) {
    PadClaims claims;
    for (int32_t pad = 0; pad <= PADS_MAX; pad++) {
        const bool is_held = PlayerDevices_Holder(pad) != 0;
        claims.is_awaited[pad] = is_held && Party_Count() > 1;
        claims.is_in_use[pad] = is_held && !is_heros_idle_pad(pad);
    }
    Gamepads_Read(poll, &claims);
    const int32_t heros = PlayerDevices_Held(1);
    if (heros > 0 && is_heros_idle_pad(heros) &&
        (Gamepads_Get(heros)->twin_of ||
         (!Gamepads_IsPlugged(heros) && PlayerDevices_HerosHands().walks_by_keys)))
        PlayerDevices_Hand(1, DEVICE_AUTO);
}

static void answer_unused(int32_t number) {
    const Gamepad *pad = Gamepads_Get(number);
    UnusedPad *unused = &s_lobby.pads[number];
    const int32_t missing = Lobby_Missing();
    const bool starts = (pad->pressed & PAD_START) || (unused->owes_start && pad->state.buttons);
    if (missing &&
        ((pad->pressed & ~(uint32_t)PAD_DIRECTIONS) || (pad->is_new && !missing_from(missing + 1)))) {
        Lobby_Greet(missing, number);
    } else if (starts && is_in_play()) {
        *unused = (UnusedPad){.starts = true};
        if (PlayerDevices_Held(1) == number) /* so that the game opens no menu */
            PlayerDevices_Hand(1, DEVICE_AUTO);
    } else if (pad->pressed && !is_in_play() && Party_Count() == 1 && !PlayerDevices_HerosHands().has_typed &&
               is_heros_idle_pad(PlayerDevices_Held(1))) { /* whoever works the game's menus is the hero */
        PlayerDevices_Hand(1, number);
    } else if (pad->pressed) {
        *unused = (UnusedPad){.starts = unused->starts, .was_touched = true, .touched_at = s_lobby.now_ms};
    }
}

static void answer_pad(int32_t number) {
    const Gamepad *pad = Gamepads_Get(number);
    const int32_t holder = PlayerDevices_Holder(number);
    const bool starts = (pad->pressed & PAD_START) && is_in_play();
    if (pad->twin_of) {
        s_lobby.pads[number].owes_start = s_lobby.pads[number].owes_start || starts;
        return;
    }
    if (!pad->state.id || (holder && !is_heros_idle_pad(number)))
        s_lobby.pads[number] = (UnusedPad){0};
    if (((pad->pressed & PAD_CHORD) && is_in_play()) || (starts && holder > 1))
        s_lobby.wants_menu = holder ? holder : 1;
    if (PlayerDevices_IsUnused(number))
        answer_unused(number);
    else if (starts && is_heros_idle_pad(number) && PlayerDevices_HerosHands().has_typed)
        Lobby_Greet(1, number); /* he too means to join, and not to open the game's menu */
}

/* Alone, the hero has the pad chosen for him or, without it, what the unpatched game would give him. */
static int32_t lone_heros_pad(uint32_t hero_id) {
    const int32_t wished[] = {PlayerDevices_Chosen(1), PlayerDevices_Held(1), Gamepads_NumberOf(hero_id)};
    for (int32_t i = 0; i < 3 + PADS_MAX; i++) {
        const int32_t pad = i < 3 ? wished[i] : i - 2;
        if (pad > 0 && Gamepads_IsPlugged(pad) && !Gamepads_Get(pad)->twin_of && !s_lobby.pads[pad].starts)
            return pad;
    }
    return DEVICE_AUTO;
}

static void watch_member(int32_t player) {
    Member *member = &s_lobby.members[player];
    const uint32_t buttons = PlayerDevices_Buttons(player) & ~(uint32_t)PAD_DIRECTIONS;
    member->is_withheld = member->is_withheld && buttons;
    member->stale = is_in_play() && !member->is_withheld ? member->stale & buttons : buttons;
    if (!(buttons & ~member->stale & PAD_BACK))
        member->back_since = Clock_Now();
}

uint32_t Lobby_PollPads(const PadPoll *poll) {
    s_lobby.now_ms = poll->now_ms;
    read_pads(poll);
    if (poll->keyboard != KEYBOARD_IDLE)
        PlayerDevices_WatchKeyboard(poll->keyboard == KEYBOARD_WALKS && is_in_play());
    for (int32_t pad = 1; pad <= PADS_MAX; pad++)
        answer_pad(pad);
    if (PlayerDevices_Chosen(1) != DEVICE_KEYS && Party_Count() == 1 &&
        lone_heros_pad(poll->hero_id) != PlayerDevices_Held(1))
        hand(1, lone_heros_pad(poll->hero_id));
    if (poll->keyboard != KEYBOARD_WALKS && !s_lobby.members[1].is_withheld)
        PlayerDevices_WatchHerosPad();
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        watch_member(player);
    if (s_lobby.polls_to_tick > 0)
        s_lobby.polls_to_tick--;
    const int32_t heros = PlayerDevices_Held(1);
    return heros > 0 && !s_lobby.members[1].is_withheld ? Gamepads_Get(heros)->state.id : 0;
}

/* ---- Buttons ---- */

/* Those who only walk have little use for `search`, so its button runs too. */
uint32_t Lobby_Actions(int32_t player) {
    const uint32_t down = PlayerDevices_Buttons(player) & ~s_lobby.members[player].stale;
    const uint32_t buttons = PlayerDevices_Held(player) > 0 ? PadLayout_Apply(player, down) : down;
    if (Coop_IsOn())
        return buttons & PlayerAction_AllButtons();
    return (buttons & WALKERS_BUTTONS) | (buttons & PLAYER_SEARCH ? PLAYER_RUN : 0);
}

int32_t Lobby_TakeMenuWish(void) {
    const int32_t player = s_lobby.wants_menu;
    s_lobby.wants_menu = 0;
    return player;
}

uint32_t Lobby_Buttons(int32_t player) {
    return s_lobby.members[player].is_withheld ? 0 : PlayerDevices_Buttons(player);
}

PadState Lobby_PadsForMenu(void) {
    PadState all = {0};
    for (int32_t number = 1; number <= PADS_MAX; number++) {
        const Gamepad *pad = Gamepads_Get(number);
        const int32_t holder = PlayerDevices_Holder(number);
        if (holder == 1 || pad->twin_of)
            continue;
        all.buttons |= holder ? Lobby_Buttons(holder) : pad->state.buttons & ~(uint32_t)PAD_START;
        all.orbit = all.orbit ? all.orbit : pad->state.orbit;
        all.tilt = all.tilt ? all.tilt : pad->state.tilt;
    }
    return all;
}
