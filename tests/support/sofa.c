#include "support/sofa.h"

#include "CINE/commands.h"
#include "CINE/fixed.h"
#include "CINE/players.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

Sofa sofa;

static void append(char *text, const char *line) {
    const size_t used = strlen(text);
    (void)snprintf(text + used, SOFA_TEXT_SIZE - used, "%s\n", line);
}

static void say(const char *line) {
    append(sofa.said, line);
}

static HostState host_state(void) {
    sofa.state.subject = sofa.actors[0].at;
    return sofa.state;
}

static int32_t floor_at(int32_t x __attribute__((unused)), int32_t z __attribute__((unused)),
                        int32_t reach __attribute__((unused))) {
    return 0;
}

static int zone(int32_t index, HostZone *found) {
    *found = sofa.zone;
    return index == 0;
}

static int actor_stance(int32_t slot, Stance *stance) {
    if (slot < sofa.actor_count)
        *stance = sofa.actors[slot];
    return slot < sofa.actor_count;
}

static int is_hero_away(void) {
    return sofa.hero_away;
}

static int32_t room_for_players(void) {
    return sofa.room;
}

static int place_player(int32_t player, Stance stance, int anyway) {
    sofa.players[player] = stance;
    return anyway || stance.at.x < SOFA_POND_X;
}

static int step_player(int32_t player, uint32_t buttons) {
    Stance *stance = &sofa.players[player];
    const int32_t speed =
        (!!(buttons & PLAYER_UP) - !!(buttons & PLAYER_DOWN)) * SOFA_WALK * (buttons & PLAYER_RUN ? 2 : 1);
    stance->beta = Angle_Wrap(stance->beta + 16 * (!!(buttons & PLAYER_LEFT) - !!(buttons & PLAYER_RIGHT)));
    stance->at.x += Fixed_Scale(speed, Angle_Sin(stance->beta));
    stance->at.z += Fixed_Scale(speed, Angle_Cos(stance->beta));
    return stance->at.x < SOFA_POND_X;
}

static Stance player_stance(int32_t player) {
    return sofa.players[player];
}

enum {
    KEY_A = 4
};

static int32_t key_named(const char *name) {
    return strlen(name) == 1 && *name >= 'A' && *name <= 'Z' ? KEY_A + *name - 'A' : 0;
}

static const char *key_name(int32_t key) {
    static char name[2];
    name[0] = (char)(key < KEY_A + 26 ? 'A' + key - KEY_A : '?');
    return name;
}

static int is_game_key(int32_t key) {
    return key == SOFA_GAME_KEY || key == sofa.hero_up_key;
}

static int take_key(int32_t key) {
    sofa.game_keys_down[key] = 0;
    return sofa.keys[key];
}

static int bind_hero_key(uint32_t direction, int32_t key) {
    if (direction == PLAYER_UP && key != SOFA_GAME_KEY)
        sofa.hero_up_key = key;
    return key != SOFA_GAME_KEY;
}

static int is_recording(void) {
    return sofa.recording;
}

static int is_replaying(void) {
    return sofa.replaying;
}

static void record(const char *line) {
    if (sofa.recording)
        append(sofa.recorded, line);
}

int Sofa_Start(void **state __attribute__((unused))) {
    static const CineHost HOST = {.state = host_state,
                                  .floor_at = floor_at,
                                  .zone = zone,
                                  .print = say,
                                  .log = say,
                                  .user_dir = "no-such-folder"};
    static const PlayerHost PLAYERS = {
        actor_stance, is_hero_away, room_for_players, place_player,  step_player,  player_stance, key_named,
        key_name,     is_game_key,  take_key,         bind_hero_key, is_recording, is_replaying,  record};
    sofa = (Sofa){.state = {.screen_w = 1280,
                            .screen_h = 720,
                            .outdoors = 1,
                            .auto_camera = 1,
                            .camera = {{16000, 0, 18500}, 300, 2048, 0, 10500}},
                  .actors = {{{16000, 0, 16000}, 0}, {{4000, 0, 4000}, 1024}, {{25000, 0, 7000}, 0}},
                  .actor_count = 3,
                  .room = 97};
    Players_Start(&PLAYERS);
    Director_Start(&HOST);
    return 0;
}

int Sofa_Run(const char *line) {
    sofa.said[0] = '\0';
    record(line);
    return Commands_Run(line);
}

void Sofa_Poll(void) {
    sofa.hero_pad = PlayerDevices_PollPads(sofa.pads, sofa.pad_count, sofa.hero_pad, sofa.keyboard_used);
    for (int32_t i = 0; i < sofa.pad_count; i++)
        sofa.hero_saw |= sofa.pads[i].id == sofa.hero_pad ? sofa.pads[i].buttons : 0;
    memcpy(sofa.game_keys_down, sofa.keys, sizeof sofa.keys);
    PlayerDevices_PollKeys(0);
}

void Sofa_Ticks(int count) {
    for (int tick = 0; tick < count; tick++) {
        sofa.state.clock_ms += 16;
        Sofa_Poll();
        Players_Step();
        Director_Tick();
        sofa.views = Director_Views(0);
    }
}

void Sofa_Plug(uint32_t identity) {
    static uint32_t last_id;
    sofa.pads[sofa.pad_count++] = (PadState){++last_id, identity, 0};
    Sofa_Ticks(1);
}

PadState *Sofa_Pad(uint32_t identity) {
    PadState *pad = sofa.pads;
    while (pad < sofa.pads + sofa.pad_count - 1 && pad->identity != identity)
        pad++;
    assert_int_equal(pad->identity, identity);
    return pad;
}

void Sofa_Unplug(uint32_t identity) {
    PadState *pad = Sofa_Pad(identity);
    *pad = sofa.pads[--sofa.pad_count];
    Sofa_Ticks(1);
}

void Sofa_Tap(uint32_t identity, uint32_t buttons) {
    Sofa_Pad(identity)->buttons = buttons;
    Sofa_Ticks(1);
    Sofa_Pad(identity)->buttons = 0;
    Sofa_Ticks(1);
}
