#include "world/terrain.h"

int32_t Terrain_Height(const Terrain *terrain, int32_t x, int32_t z) {
    if (!World_Inside((WorldArea){0, 0, WORLD_CUBE, 2 * WORLD_CUBE}, x, z))
        return 0;
    const int16_t *low = &terrain->height[z / WORLD_CELL][x / WORLD_CELL];
    const int16_t *high = &terrain->height[z / WORLD_CELL + 1][x / WORLD_CELL];
    const int32_t u = x % WORLD_CELL, v = z % WORLD_CELL;
    if (u < v)
        return low[0] + (v * (high[0] - low[0]) + u * (high[1] - high[0])) / WORLD_CELL;
    return low[0] + (u * (low[1] - low[0]) + v * (high[1] - low[1])) / WORLD_CELL;
}
