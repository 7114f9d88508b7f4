/* Sees a chain through with nobody at the keys, for `lba2cine capture --scene`: says when to press the action
 * key, which frames belong to the chain, and when it is over. */
#ifndef CINE_UNATTENDED_H
#define CINE_UNATTENDED_H
#include <stdbool.h>
#include <stdint.h>

enum {
    UNATTENDED_START_TICK = 40, /* of the route's `cine play`, by which the game's camera has settled */
    UNATTENDED_WAIT_MS = 2000,  /* the time that a viewer gets to read */
    UNATTENDED_ACTION_KEY = 44  /* the scancode of the space bar */
};

/* Starts as all zero, but for `scene_count`. */
typedef struct {
    int32_t scene_count; /* of the chain; one that loops is over when it has begun so many */
    int32_t begun;
    bool has_ended, is_over;
    const char *path; /* these two tell when a scene begins */
    int32_t time;
    int32_t tick;
    uint32_t held_since;
    int32_t polls_down;
} Unattended;

/* At each poll of the keyboard, with the game's clock. Returns whether the action key is down. */
bool Unattended_Poll(Unattended *run, int32_t tick, uint32_t now_ms);
/* At each frame. Returns true from the chain's first frame until the game has the screen to itself again. */
bool Unattended_Shows(Unattended *run, int32_t tick);

#endif
