#include "world/land.h"

#include "CINE/fixed.h"
#include "world/places.h"
#include "world/tiles.h"

enum {
    NORTH = WORLD_CUBE,
    SEA_BED = -300,
    POND_DEPTH = 160,
    ENDLESS = 1024 /* a noise period longer than the island */
};

/* Everything within `radius` of a line. Equal ends make a disc. */
typedef struct {
    int32_t x0, z0, x1, z1, radius;
} Stroke;

typedef struct {
    Stroke stroke;
    int32_t height;
} Hill;

static const Stroke pond = {20480, 14336, 20992, 15616, 900};

static const Hill hills[] = {
    {{23552, 29184, 23552, 29184, 4600}, 1300}, /* the windmill's */
    {{27648, 26624, 28160, 25600, 3600}, 1500},
    {{7680, NORTH + 22528, 10240, NORTH + 27136, 4400}, 3000},
    {{22528, NORTH + 27648, 25600, NORTH + 27136, 4000}, 3400},
};

/* The ridge, which a straight blend into the hill's camera zone must hit, and its two shoulders. */
static const Hill peaks[] = {
    {{26112, 15872, 28160, 13824, 5200}, 6800},
    {{25088, 12544, 25088, 12544, 3200}, 3600},
    {{29184, 17152, 29184, 17152, 3000}, 3800},
};

/* The sea bites these out of the map's rectangle. */
static const Stroke bays[] = {
    {0, 16384, 5632, 17408, 3600},
    {0, 33792, 5120, 33280, 2600},
    {32768, 34304, 28672, 33792, 2400},
    {0, 0, 2048, 1024, 3000},
    {32768, 0, 30720, 1024, 3400},
    {0, 2 * NORTH, 1024, 2 * NORTH - 1024, 3600},
    {32768, 2 * NORTH, 32768, 2 * NORTH, 3600},
};

/* Level ground, so that every recipe can teleport to WORLD_LEVEL. */
static const Stroke yards[] = {
    {WORLD_ROAD_X, 5632, WORLD_ROAD_X, NORTH + 26624, 1536},
    {11740, 8192, 11740, 8192, 3000},
    {20480, 8192, 23552, 7168, 2600},
    {21504, 20480, 26624, 20480, 2300},
    {21504, 18432, 20480, 14336, 1500},
    {13312, 25088, 13312, 25088, 3000},
    {13312, 12288, 13312, 17408, 1200},
    {20480, 24576, 20480, 24576, 1900},
    {20480, NORTH + 8192, 24064, NORTH + 8192, 4200},
    {19968, NORTH + 13568, 26112, NORTH + 13568, 2800},
    {19456, NORTH + 16384, 19456, NORTH + 20480, 2400},
    {19456, NORTH + 20480, 25088, NORTH + 20480, 2000},
    {12288, NORTH + 5120, 11264, NORTH + 15360, 3600},
};

static const Stroke paths[] = {
    {WORLD_ROAD_X, 3072, WORLD_ROAD_X, NORTH + 24576, 800},
    {12288, 8192, 19456, 8192, 560},
    {21504, 8192, 23040, 7680, 420},
    {16384, 20480, 20480, 20480, 420},
    {16384, 17408, 11264, 17408, 420},
    {16384, 24576, 19456, 24576, 420},
    {16384, 27136, 20480, 27648, 420},
    {20480, 27648, 23040, 28672, 420},
    {16384, NORTH + 6656, 19456, NORTH + 6656, 560},
    {16384, NORTH + 12800, 9216, NORTH + 12800, 420},
};

/* Paving marks the zones: slabs for a camera's, bricks for a script's. The first match wins. */
static const struct {
    WorldArea area;
    int32_t z_origin;
    int tile;
} covers[] = {
    {AREA_LATCH, 0, TILE_SLABS},
    {AREA_FORCED, 0, TILE_SLABS},
    {AREA_HILL, 0, TILE_SLABS},
    {AREA_CUTSCENE, 0, TILE_BRICKS},
    {AREA_CHIME, 0, TILE_BRICKS},
    {AREA_SIGNAL, 0, TILE_BRICKS},
    {{11776, 28672, 14336, 31232}, 0, TILE_WHEAT},
    {AREA_FAIR_CAMERA, NORTH, TILE_SLABS},
    {AREA_KEEP_CAMERA, NORTH, TILE_SLABS},
    {AREA_SPEECH, NORTH, TILE_BRICKS},
    {AREA_GLANCE, NORTH, TILE_BRICKS},
    {AREA_TURN, NORTH, TILE_BRICKS},
    {{22016, 8192, 24064, 10240}, NORTH, TILE_WATER},
    {{19456, 5120, 26112, 11776}, NORTH, TILE_COBBLES},
    {{10240, 15360, 14336, 18432}, NORTH, TILE_WHEAT},
};

/* How far a point is outside a stroke; negative inside. */
static int32_t Outside(const Stroke *stroke, int32_t x, int32_t z) {
    const int32_t dx = stroke->x1 - stroke->x0, dz = stroke->z1 - stroke->z0;
    const int64_t square = (int64_t)dx * dx + (int64_t)dz * dz;
    const int64_t along = (int64_t)(x - stroke->x0) * dx + (int64_t)(z - stroke->z0) * dz;
    const int32_t t = square ? Fixed_Clamp(along * FIXED_ONE / square, 0, FIXED_ONE) : 0;
    return World_Length(x - stroke->x0 - Fixed_Scale(dx, t), z - stroke->z0 - Fixed_Scale(dz, t)) -
           stroke->radius;
}

static int32_t Least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static int32_t OutsideAll(const Stroke *strokes, int count, int32_t x, int32_t z) {
    int32_t least = INT32_MAX;
    for (int i = 0; i < count; i++)
        least = Least(least, Outside(&strokes[i], x, z));
    return least;
}

static int32_t Mound(const Stroke *stroke, int32_t height, int32_t x, int32_t z) {
    return Fixed_Scale(height, World_Rise(-Outside(stroke, x, z), stroke->radius));
}

/* The highest of the peaks at a point. Their flanks are hollow, steepest near the top. */
static int32_t Mountain(int32_t x, int32_t z) {
    const int32_t gully = 3 * World_Noise(x, z, 1280, ENDLESS, 4) - 400;
    int32_t highest = 0;
    for (const Hill *peak = peaks; peak < peaks + WORLD_COUNT(peaks); peak++) {
        const int64_t inside = -Outside(&peak->stroke, x, z) - gully;
        const int32_t t = Fixed_Clamp(inside * FIXED_ONE / peak->stroke.radius, 0, FIXED_ONE);
        const int32_t height = Fixed_Scale(peak->height, (t + Fixed_Scale(t, t)) / 2);
        highest = height > highest ? height : highest;
    }
    return highest;
}

/* The distance from deep water. */
static int32_t Inland(int32_t x, int32_t z) {
    const int32_t edge = Least(Least(x, WORLD_CUBE - x), Least(z, 2 * NORTH - z)) - 256;
    return Least(edge, OutsideAll(bays, WORLD_COUNT(bays), x, z) + 900) -
           4 * World_Noise(x, z, 3072, ENDLESS, 1);
}

int32_t Land_Height(int32_t x, int32_t z) {
    int32_t wild = 4 * World_Noise(x, z, 4096, ENDLESS, 2) + World_Noise(x, z, 1536, ENDLESS, 3) - 250;
    for (int i = 0; i < WORLD_COUNT(hills); i++)
        wild += Mound(&hills[i].stroke, hills[i].height, x, z);
    const int32_t inland = Inland(x, z), past_yards = OutsideAll(yards, WORLD_COUNT(yards), x, z);
    int32_t height = Fixed_Mix(SEA_BED, WORLD_LEVEL + wild, World_Rise(inland, 3800));
    height = Fixed_Mix(WORLD_LEVEL, height, World_Rise(past_yards, 2200));
    height -= Fixed_Scale(POND_DEPTH, World_Rise(600 - Outside(&pond, x, z), 500));
    return height + Fixed_Scale(Mountain(x, z), World_Rise(Least(inland, past_yards), 1600));
}

Soil Land_Soil(int32_t x, int32_t z) {
    const int32_t height = Land_Height(x, z);
    const int32_t slope = World_Length(Land_Height(x + 256, z) - height, Land_Height(x, z + 256) - height);
    if (Outside(&pond, x, z) < 0)
        return SOIL_WATER;
    if (height > 1800 && slope + height / 20 > 420 + World_Noise(x, z, 1536, ENDLESS, 16))
        return SOIL_ROCK;
    if (height < 380 + World_Noise(x, z, 2048, ENDLESS, 5) || Outside(&pond, x, z) < 480)
        return SOIL_SAND;
    return OutsideAll(paths, WORLD_COUNT(paths), x, z) < 0 ? SOIL_PATH : SOIL_GRASS;
}

int Land_Cover(int32_t x, int32_t z) {
    for (int i = 0; i < WORLD_COUNT(covers); i++)
        if (World_Inside(covers[i].area, x, z - covers[i].z_origin))
            return covers[i].tile;
    return -1;
}
