/* A host for testing split screen and players: flat ground with a pond, a few actors, pads and keys. */
#ifndef CINE_TEST_SOFA_H
#define CINE_TEST_SOFA_H
#include "CINE/director.h"
#include "CINE/player_devices.h"

enum {
    SOFA_ACTORS = 4,
    SOFA_WALK = 25,      /* units a tick; running doubles it */
    SOFA_POND_X = 30000, /* east of it lies water */
    SOFA_GAME_KEY = 26,  /* W */
    SOFA_TEXT_SIZE = 8192
};

typedef struct {
    HostState state;
    Stance actors[SOFA_ACTORS], players[PLAYERS_MAX + 1];
    int32_t actor_count, room;
    int hero_away;
    HostZone zone;

    PadState pads[PADS_MAX];
    int32_t pad_count;
    uint32_t hero_pad; /* the id of the one that the game reads */
    uint32_t hero_saw; /* every button that it has read there */
    int keyboard_used;
    uint8_t keys[256], game_keys_down[256];
    int32_t hero_up_key;

    int recording, replaying;
    char recorded[SOFA_TEXT_SIZE], said[SOFA_TEXT_SIZE]; /* lines */
    const CineViews *views;                              /* of the last tick */
} Sofa;

extern Sofa sofa;

/* A new director on a 1280 x 720 screen. Has the shape of a cmocka setup function. */
int Sofa_Start(void **state);
/* Runs a console line, with `said` emptied first. */
int Sofa_Run(const char *line);
void Sofa_Poll(void);
/* Each polls, steps and draws. */
void Sofa_Ticks(int count);

/* Pads are known by their identity; each plugging gives a new id. */
void Sofa_Plug(uint32_t identity);
void Sofa_Unplug(uint32_t identity);
PadState *Sofa_Pad(uint32_t identity);
void Sofa_Tap(uint32_t identity, uint32_t buttons);

#define SOFA_TEST(name) cmocka_unit_test_setup(name, Sofa_Start)

#endif
