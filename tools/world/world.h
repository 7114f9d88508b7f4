/* The test island's units and colours. The rest of the world is in the headers beside this one.
   Y is up; heading 0 faces +Z and 1024 faces +X. All of it is integer maths, the same everywhere. */
#ifndef WORLD_WORLD_H
#define WORLD_WORLD_H
#include <stdint.h>

#define WORLD_COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))

enum {
    WORLD_CELL = 512,  /* the side of a ground cell or a brick */
    WORLD_LAYER = 256, /* the height of a brick */
    WORLD_CUBE_CELLS = 64,
    WORLD_CUBE = WORLD_CELL * WORLD_CUBE_CELLS,
    WORLD_LEVEL = 1024, /* the height of the road and of every yard; the sea is at 0 */
    WORLD_ROAD_X = 16384,
    WORLD_SUN_PITCH = 520,
    WORLD_SUN_HEADING = 1700,
    WORLD_FOG_START = 30000,
    WORLD_FAR = 52000
};

typedef struct {
    int32_t x, y, z;
} WorldPoint;

typedef struct {
    WorldPoint min, max;
} WorldBox;

/* A floor rectangle; x1 and z1 are outside it. */
typedef struct {
    int32_t x0, z0, x1, z1;
} WorldArea;

/* A colour is a ramp plus a shade, from 0 (dark) to 15. */
enum {
    RAMP_GREY = 0,
    RAMP_WOOD = 16,
    RAMP_SAND = 32,
    RAMP_SLATE = 48,
    RAMP_RED = 64,
    RAMP_ORANGE = 80,
    RAMP_YELLOW = 96,
    RAMP_GRASS = 112,
    RAMP_LEAF = 128,
    RAMP_TEAL = 144,
    RAMP_SEA = 160,
    RAMP_SKY = 176,
    RAMP_BLUE = 192,
    RAMP_PURPLE = 208,
    RAMP_SKIN = 224,
    RAMP_STONE = 240,
    WORLD_FOG_COLOUR = RAMP_SKY + 13,
    WORLD_FULL_LIGHT = 12 /* the light level that leaves a colour as it is */
};

typedef struct {
    uint8_t r, g, b;
} WorldRgb;

WorldRgb World_Rgb(int colour);
/* A colour under a light level of 0 to 15. */
uint8_t World_Lit(int colour, int light);
/* A ramp's colour, with the shade kept in range. Never 0, which pictures use for "clear". */
uint8_t World_Shade(int ramp, int shade);

/* 0..255, unrelated from one point to the next. */
int32_t World_Hash(int32_t x, int32_t y, int32_t seed);
/* 0..255, varying smoothly over `grain` units and repeating after `period` grains. x and y >= 0. */
int32_t World_Noise(int32_t x, int32_t y, int32_t grain, int32_t period, int32_t seed);
/* An S curve from 0 at value <= 0 to FIXED_ONE at value >= width. */
int32_t World_Rise(int32_t value, int32_t width);
int32_t World_Length(int32_t dx, int32_t dz);
int World_Inside(WorldArea area, int32_t x, int32_t z);

#endif
