/* Makes sure that the two programs are a stock and a patched engine, and finds how they can be watched. */
#ifndef CINE_VERIFY_ENGINES_H
#define CINE_VERIFY_ENGINES_H
#include "verify/sighting.h"

/* As the engines name themselves, in letters, digits and the signs of a version. */
typedef struct {
    char versions[SIDES][32];
    char system[16];
    char patch_version[32], patch_sources[32];
} EngineNames;

/* Starts a game in each. A bench that asks for BY_FRAMES gets BY_RECORDING where there are none to be had.
 * Returns false after a fault. */
bool Engines_Meet(Bench *bench, EngineNames *names, Faults *faults);

#endif
