/* The height of the ground, in the present cube and in those round it. */
#ifndef CINE_ENGINE_ISLAND_H
#define CINE_ENGINE_ISLAND_H
#include "CINE/ENGINE/engine.h"

enum {
    CINE_OFF_THE_MAP = -1,
    CINE_OPEN_SEA = 0
};

/* The island's number for the cube so many along from the present one, counted from 1. */
S32 CineIsland_NumberAt(S32 along_x, S32 along_z);
/* Of the ground or the sea over it. The engine draws no land beyond the next cube. */
S32 CineIsland_Height(S32 x, S32 z);

#endif
