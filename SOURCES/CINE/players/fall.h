/* The game hurts only the hero by a fall. An extra player is lost by one that would kill him. */
#ifndef CINE_FALL_H
#define CINE_FALL_H
#include <stdbool.h>
#include <stdint.h>

enum {
    FALL_FATAL_HEIGHT = 16 * 256 /* in layers of bricks */
};

typedef struct {
    int32_t footing; /* the height at which the player last stood */
} PlayerFall;

void PlayerFall_Stand(PlayerFall *fall, int32_t y);
/* After each step. Returns false once the player has fallen too far. */
bool PlayerFall_Step(PlayerFall *fall, int32_t y, bool is_falling);

#endif
