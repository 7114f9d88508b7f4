/* What split screen and local players ask of their host: the engine, the previewer or a test.
 * Every function must be set. Players count from 1, the hero; those from 2 on are the extra ones. */
#ifndef CINE_HOST_PLAYERS_H
#define CINE_HOST_PLAYERS_H
#include "CINE/pose.h"

#include <stdbool.h>

enum {
    PLAYERS_MAX = 4
};

/* What a player can hold down. Each has the bit of the like action in the engine's `input`. */
enum {
    PLAYER_UP = 0x1,
    PLAYER_DOWN = 0x2,
    PLAYER_LEFT = 0x4,
    PLAYER_RIGHT = 0x8,
    PLAYER_RUN = 0x80,      /* in co-op, the behaviour's action */
    PLAYER_REGROUP = 0x200, /* go back to the hero; never passed to step_player */

    /* These count only in co-op. */
    PLAYER_THROW = 0x10,
    PLAYER_BEHAVIOUR = 0x20, /* a press takes the next behaviour */
    PLAYER_WEAPON = 0x40,    /* and the next weapon */
    PLAYER_SEARCH = 0x100,
    PLAYER_DODGE = 0x2000,
    PLAYER_NORMAL = 0x4000,
    PLAYER_SPORTY = 0x8000,
    PLAYER_AGGRESSIVE = 0x10000,
    PLAYER_DISCREET = 0x20000
};

typedef struct {
    CinePoint at; /* the feet */
    int32_t beta; /* the heading */
} Stance;

typedef enum {
    SPOT_NO_GROUND,
    SPOT_FIRM,   /* the ground, a piece of decor, or an actor that carries */
    SPOT_STEEP,  /* a slope that the game forbids */
    SPOT_HARMFUL /* water, lava, gas, a live floor, a zone that hurts, or another actor's head */
} SpotGround;

typedef struct { /* what an extra player would find at some place */
    SpotGround ground;
    int32_t y;          /* of his feet */
    bool is_taken;      /* by a wall, an overhang, decor or an actor */
    bool is_walled_off; /* from the hero */
} Spot;

typedef struct {
    /* The cube. An actor is known by its slot; the hero's is 0. */
    bool (*actor_stance)(int32_t slot, Stance *stance); /* false if there is none to be seen */
    bool (*is_hero_away)(void);                         /* on a vehicle, or out of the picture */

    /* Extra players' bodies, which the game itself must never notice. */
    int32_t (*room_for_players)(void); /* the free slots of the actor table */
    /* On the highest ground that is not above that point. */
    Spot (*survey_spot)(CinePoint from);
    void (*place_player)(int32_t player, Stance stance); /* at rest */
    /* One tick of movement. Returns false if the player drowned or fell out of the world. */
    bool (*step_player)(int32_t player, uint32_t buttons);
    Stance (*player_stance)(int32_t player);
    /* Without it, `coop` changes nothing. */
    const struct CoopHost *coop;

    /* Keys, as SDL's scancodes; 0 is none. */
    int32_t (*key_named)(const char *name);
    const char *(*key_name)(int32_t key);
    const char *(*key_label)(int32_t key); /* what is printed on it, in the keyboard's own layout */
    bool (*is_game_key)(int32_t key);      /* the game or its console has a use for it */
    bool (*take_key)(int32_t key);         /* whether it is down; the game is then not to see it */
    /* For one of the four directions. Returns false, changing nothing, if the game has another use for the
     * key. */
    bool (*bind_hero_key)(uint32_t direction, int32_t key);
} PlayerHost;

#endif
