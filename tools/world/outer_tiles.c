#include "world/outer_tiles.h"

int OuterTile_FrameCount(OuterTile tile) {
    if (tile >= OUTER_MOVING_TILES)
        return 1;
    return tile < OUTER_TILE_GAS ? TILE_WATER_FRAMES : 6;
}

/* Blotches that drift across the tile once in its frames. */
static uint8_t Drifting(OuterTile tile, int frame, int u, int v, int ramp, int crest_ramp) {
    const int drift = frame * TILE_SIZE / OuterTile_FrameCount(tile);
    const int32_t height = World_Noise(u + drift, v, 8, TILE_SIZE / 8, 20 + (int)tile);
    return height > 170 ? World_Shade(crest_ramp, 12) : World_Shade(ramp, 8 + height / 40);
}

uint8_t OuterTile_Texel(OuterTile tile, int frame, int u, int v) {
    switch (tile) {
    case OUTER_TILE_WATER:
        return Tiles_Water(frame, u, v);
    case OUTER_TILE_LAVA:
        return Drifting(tile, frame, u, v, RAMP_RED, RAMP_ORANGE);
    case OUTER_TILE_GAS:
        return Drifting(tile, frame, u, v, RAMP_PURPLE, RAMP_TEAL);
    case OUTER_TILE_SURF:
        return Drifting(tile, frame, u, v, RAMP_SEA, RAMP_SKY);
    case OUTER_TILE_GRASS:
        return Tiles_Texel(TILE_SOILS + TILE_VARIANTS * SOIL_GRASS, u, v);
    case OUTER_TILE_SAND:
        return Tiles_Texel(TILE_SOILS + TILE_VARIANTS * SOIL_SAND, u, v);
    case OUTER_TILE_ROCK:
        return Tiles_Texel(TILE_SOILS + TILE_VARIANTS * SOIL_ROCK, u, v);
    case OUTER_TILE_SLABS:
        return Tiles_Texel(TILE_SLABS, u, v);
    case OUTER_TILE_BRICKS:
        return Tiles_Texel(TILE_BRICKS, u, v);
    case OUTER_TILE_TUFTS:
        return World_Noise(u, v, 4, TILE_SIZE / 4, 30) > 165 ? World_Shade(RAMP_LEAF, 10 + (u + v) % 3) : 0;
    case OUTER_TILE_BELT:
        return World_Shade(RAMP_SLATE, (u + v) % 16 < 4 ? 11 : 5);
    default:
        return u % 8 == 0 || v % 8 == 0 ? World_Shade(RAMP_YELLOW, 14) : World_Shade(RAMP_SLATE, 3);
    }
}
