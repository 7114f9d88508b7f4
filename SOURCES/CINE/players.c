#include "CINE/players.h"

#include "CINE/director.h"
#include "CINE/fixed.h"
#include "CINE/player_devices.h"
#include "CINE/player_keys.h"
#include "CINE/split.h"

#include <stdio.h>
#include <string.h>

enum {
    NEAREST_SPOT = 800, /* from the hero */
    SPOT_RINGS = 3,
    RING_GAP = 500,
    SPOTS_IN_RING = 12,
    ELBOW_ROOM = 500,
    RECORD_LINE_SIZE = 96
};

typedef struct {
    int joined;
    int placed; /* has a body in the present scene */
    uint32_t arrivals;
    uint32_t live;           /* the device's buttons, as last recorded */
    uint32_t held, scripted; /* what the player presses */
    int32_t ticks;           /* left of `scripted` */
    uint32_t pressed;        /* in the last tick */
    int32_t waits_with;      /* during a replay: the device of a player who was in before it */
    int waits;
} Player;

static const PlayerHost *s_host;
static struct {
    Player player[PLAYERS_MAX + 1];
    int recording, replaying;
    int told_of_room;
} s_party;

void Players_Start(const PlayerHost *host) {
    s_host = host;
}

void Players_Reset(void) {
    memset(&s_party, 0, sizeof s_party);
    PlayerDevices_Reset();
    PlayerKeys_Reset();
}

const PlayerHost *Players_Host(void) {
    return s_host;
}

int Players_HasJoined(int32_t player) {
    return player == 1 || s_party.player[player].joined;
}

int32_t Players_Count(void) {
    int32_t count = 0;
    for (int32_t player = 1; player <= PLAYERS_MAX; player++)
        count += Players_HasJoined(player);
    return count;
}

int32_t Players_NextFree(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (!Players_HasJoined(player))
            return player;
    return 0;
}

int Players_IsShown(int32_t player) {
    return s_party.player[player].placed && !Split_InCutscene();
}

int Players_AnyShown(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (Players_IsShown(player))
            return 1;
    return 0;
}

int Players_Stance(int32_t player, Stance *stance) {
    if (player == 1)
        return s_host->actor_stance(0, stance);
    if (!Players_IsShown(player))
        return 0;
    *stance = s_host->player_stance(player);
    return 1;
}

uint32_t Players_Colour(int32_t player) {
    static const uint32_t COLOURS[PLAYERS_MAX] = {0x3060E0, 0xE03828, 0xF0D030, 0xB050E0};
    return COLOURS[player - 1];
}

uint32_t Players_Arrivals(int32_t player) {
    return s_party.player[player].arrivals;
}

void Players_Regroup(void) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        s_party.player[player].placed = 0;
    s_party.told_of_room = 0;
}

int Players_Overhear(CinePoint *sound) {
    Stance hero, other;
    if (!Players_AnyShown() || !s_host->actor_stance(0, &hero))
        return 0;
    CinePoint nearest = hero.at;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++)
        if (Players_Stance(player, &other) &&
            CinePoint_Distance(other.at, *sound) < CinePoint_Distance(nearest, *sound))
            nearest = other.at;
    *sound = (CinePoint){sound->x - nearest.x + hero.at.x, sound->y - nearest.y + hero.at.y,
                         sound->z - nearest.z + hero.at.z};
    return CinePoint_Distance(nearest, hero.at) > 0;
}

/* ---- Joining and leaving ---- */

static void say_device(int32_t player, const char *verb) {
    char device[DEVICE_TEXT_SIZE];
    PlayerDevices_Format(PlayerDevices_Held(player), device);
    if (s_party.replaying)
        Director_Log("player %d %s", (int)player, verb);
    else if (PlayerDevices_Held(player) == DEVICE_AUTO)
        Director_Log("player %d %s with no device: press Start on an unused gamepad", (int)player, verb);
    else
        Director_Log("player %d %s with %s", (int)player, verb, device);
}

static void enrol(int32_t player, int32_t device) {
    s_party.player[player].joined = 1;
    if (!s_party.replaying)
        PlayerDevices_Join(player, device);
    Split_PlayerJoined();
}

int Players_Join(int32_t player, int32_t pad) {
    if (s_host->room_for_players() < Players_Count()) {
        Director_Log("player %d cannot join: this scene's actor table is full", (int)player);
        return 0;
    }
    enrol(player, pad);
    say_device(player, "joins");
    return 1;
}

void Players_Leave(int32_t player) {
    Player *self = &s_party.player[player];
    *self = (Player){.arrivals = self->arrivals, .waits = self->waits, .waits_with = self->waits_with};
    PlayerDevices_Leave(player);
    Split_PlayerLeft();
}

void Players_Script(int32_t player, uint32_t buttons, int32_t ticks) {
    s_party.player[player].scripted = buttons;
    s_party.player[player].ticks = ticks;
}

void Players_Hold(int32_t player, uint32_t buttons) {
    s_party.player[player].held = buttons;
}

/* ---- Recordings ---- */

static void record_join(int32_t player) {
    char line[RECORD_LINE_SIZE];
    (void)snprintf(line, sizeof line, "player add %d", (int)player);
    s_host->record(line);
}

/* With no ticks, the buttons are held until the next such line. */
static void record_buttons(int32_t player, uint32_t buttons, int32_t ticks) {
    char line[RECORD_LINE_SIZE], names[PLAYER_TEXT_SIZE];
    PlayerAction_FormatButtons(buttons, names);
    if (ticks)
        (void)snprintf(line, sizeof line, "player input %d %s %d", (int)player, names, (int)ticks);
    else
        (void)snprintf(line, sizeof line, "player hold %d %s", (int)player, names);
    s_host->record(line);
}

/* A replay meets these players as newcomers beside the hero, so the recording must too. */
static void record_party(void) {
    Players_Regroup();
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        Player *self = &s_party.player[player];
        if (!self->joined)
            continue;
        self->pressed = 0;
        record_join(player);
        if (self->held)
            record_buttons(player, self->held, 0);
        if (self->ticks)
            record_buttons(player, self->scripted, self->ticks);
    }
}

static void swap_party(int replaying) {
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        Player *self = &s_party.player[player];
        if (replaying) {
            self->waits = self->joined;
            self->waits_with = PlayerDevices_Held(player);
        }
        if (self->joined)
            Players_Leave(player);
    }
    s_party.replaying = replaying;
    for (int32_t player = 2; !replaying && player <= PLAYERS_MAX; player++)
        if (s_party.player[player].waits)
            enrol(player, s_party.player[player].waits_with);
}

void Players_NoticeReplay(void) {
    if (s_host->is_replaying() != s_party.replaying)
        swap_party(!s_party.replaying);
}

/* ---- A tick ---- */

static int32_t player_for_pad(int32_t pad) {
    int32_t unplugged = 0;
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        const int32_t held = PlayerDevices_Held(player);
        if (Players_HasJoined(player) ? held == DEVICE_AUTO : PlayerDevices_Chosen(player) == pad)
            return player;
        if (held > 0 && !PlayerDevices_IsPlugged(held) && !unplugged)
            unplugged = player;
    }
    return Players_NextFree() ? Players_NextFree() : unplugged;
}

static void answer_start(int32_t pad) {
    const int32_t player = player_for_pad(pad);
    if (!player) {
        Director_Log("pad %d cannot join: there are %d players already", (int)pad, PLAYERS_MAX);
    } else if (Players_HasJoined(player)) {
        PlayerDevices_Join(player, pad);
        say_device(player, "goes on");
    } else if (Players_Join(player, pad)) {
        record_join(player);
    }
}

static void read_devices(void) {
    for (int32_t pad; (pad = PlayerDevices_TakeStart()) != 0;)
        answer_start(pad);
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        Player *self = &s_party.player[player];
        const uint32_t live = PlayerDevices_Buttons(player);
        if (live != self->live)
            record_buttons(player, self->held = self->live = live, 0);
    }
}

static int is_crowded(CinePoint spot) {
    for (int32_t other = 2; other <= PLAYERS_MAX; other++)
        if (s_party.player[other].placed &&
            CinePoint_Distance(s_host->player_stance(other).at, spot) < ELBOW_ROOM)
            return 1;
    return 0;
}

/* Tries the hero's right first, then round by his back, in widening rings; at worst shares his spot. */
static void place_beside(int32_t player, Stance hero) {
    static const int32_t TWELFTHS[SPOTS_IN_RING] = {9, 3, 6, 8, 4, 7, 5, 10, 2, 11, 1, 0};
    for (int32_t spot = 0; spot < SPOT_RINGS * SPOTS_IN_RING; spot++) {
        const int32_t distance = NEAREST_SPOT + spot / SPOTS_IN_RING * RING_GAP;
        const int32_t angle = hero.beta + TWELFTHS[spot % SPOTS_IN_RING] * ANGLE_TURN / SPOTS_IN_RING;
        Stance stance = hero;
        stance.at.x += Fixed_Scale(distance, Angle_Sin(angle));
        stance.at.z += Fixed_Scale(distance, Angle_Cos(angle));
        if (!is_crowded(stance.at) && s_host->place_player(player, stance, 0))
            return;
    }
    (void)s_host->place_player(player, hero, 1);
}

static void move_player(int32_t player, uint32_t buttons, Stance hero) {
    Player *self = &s_party.player[player];
    if (self->placed && !(buttons & ~self->pressed & PLAYER_REGROUP) &&
        s_host->step_player(player, buttons & ~(uint32_t)PLAYER_REGROUP))
        return;
    self->placed = 0;
    place_beside(player, hero);
    self->placed = 1;
    self->arrivals++;
}

static void step_party(void) {
    Stance hero;
    const int with_hero = !s_host->is_hero_away() && s_host->actor_stance(0, &hero),
              in_cutscene = Split_InCutscene();
    int32_t room = s_host->room_for_players();
    for (int32_t player = 2; player <= PLAYERS_MAX; player++) {
        Player *self = &s_party.player[player];
        if (!self->joined)
            continue;
        const uint32_t buttons = self->held | (self->ticks ? self->scripted : 0);
        const int fits = room-- > 0;
        if (!fits && !in_cutscene && !s_party.told_of_room) {
            Director_Log("player %d waits: this scene's actor table is full", (int)player);
            s_party.told_of_room = 1;
        }
        if (!with_hero || !fits)
            self->placed = 0;
        else if (!in_cutscene)
            move_player(player, buttons, hero);
        self->pressed = buttons;
        self->ticks -= self->ticks > 0;
    }
}

void Players_Step(void) {
    Players_NoticeReplay();
    if (s_host->is_recording() && !s_party.recording)
        record_party();
    s_party.recording = s_host->is_recording();
    if (!s_party.replaying)
        read_devices();
    if (Players_Count() > 1)
        step_party();
}
