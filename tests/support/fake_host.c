#include "support/fake_host.h"

#include "CINE/commands.h"
#include "CINE/fixed.h"
#include "CINE/players/players.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

FakeHost g_fake;

static void append(char *text, const char *line) {
    const size_t used = strlen(text);
    (void)snprintf(text + used, FAKE_TEXT_SIZE - used, "%s\n", line);
}

static void say(const char *line) {
    append(g_fake.said, line);
}

static HostState host_state(void) {
    g_fake.state.subject = g_fake.actors[0].at;
    return g_fake.state;
}

static int32_t floor_at(int32_t x __attribute__((unused)), int32_t z __attribute__((unused)),
                        int32_t reach __attribute__((unused))) {
    return 0;
}

static bool zone(int32_t index, HostZone *found) {
    *found = g_fake.zone;
    return index == 0;
}

static bool actor_stance(int32_t slot, Stance *stance) {
    if (slot < g_fake.actor_count)
        *stance = g_fake.actors[slot];
    return slot < g_fake.actor_count;
}

static bool is_hero_away(void) {
    return g_fake.hero_away;
}

static int32_t room_for_players(void) {
    return g_fake.room;
}

static Spot survey_spot(CinePoint from) {
    g_fake.surveys++;
    return from.x < FAKE_POND_X ? g_fake.land : (Spot){.ground = SPOT_HARMFUL};
}

static void place_player(int32_t player, Stance stance) {
    g_fake.players[player] = stance;
}

static bool step_player(int32_t player, uint32_t buttons) {
    Stance *stance = &g_fake.players[player];
    const int32_t speed =
        (!!(buttons & PLAYER_UP) - !!(buttons & PLAYER_DOWN)) * FAKE_WALK * (buttons & PLAYER_RUN ? 2 : 1);
    stance->beta = Angle_Wrap(stance->beta + 16 * (!!(buttons & PLAYER_LEFT) - !!(buttons & PLAYER_RIGHT)));
    stance->at.x += Fixed_Scale(speed, Angle_Sin(stance->beta));
    stance->at.z += Fixed_Scale(speed, Angle_Cos(stance->beta));
    return stance->at.x < FAKE_POND_X;
}

static Stance player_stance(int32_t player) {
    return g_fake.players[player];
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

static bool is_game_key(int32_t key) {
    return key == FAKE_GAME_KEY || key == g_fake.hero_up_key;
}

static bool take_key(int32_t key) {
    g_fake.game_keys_down[key] = 0;
    return g_fake.keys[key];
}

static bool bind_hero_key(uint32_t direction, int32_t key) {
    if (direction == PLAYER_UP && key != FAKE_GAME_KEY)
        g_fake.hero_up_key = key;
    return key != FAKE_GAME_KEY;
}

static bool is_recording(void) {
    return g_fake.recording;
}

static bool is_replaying(void) {
    return g_fake.replaying;
}

static void record(const char *line) {
    if (g_fake.recording)
        append(g_fake.recorded, line);
}

int FakeHost_Start(void **state __attribute__((unused))) {
    static const CineHost HOST = {.state = host_state,
                                  .floor_at = floor_at,
                                  .zone = zone,
                                  .print = say,
                                  .log = say,
                                  .user_dir = "no-such-folder",
                                  .is_recording = is_recording,
                                  .is_replaying = is_replaying,
                                  .record = record};
    static const PlayerHost PLAYERS = {.actor_stance = actor_stance,
                                       .is_hero_away = is_hero_away,
                                       .room_for_players = room_for_players,
                                       .survey_spot = survey_spot,
                                       .place_player = place_player,
                                       .step_player = step_player,
                                       .player_stance = player_stance,
                                       .key_named = key_named,
                                       .key_name = key_name,
                                       .key_label = key_name,
                                       .is_game_key = is_game_key,
                                       .take_key = take_key,
                                       .bind_hero_key = bind_hero_key};
    g_fake = (FakeHost){.state = {.screen_w = 1280,
                                  .screen_h = 720,
                                  .outdoors = 1,
                                  .auto_camera = 1,
                                  .camera = {{16000, 0, 18500}, 300, 2048, 0, 10500}},
                        .actors = {{{16000, 0, 16000}, 0}, {{4000, 0, 4000}, 1024}, {{25000, 0, 7000}, 0}},
                        .actor_count = 3,
                        .room = 97,
                        .land = {.ground = SPOT_FIRM}};
    Director_Start((CineHosts){.game = &HOST, .players = &PLAYERS});
    return 0;
}

bool FakeHost_Run(const char *line) {
    g_fake.said[0] = '\0';
    record(line);
    return Commands_Run(line);
}

void FakeHost_Poll(void) {
    g_fake.hero_pad = Lobby_PollPads(&(PadPoll){g_fake.pads, g_fake.pad_count, g_fake.hero_pad,
                                                g_fake.keyboard, (uint32_t)g_fake.state.clock_ms});
    for (int32_t i = 0; i < g_fake.pad_count; i++)
        g_fake.hero_saw |= g_fake.pads[i].id == g_fake.hero_pad ? g_fake.pads[i].buttons : 0;
    memcpy(g_fake.game_keys_down, g_fake.keys, sizeof g_fake.keys);
    PlayerDevices_PollKeys(0);
}

void FakeHost_Ticks(int count) {
    for (int tick = 0; tick < count; tick++) {
        g_fake.state.clock_ms += 16;
        FakeHost_Poll();
        Director_StepPlayers();
        Director_Tick();
        g_fake.views = Director_Views(0);
    }
}

void FakeHost_Plug(uint32_t identity) {
    static uint32_t last_id;
    g_fake.pads[g_fake.pad_count++] = (PadState){.id = ++last_id, .identity = identity};
    FakeHost_Ticks(1);
}

PadState *FakeHost_Pad(uint32_t identity) {
    PadState *pad = g_fake.pads;
    while (pad < g_fake.pads + g_fake.pad_count - 1 && pad->identity != identity)
        pad++;
    assert_int_equal(pad->identity, identity);
    return pad;
}

void FakeHost_Unplug(uint32_t identity) {
    PadState *pad = FakeHost_Pad(identity);
    *pad = g_fake.pads[--g_fake.pad_count];
    FakeHost_Ticks(1);
}

void FakeHost_Tap(uint32_t identity, uint32_t buttons) {
    FakeHost_Pad(identity)->buttons = buttons;
    FakeHost_Ticks(1);
    FakeHost_Pad(identity)->buttons = 0;
    FakeHost_Ticks(1);
}
