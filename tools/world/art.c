#include "world/art.h"

#include "CINE/fixed.h"
#include "world/world.h"

#include <stdlib.h>

enum {
    HORIZON = 330,
    SUN_X = 520,
    SUN_Y = 90,
    TOWER_X = 84,
    TOWER_TOP = 236,
    ENDLESS = 1024
};

uint8_t Art_Ball(int ramp, int x, int y) {
    if (World_Length(2 * x + 1 - BALL_SIZE, 2 * y + 1 - BALL_SIZE) >= BALL_SIZE)
        return 0;
    return World_Shade(ramp, 14 - World_Length(x - BALL_SIZE / 3, y - BALL_SIZE / 3) * 2 / 3);
}

/* A shade given in sixteenths, dithered between its two neighbours. */
static uint8_t Dithered(int ramp, int sixteenths, int x, int y) {
    const int fine = 2 * ((x ^ y) & 1) + (y & 1), coarse = 2 * ((x ^ y) >> 1 & 1) + (y >> 1 & 1);
    return World_Shade(ramp, (sixteenths + 4 * fine + coarse) / 16);
}

/* How far a hill rises above the horizon in one column. */
static int Hill(int x, int middle, int half_width, int height) {
    const int rough = height * 3 / 4 + height * World_Noise(x, 0, 28, ENDLESS, middle) / 1024;
    return Fixed_Scale(rough, World_Rise(half_width - abs(x - middle), half_width));
}

static uint8_t Lighthouse(int x, int y) {
    const int down = y - TOWER_TOP, side = x - TOWER_X;
    if (down < 0 || y >= HORIZON || abs(side) > (down < 10 ? down : 5 + down / 16))
        return 0;
    const int ramp = down >= 10 && down < 20 ? RAMP_YELLOW : down / 20 % 2 ? RAMP_STONE : RAMP_RED;
    return World_Shade(ramp, (ramp == RAMP_RED ? 9 : 13) + side / 4);
}

static uint8_t Sky(int x, int y) {
    const int sun = World_Length(x - SUN_X, y - SUN_Y);
    if (sun < 30)
        return RAMP_YELLOW + 15;
    const int cloud = World_Noise(x, 4 * y, 128, ENDLESS, 1) + World_Noise(x, 3 * y, 32, ENDLESS, 2) / 3;
    return Dithered(RAMP_SKY,
                    72 + y * 2 / 5 + Fixed_Clamp(cloud - 200, 0, 80) + Fixed_Clamp(110 - sun, 0, 80), x, y);
}

static uint8_t Sea(int x, int y) {
    const int near = y - HORIZON;
    const int wave = World_Noise(x, 10 * y, 24, ENDLESS, 3);
    if (wave > 170 + abs(x - SUN_X) * 100 / (30 + near / 2))
        return RAMP_SEA + 15;
    return Dithered(RAMP_SEA, 160 - near / 2 + wave / 12, x, y);
}

uint8_t Art_Backdrop(int x, int y) {
    const int up = HORIZON - y, shore = Hill(x, 250, 330, 16);
    const int meadow = Hill(x, 130, 170, 46) + Hill(x, 400, 160, 60), peak = Hill(x, 290, 170, 170);
    if (up <= 0)
        return -up < shore ? Dithered(RAMP_SAND, 200 + 2 * up, x, y) : Sea(x, y);
    if (up < meadow)
        return Dithered(RAMP_GRASS, 170 - (meadow - up), x, y);
    if (up < peak)
        return Dithered(RAMP_SLATE, 110 + up / 2 + 30 * (x > 290 + World_Noise(y, 0, 16, ENDLESS, 4) / 10), x,
                        y);
    return Lighthouse(x, y) ? Lighthouse(x, y) : Sky(x, y);
}
