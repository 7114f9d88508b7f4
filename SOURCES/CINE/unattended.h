/* Sees a chain through with nobody at the keys, for `lba2cine capture --scene`: says when to press the action
 * key, which frames belong to the chain, and when it is over. */
#ifndef CINE_UNATTENDED_H
#define CINE_UNATTENDED_H
#include "CINE/scene_chain.h"

#include <stdbool.h>
#include <stdint.h>

enum {
    UNATTENDED_START_TICK = 40, /* of the route's `cine play`, by which the game's camera has settled */
    UNATTENDED_WAIT_MS = 2000,  /* the least time that a viewer gets to read */
    UNATTENDED_ROUNDS = 10,     /* of a loop that has a way out, once no given answer steers it */
    UNATTENDED_ACTION_KEY = 44  /* the scancode of the space bar */
};

/* Starts as all zero. */
typedef struct {
    uint32_t begun; /* as Playback_Status last told it */
    int32_t answers_waiting;
    uint8_t rounds[CHAIN_MAX_SCENES]; /* how often each scene has begun since a given answer was used */
    bool has_ended, is_over;
    int32_t tick;
    const TimelineAct *stop; /* only compared */
    uint32_t held_since;
    int32_t polls_down;
} Unattended;

/* At each poll of the keyboard, with the game's clock. Returns whether the action key is down. */
bool Unattended_Poll(Unattended *run, int32_t tick, uint32_t now_ms);
/* At each frame. Returns true from the chain's first frame until the game has the screen to itself again. */
bool Unattended_Shows(Unattended *run, int32_t tick);

#endif
