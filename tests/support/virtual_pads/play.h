/* For a test that this folder's CMakeLists.txt names. */
#ifndef CINE_TEST_VIRTUAL_PADS_PLAY_H
#define CINE_TEST_VIRTUAL_PADS_PLAY_H
#include "support/engine.h"

#include <stdlib.h>

/* The hero has pad 1 in his hands, and pad 2 is player 2's from tick 10. */
#define BOTH_JOINED "2 1 plug; 3 2 plug; 5 1 south; 7 1 release; 10 2 start; 13 2 release;"

/* Plays a route in the patched engine, with the steps that virtual_pads.c describes. */
static inline const EngineRun *VirtualPads_Play(const char *route, const char *steps) {
    setenv("VIRTUAL_PADS", steps, 1);
    setenv("LD_PRELOAD", VIRTUAL_PADS_FILE, 1);
    const EngineRun *run = Engine_Run(PATCHED, "%s", route);
    unsetenv("LD_PRELOAD");
    return run;
}

#endif
