#include "world/world.h"

#include "CINE/fixed.h"

enum {
    MIDDLE_SHADE = 9
};

/* Shades 0, MIDDLE_SHADE and 15 of each ramp. Shadows lean to blue and highlights to yellow. */
static const WorldRgb ramps[16][3] = {
    {{0, 0, 0}, {158, 162, 174}, {255, 255, 255}},     /* grey */
    {{30, 18, 18}, {146, 98, 58}, {226, 182, 122}},    /* wood */
    {{58, 44, 44}, {206, 176, 126}, {255, 244, 206}},  /* sand */
    {{14, 18, 32}, {92, 112, 146}, {190, 208, 228}},   /* slate */
    {{40, 10, 22}, {192, 62, 48}, {255, 146, 108}},    /* red */
    {{52, 22, 16}, {222, 124, 42}, {255, 206, 118}},   /* orange */
    {{56, 40, 14}, {226, 184, 54}, {255, 250, 160}},   /* yellow */
    {{14, 40, 34}, {96, 160, 62}, {186, 222, 104}},    /* grass */
    {{6, 24, 28}, {44, 122, 70}, {132, 200, 104}},     /* leaf */
    {{8, 32, 44}, {44, 162, 164}, {170, 240, 222}},    /* teal */
    {{6, 24, 66}, {38, 134, 198}, {168, 226, 244}},    /* sea */
    {{44, 84, 110}, {136, 182, 216}, {226, 240, 252}}, /* sky */
    {{12, 14, 46}, {62, 88, 186}, {160, 188, 255}},    /* blue */
    {{28, 12, 44}, {138, 78, 176}, {230, 178, 246}},   /* purple */
    {{62, 30, 30}, {218, 152, 118}, {255, 224, 196}},  /* skin */
    {{26, 26, 36}, {150, 144, 138}, {240, 234, 220}},  /* stone */
};

static uint8_t Between(uint8_t from, uint8_t to, int step, int steps) {
    return (uint8_t)((from * (steps - step) + to * step) / steps);
}

WorldRgb World_Rgb(int colour) {
    const int shade = colour & 15;
    const int upper = shade > MIDDLE_SHADE;
    const WorldRgb *stop = &ramps[colour >> 4 & 15][upper];
    const int step = upper ? shade - MIDDLE_SHADE : shade;
    const int steps = upper ? 15 - MIDDLE_SHADE : MIDDLE_SHADE;
    return (WorldRgb){Between(stop[0].r, stop[1].r, step, steps), Between(stop[0].g, stop[1].g, step, steps),
                      Between(stop[0].b, stop[1].b, step, steps)};
}

uint8_t World_Lit(int colour, int light) {
    const int64_t shade = Fixed_Divide((int64_t)(colour & 15) * (light + 4), WORLD_FULL_LIGHT + 4);
    return (uint8_t)((colour & 0xF0) + Fixed_Clamp(shade, 0, 15));
}

uint8_t World_Shade(int ramp, int shade) {
    return (uint8_t)(ramp + Fixed_Clamp(shade, 1, 15));
}

int32_t World_Hash(int32_t x, int32_t y, int32_t seed) {
    uint32_t hash = (uint32_t)x * 0x9E3779B1u + (uint32_t)y * 0x7F4A7C15u + (uint32_t)seed * 0x2545F491u;
    hash = (hash ^ hash >> 15) * 0x2C1B3C6Du;
    return (int32_t)((hash ^ hash >> 13) >> 8 & 255);
}

int32_t World_Noise(int32_t x, int32_t y, int32_t grain, int32_t period, int32_t seed) {
    const int32_t x0 = x / grain % period, x1 = (x0 + 1) % period;
    const int32_t y0 = y / grain % period, y1 = (y0 + 1) % period;
    const int32_t across = World_Rise(x % grain, grain);
    return Fixed_Mix(Fixed_Mix(World_Hash(x0, y0, seed), World_Hash(x1, y0, seed), across),
                     Fixed_Mix(World_Hash(x0, y1, seed), World_Hash(x1, y1, seed), across),
                     World_Rise(y % grain, grain));
}

int32_t World_Rise(int32_t value, int32_t width) {
    const int32_t t = Fixed_Clamp((int64_t)value * FIXED_ONE / width, 0, FIXED_ONE);
    return Fixed_Scale(Fixed_Scale(3 * FIXED_ONE - 2 * t, t), t);
}

int32_t World_Length(int32_t dx, int32_t dz) {
    return (int32_t)Fixed_Sqrt((uint64_t)((int64_t)dx * dx + (int64_t)dz * dz));
}

int World_Inside(WorldArea area, int32_t x, int32_t z) {
    return x >= area.x0 && x < area.x1 && z >= area.z0 && z < area.z1;
}
