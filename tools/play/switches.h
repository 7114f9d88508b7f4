/* What the player of `play` turns on and off. */
#ifndef PLAY_SWITCHES_H
#define PLAY_SWITCHES_H
#include <stdbool.h>

typedef struct {
    bool help, plot, path, bar, notes; /* whether each is drawn over the stage's frame */
    bool quits;
} Switches;

extern Switches g_switches;

#endif
