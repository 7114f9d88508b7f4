/* Rain for our own views. The game's drops spend its random numbers, so ours are a function of the time
 * alone. */
#ifndef CINE_RAINDROP_H
#define CINE_RAINDROP_H
#include "CINE/pose.h"

enum {
    RAINDROP_COUNT = 200
};

typedef struct {
    CinePoint head, tail;
} Raindrop;

/* Drops fill a box about `centre`. They keep their place in the world as it moves, and wrap round at its
 * sides. */
Raindrop Raindrop_At(int index, uint32_t clock_ms, CinePoint centre);

#endif
