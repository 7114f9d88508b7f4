/* What a camera outdoors has round it, as the host has it now. */
#ifndef CINE_SURROUNDINGS_H
#define CINE_SURROUNDINGS_H
#include "CINE/core/core.h"

/* They last until the next call. */
const Obstacles *Surroundings_Get(void);
/* The point of someone who stands at `feet` that a camera must see for them to be in sight. */
CinePoint Surroundings_Shoulders(CinePoint feet);

#endif
