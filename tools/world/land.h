/* The island's shape and what covers it, at any point. Terrain_Build samples it; z is as in terrain.h. */
#ifndef WORLD_LAND_H
#define WORLD_LAND_H
#include "world/terrain.h"

int32_t Land_Height(int32_t x, int32_t z);
Soil Land_Soil(int32_t x, int32_t z);
/* The tile of the paving, field or pool at a point, or -1 where the soil shows. */
int Land_Cover(int32_t x, int32_t z);

#endif
