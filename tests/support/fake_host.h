/* A host for testing split screen and players: flat ground with a pond, a few actors, pads and keys. */
#ifndef CINE_TEST_FAKE_HOST_H
#define CINE_TEST_FAKE_HOST_H
#include "CINE/director.h"
#include "CINE/players/players.h"

enum {
    FAKE_ACTORS = 4,
    FAKE_WALK = 25,      /* units a tick; running doubles it */
    FAKE_POND_X = 30000, /* east of it lies water */
    FAKE_GAME_KEY = 26,  /* W */
    FAKE_TEXT_SIZE = 8192
};

typedef struct {
    HostState state;
    Stance actors[FAKE_ACTORS], players[PLAYERS_MAX + 1];
    int32_t actor_count, room;
    bool hero_away;
    HostZone zone;
    Spot land; /* all that is not the pond */
    int32_t surveys;

    PadState pads[PADS_MAX];
    int32_t pad_count;
    uint32_t hero_pad; /* the id of the one that the game reads */
    uint32_t hero_saw; /* every button that it has read there */
    KeyboardUse keyboard;
    uint8_t keys[256], game_keys_down[256];
    int32_t hero_up_key;

    bool recording, replaying;
    char recorded[FAKE_TEXT_SIZE], said[FAKE_TEXT_SIZE]; /* lines */
    const CineViews *views;                              /* of the last tick */
} FakeHost;

extern FakeHost g_fake;

/* A new director on a 1280 x 720 screen. Has the shape of a cmocka setup function. */
int FakeHost_Start(void **state);
/* Runs a console line, with `said` emptied first. */
bool FakeHost_Run(const char *line);
void FakeHost_Poll(void);
/* Each polls, steps and draws. */
void FakeHost_Ticks(int count);

/* Pads are known by their identity; each plugging gives a new id. */
void FakeHost_Plug(uint32_t identity);
void FakeHost_Unplug(uint32_t identity);
PadState *FakeHost_Pad(uint32_t identity);
void FakeHost_Tap(uint32_t identity, uint32_t buttons);

#define FAKE_HOST_TEST(name) cmocka_unit_test_setup(name, FakeHost_Start)

#endif
