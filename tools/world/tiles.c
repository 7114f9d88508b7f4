#include "world/tiles.h"

#include "CINE/fixed.h"

#include <stdlib.h>

/* Bit i is set where corner i has the upper soil. With four turns these make every mixed cell. */
static const int edge_shapes[4] = {0x1, 0x3, 0x5, 0x7};

static int PairNumber(int lower, int upper) {
    return upper * (upper - 1) / 2 + lower;
}

static TerrainCell Plain(int soil, int column, int row) {
    const int chance = World_Hash(column, row, 7);
    int first = TILE_SOILS + TILE_VARIANTS * soil;
    if (soil == SOIL_WATER)
        return (TerrainCell){TILE_WATER, 0, FOOTING_DRY};
    if (soil == SOIL_GRASS && World_Noise(column, row, 3, 1024, 8) + chance / 4 > 222)
        first = TILE_FLOWERS;
    return (TerrainCell){(uint8_t)(first + chance % TILE_VARIANTS), (uint8_t)(chance / 8 % 4), FOOTING_DRY};
}

TerrainCell Tiles_Choose(const uint8_t soils[4], int column, int row) {
    int lower = soils[0], upper = soils[0];
    for (int i = 1; i < 4; i++) {
        lower = soils[i] < lower ? soils[i] : lower;
        upper = soils[i] > upper ? soils[i] : upper;
    }
    for (int turns = 0; turns < 4; turns++) {
        int mask = 0;
        for (int i = 0; i < 4; i++)
            mask |= (soils[i] == upper) << (i + turns) % 4;
        for (int shape = 0; shape < 4; shape++)
            if (mask == edge_shapes[shape])
                return (TerrainCell){(uint8_t)(TILE_EDGES + 4 * PairNumber(lower, upper) + shape),
                                     (uint8_t)turns, FOOTING_DRY};
    }
    return Plain(upper, column, row);
}

/* A sine wave of the given height, `cycles` times across `size`. */
static int32_t Wave(int32_t position, int32_t cycles, int32_t size, int32_t phase, int32_t height) {
    return Fixed_Scale(height, Angle_Sin(position * cycles * ANGLE_TURN / size + phase));
}

uint8_t Tiles_Water(int frame, int u, int v) {
    const int32_t phase = frame * ANGLE_TURN / TILE_WATER_FRAMES;
    const int32_t ripple = Wave(v, 2, TILE_SIZE, phase + Wave(u, 1, TILE_SIZE, 0, 700), 100) +
                           Wave(u + v, 1, TILE_SIZE, -phase, 60);
    return World_Shade(RAMP_SEA, 11 + (ripple > 20) + (ripple > 125) - (ripple < -90));
}

static uint8_t SoilTexel(int soil, int variant, int u, int v) {
    const int seed = 16 * soil + variant;
    const int speck = World_Hash(u, v, seed);
    const int patch = World_Noise(u, v, 4, TILE_SIZE / 4, seed);
    switch (soil) {
    case SOIL_WATER:
        return World_Shade(RAMP_SEA, 11 + (patch > 150));
    case SOIL_SAND:
        return World_Shade(RAMP_SAND, 12 + (patch + speck > 340) - (speck < 14));
    case SOIL_PATH:
        return World_Shade(RAMP_SAND, 8 + (patch + speck / 2 > 170) + 2 * (speck > 250) - (speck < 10));
    case SOIL_GRASS:
        return World_Shade(RAMP_GRASS, 9 + (patch + speck > 230) + (speck > 238) - (speck < 12));
    default:
        return World_Shade(RAMP_STONE, 8 + (World_Noise(u, v, 8, TILE_SIZE / 8, seed) + patch / 2) / 100);
    }
}

static uint8_t EdgeTexel(int edge, int u, int v) {
    int upper = 1;
    while (PairNumber(0, upper + 1) <= edge / 4)
        upper++;
    const int lower = edge / 4 - PairNumber(0, upper), mask = edge_shapes[edge % 4];
    const int last = TILE_SIZE - 1;
    const int weights[4] = {(last - u) * (last - v), (last - u) * v, u * v, u * (last - v)};
    int depth = 2 * World_Noise(u, v, 4, TILE_SIZE / 4, 9) / 3 - 85 - last * last / 2;
    for (int i = 0; i < 4; i++)
        depth += (mask >> i & 1) * weights[i];
    const uint8_t texel = SoilTexel(depth > 0 ? upper : lower, 0, u, v);
    /* A darker rim makes the upper soil stand a little above the other. */
    return (uint8_t)(texel - (depth > 0 && depth < 50));
}

/* Stones of the given size in staggered courses. */
static uint8_t PavingTexel(int ramp, int shade, int width, int depth, int u, int v) {
    const int course = v / depth, along = (u + course % 2 * width / 2) % TILE_SIZE;
    if (v % depth == 0 || along % width == 0)
        return World_Shade(ramp, shade - 2);
    return World_Shade(ramp, shade + World_Hash(along / width, course, ramp) % 2 + (v % depth == depth - 1));
}

static uint8_t FlowerTexel(int variant, int u, int v) {
    static const uint8_t petals[TILE_VARIANTS] = {RAMP_GREY + 14, RAMP_YELLOW + 12, RAMP_RED + 13};
    if (World_Hash(u / 2, v / 2, variant) < 9)
        return petals[variant];
    return SoilTexel(SOIL_GRASS, variant, u, v);
}

uint8_t Tiles_Texel(int tile, int u, int v) {
    if (tile >= TILE_EDGES)
        return EdgeTexel(tile - TILE_EDGES, u, v);
    if (tile >= TILE_SOILS)
        return SoilTexel((tile - TILE_SOILS) / TILE_VARIANTS, (tile - TILE_SOILS) % TILE_VARIANTS, u, v);
    switch (tile) {
    case TILE_WATER:
        return Tiles_Water(0, u, v);
    case TILE_SLABS:
        return PavingTexel(RAMP_STONE, 11, 32, 16, u, v);
    case TILE_BRICKS:
        return PavingTexel(RAMP_WOOD, 11, 16, 8, u, v);
    case TILE_COBBLES:
        return PavingTexel(RAMP_SAND, 9, 8, 8, u, v);
    case TILE_WHEAT:
        return World_Shade(RAMP_YELLOW, (u % 16 < 4 ? 7 : 9) + World_Hash(u, v / 2, 10) % 3);
    default:
        return FlowerTexel(tile - TILE_FLOWERS, u, v);
    }
}

uint8_t Tiles_Colour(int tile) {
    enum {
        TEXELS = TILE_SIZE * TILE_SIZE
    };
    uint8_t texels[TEXELS], best = 0;
    int r = 0, g = 0, b = 0, least = INT32_MAX;
    for (int i = 0; i < TEXELS; i++) {
        texels[i] = Tiles_Texel(tile, i % TILE_SIZE, i / TILE_SIZE);
        const WorldRgb rgb = World_Rgb(texels[i]);
        r += rgb.r;
        g += rgb.g;
        b += rgb.b;
    }
    for (int i = 0; i < TEXELS; i++) {
        const WorldRgb rgb = World_Rgb(texels[i]);
        const int error = abs(rgb.r * TEXELS - r) + abs(rgb.g * TEXELS - g) + abs(rgb.b * TEXELS - b);
        if (error < least) {
            least = error;
            best = texels[i];
        }
    }
    return best;
}

uint8_t Tiles_Sea(int u, int v) {
    const int32_t drift = 14 * World_Noise(u, v, 16, SEA_SKY_SIZE / 16, 11);
    const int32_t swell = Wave(v, 8, SEA_SKY_SIZE, drift, 60) + World_Noise(u, v, 8, SEA_SKY_SIZE / 8, 12);
    return World_Shade(RAMP_SEA, 9 + (swell > 110) + (swell > 220) + 2 * (swell > 285));
}

uint8_t Tiles_Sky(int u, int v) {
    const int32_t cloud = 4 * World_Noise(u, v, 32, SEA_SKY_SIZE / 32, 13) +
                          2 * World_Noise(u, v, 16, SEA_SKY_SIZE / 16, 14) +
                          World_Noise(u, v, 4, SEA_SKY_SIZE / 4, 15) / 2;
    return World_Shade(RAMP_SKY, Fixed_Clamp(10 + (cloud - 800) / 60, 10, 15));
}
