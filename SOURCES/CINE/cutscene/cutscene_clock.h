/* How far a cutscene moves in a frame. The game's clock counts the time in which nothing was shown: a window
   without focus, a window being dragged, a slow disk. A cutscene must not, or it would jump. */
#ifndef CINE_CUTSCENE_CLOCK_H
#define CINE_CUTSCENE_CLOCK_H
#include <stdbool.h>
#include <stdint.h>

enum {
    CUTSCENE_CLOCK_STALL = 150 /* a frame of more milliseconds than this was a stall */
};

typedef struct {
    uint32_t now;    /* the game's clock, in milliseconds */
    bool is_new;     /* it has been set, by a load or a change of cube */
    bool is_stopped; /* it stands still, and will leap when it runs again */
    /* Its steps are not this machine's, or must be the same in a replay: none of them is a stall. */
    bool is_exact;
    const void *cutscene; /* anything that differs when another one has been loaded; NULL while none plays */
} ClockReading;

typedef struct { /* all zero to begin with */
    ClockReading last;
    int32_t last_step;
} CutsceneClock;

/* Once a frame. Returns milliseconds. */
int32_t CutsceneClock_Step(CutsceneClock *clock, ClockReading reading);

#endif
