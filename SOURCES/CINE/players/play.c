#include "CINE/players/play.h"

#include "CINE/players/bodies.h"
#include "CINE/players/devices.h"
#include "CINE/players/keys.h"
#include "CINE/players/lobby.h"
#include "CINE/players/party.h"

#include <string.h>

typedef struct {
    uint32_t live;           /* the device's buttons, as last recorded */
    uint32_t held, scripted; /* what the player presses */
    int32_t ticks;           /* left of `scripted` */
    uint32_t pressed;        /* in the last tick */
    bool waits;              /* for a replay to end */
    int32_t waits_with;      /* that device */
} Player;

static Player s_players[PLAYERS_MAX + 1];

void Players_Reset(void) {
    memset(s_players, 0, sizeof s_players);
    Party_Reset();
    Bodies_Reset();
    Lobby_Reset();
    PlayerKeys_Reset();
}

/* ---- Joining and leaving ---- */

static void say_joined(int32_t player) {
    char device[DEVICE_TEXT_SIZE];
    PlayerDevices_Format(PlayerDevices_Held(player), device);
    if (Recording_Mode() == MODE_REPLAYING)
        Message_Log("player %d joins", (int)player);
    else if (PlayerDevices_Held(player) == DEVICE_AUTO)
        Message_Log("player %d joins with no device: press Start on an unused gamepad", (int)player);
    else
        Message_Log("player %d joins with %s", (int)player, device);
}

static void enrol(int32_t player, int32_t device) {
    Party_Set(player, true);
    if (Recording_Mode() != MODE_REPLAYING)
        Lobby_Admit(player, device);
}

bool Players_Join(int32_t player, int32_t device) {
    if (Hosts_Players()->room_for_players() < Party_Count()) {
        Message_Log("player %d cannot join: this cube's actor table is full", (int)player);
        return false;
    }
    enrol(player, device);
    say_joined(player);
    return true;
}

void Players_Leave(int32_t player) {
    Player *self = &s_players[player];
    *self = (Player){.waits = self->waits, .waits_with = self->waits_with};
    Lobby_Dismiss(player);
    Party_Set(player, false);
    Bodies_Remove(player);
}

void Players_Script(int32_t player, uint32_t buttons, int32_t ticks) {
    s_players[player].scripted = buttons;
    s_players[player].ticks = ticks;
}

void Players_Hold(int32_t player, uint32_t buttons) {
    s_players[player].held = buttons;
}

/* ---- Recordings ---- */

/* With no ticks, the buttons are held until the next such line. */
static void record_buttons(int32_t player, uint32_t buttons, int32_t ticks) {
    char names[PLAYER_TEXT_SIZE];
    PlayerAction_FormatButtons(buttons, names);
    if (ticks)
        Recording_Write("player input %d %s %d", (int)player, names, (int)ticks);
    else
        Recording_Write("player hold %d %s", (int)player, names);
}

static void record_join(int32_t player) {
    Recording_Write("player add %d", (int)player);
}

/* A replay meets these players as newcomers beside the hero, so the recording must too. */
static void record_party(void) {
    Players_Regroup();
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        Player *self = &s_players[player];
        if (!Party_Has(player))
            continue;
        self->pressed = 0;
        record_join(player);
        if (self->held)
            record_buttons(player, self->held, 0);
        if (self->ticks)
            record_buttons(player, self->scripted, self->ticks);
    }
}

/* Those who were in before a replay wait for its end, and then come back with their devices. */
static void swap_party(bool replays) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        Player *self = &s_players[player];
        if (replays) {
            self->waits = Party_Has(player);
            self->waits_with = PlayerDevices_Held(player);
        }
        if (Party_Has(player))
            Players_Leave(player);
    }
    for (int32_t player = 2; !replays && player <= PLAYERS_MAX; player++)
        if (s_players[player].waits)
            enrol(player, s_players[player].waits_with);
}

void Players_ModeChanged(RecordingMode before) {
    if (before == MODE_REPLAYING || Recording_Mode() == MODE_REPLAYING)
        swap_party(Recording_Mode() == MODE_REPLAYING);
    if (Recording_Mode() == MODE_RECORDING)
        record_party();
}

/* ---- A tick ---- */

static void answer_start(int32_t pad) {
    const int32_t player = Lobby_PlayerFor(pad);
    if (!player)
        Message_Log("pad %d cannot join: there are %d players already", (int)pad, PLAYERS_MAX);
    else if (Party_Has(player))
        Lobby_Greet(player, pad);
    else if (Players_Join(player, pad))
        record_join(player);
}

static void read_devices(void) {
    for (int32_t pad; (pad = Lobby_TakeStart()) != 0;)
        answer_start(pad);
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        Player *self = &s_players[player];
        const uint32_t live = Lobby_Actions(player);
        if (Lobby_LeaveProgress(player) == 100) {
            Players_Leave(player);
            Message_Log("player %d leaves", (int)player);
            Recording_Write("player remove %d", (int)player);
        } else if (live != self->live) {
            record_buttons(player, self->held = self->live = live, 0);
        }
    }
}

void Players_Step(void) {
    uint32_t down[PLAYERS_MAX + 1] = {0}, fresh[PLAYERS_MAX + 1] = {0};
    if (Recording_Mode() != MODE_REPLAYING)
        read_devices();
    if (Party_Count() == 1)
        return;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        Player *self = &s_players[player];
        down[player] = self->held | (self->ticks ? self->scripted : 0);
        fresh[player] = down[player] & ~self->pressed;
        self->pressed = down[player];
        if (self->ticks > 0)
            self->ticks--;
    }
    Bodies_Step(down, fresh);
}
