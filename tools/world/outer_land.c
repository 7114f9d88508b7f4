#include "world/outer_land.h"

#include "CINE/fixed.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEA_BED = -300,
    COAST = 3584, /* from the map's edge to level ground */
    BEACH_TOP = 500,
    LEAST_LIGHT = 6,     /* with less, a flat fill would leave its ramp */
    STEEPEST_WALK = 480, /* between two corners of a triangle */
    ENDLESS = 1024       /* a noise period longer than the island */
};

/* A point of the whole island, from its south-west corner. */
typedef struct {
    int32_t x, z;
} Spot;

static Spot SpotIn(const WorldCube *cube, int32_t x, int32_t z) {
    return (Spot){(cube->map_x - OUTER_FIRST_COLUMN) * WORLD_CUBE + x, cube->map_z * WORLD_CUBE + z};
}

static int32_t Least(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static int32_t Inland(Spot at) {
    return Least(Least(at.x, OUTER_COLUMNS * WORLD_CUBE - at.x), Least(at.z, OUTER_ROWS * WORLD_CUBE - at.z));
}

static int32_t ReliefHeight(const WorldCube *cube, const Relief *relief, Spot at) {
    const Spot low = SpotIn(cube, relief->top.x0, relief->top.z0);
    const Spot high = SpotIn(cube, relief->top.x1, relief->top.z1);
    const int32_t dx = at.x - Fixed_Clamp(at.x, low.x, high.x), dz = at.z - Fixed_Clamp(at.z, low.z, high.z);
    if (abs(dx) >= relief->flank || abs(dz) >= relief->flank)
        return 0;
    const int32_t bump = relief->roughness * World_Noise(at.x, at.z, 3072, ENDLESS, 1) / 256;
    return Fixed_Scale(relief->rise + bump, World_Rise(relief->flank - World_Length(dx, dz), relief->flank));
}

/* Every cube's reliefs count, so neighbours agree on the edge that they share. */
static int32_t Height(Spot at) {
    int32_t height = WORLD_LEVEL;
    for (const NumberedCube *entry = outdoor_cubes; entry->cube; entry++) {
        const WorldCube *cube = entry->cube;
        for (int i = 0; i < cube->land->relief_count; i++)
            height += ReliefHeight(cube, &cube->land->reliefs[i], at);
    }
    return Fixed_Mix(SEA_BED, height, World_Rise(Inland(at) - WORLD_CELL, COAST - WORLD_CELL));
}

/* The cube's own sun on the slope, dappled so that level ground has shades to blend and dither. */
static uint8_t Light(const WorldCube *cube, Spot at, int32_t height) {
    const int32_t heading = cube->light_heading;
    const int32_t rise = Fixed_Scale(Height((Spot){at.x + 256, at.z}) - height, -Angle_Sin(heading)) +
                         Fixed_Scale(Height((Spot){at.x, at.z + 256}) - height, -Angle_Cos(heading));
    return (uint8_t)Fixed_Clamp(8 + rise / 60 + World_Noise(at.x, at.z, 2048, ENDLESS, 2) / 40, LEAST_LIGHT,
                                15);
}

const int *OuterLand_Corners(bool other_diagonal, int half) {
    static const int corners[2][2][3] = {{{0, 1, 2}, {2, 3, 0}}, {{3, 0, 1}, {1, 2, 3}}};
    return corners[other_diagonal ? 1 : 0][half];
}

static bool IsSteep(const int32_t heights[4], const int corners[3]) {
    for (int i = 0; i < 3; i++)
        if (abs(heights[corners[i]] - heights[corners[(i + 1) % 3]]) > STEEPEST_WALK)
            return true;
    return false;
}

static const Ground *PatchAt(const WorldCube *cube, int32_t x, int32_t z) {
    for (int i = 0; i < cube->land->patch_count; i++)
        if (World_Inside(cube->land->patches[i].area, x, z))
            return &cube->land->patches[i].ground;
    return NULL;
}

static LandCell Cell(const WorldCube *cube, const OuterLand *land, int row, int column) {
    static const Ground sea = {.surface = SURFACE_WATER, .depth = 1};
    static const Ground beach = {.texture = GROUND_SMOOTH_TEXTURE, .tile = OUTER_TILE_SAND};
    static const Ground cliff = {.texture = GROUND_SMOOTH_TEXTURE, .tile = OUTER_TILE_ROCK};
    const int32_t heights[4] = {land->height[row][column], land->height[row + 1][column],
                                land->height[row + 1][column + 1], land->height[row][column + 1]};
    const int32_t x = column * WORLD_CELL, z = row * WORLD_CELL;
    /* The more level diagonal is the crease. Level ground has both, in turn. */
    const int32_t usual = abs(heights[0] - heights[2]), other = abs(heights[1] - heights[3]);
    LandCell cell = {
        cube->land->ground, usual == other ? (row + column) % 2 == 1 : other < usual, {false, false}};
    int32_t highest = heights[0];
    for (int i = 1; i < 4; i++)
        highest = heights[i] > highest ? heights[i] : highest;
    for (int half = 0; half < 2; half++)
        cell.forbidden[half] = IsSteep(heights, OuterLand_Corners(cell.other_diagonal, half));
    const Ground *patch = PatchAt(cube, x, z);
    if (patch)
        cell.ground = *patch;
    else if (Inland(SpotIn(cube, x, z)) < COAST && highest < BEACH_TOP)
        cell.ground = highest <= 0 ? sea : beach;
    else if (cell.forbidden[0] && cell.forbidden[1])
        cell.ground = cliff;
    return cell;
}

static void AddCell(const WorldCube *cube, OuterLand *land, int row, int column) {
    enum {
        CELLS_PER_PATCH = WORLD_CUBE_CELLS / SEA_PATCHES_PER_SIDE
    };
    const LandCell cell = land->cell[row][column] = Cell(cube, land, row, column);
    for (int corner = 0; corner < 4 && cell.ground.depth; corner++)
        land->depth[row + corner / 2][column + corner % 2] = (uint8_t)cell.ground.depth;
    if (cell.ground.fill == GROUND_UNFILLED && cell.ground.texture == GROUND_UNTEXTURED)
        land->has_sea[row / CELLS_PER_PATCH][column / CELLS_PER_PATCH] = true;
}

void OuterLand_Build(const WorldCube *cube, OuterLand *land) {
    memset(land, 0, sizeof *land);
    for (int row = 0; row <= WORLD_CUBE_CELLS; row++)
        for (int column = 0; column <= WORLD_CUBE_CELLS; column++) {
            const Spot at = SpotIn(cube, column * WORLD_CELL, row * WORLD_CELL);
            land->height[row][column] = (int16_t)Height(at);
            land->light[row][column] = Light(cube, at, land->height[row][column]);
        }
    for (int row = 0; row < WORLD_CUBE_CELLS; row++)
        for (int column = 0; column < WORLD_CUBE_CELLS; column++)
            AddCell(cube, land, row, column);
}

WorldPoint OuterLand_DecorOrigin(const WorldCube *cube, const OuterDecor *decor) {
    return (WorldPoint){decor->x, decor->level ? WORLD_LEVEL : Height(SpotIn(cube, decor->x, decor->z)),
                        decor->z};
}

WorldBox OuterLand_DecorBox(const WorldCube *cube, const OuterDecor *decor) {
    Mesh mesh;
    OuterModel_Mesh(decor->model, &mesh);
    const WorldPoint origin = OuterLand_DecorOrigin(cube, decor), low = mesh.box.min, high = mesh.box.max;
    const int32_t sine = Angle_Sin(decor->heading), cosine = Angle_Cos(decor->heading);
    const int32_t middle_x = (low.x + high.x) / 2, middle_z = (low.z + high.z) / 2;
    const int32_t half_x = (high.x - low.x) / 2, half_z = (high.z - low.z) / 2;
    const int32_t x = origin.x + Fixed_Scale(middle_x, cosine) + Fixed_Scale(middle_z, sine);
    const int32_t z = origin.z - Fixed_Scale(middle_x, sine) + Fixed_Scale(middle_z, cosine);
    const int32_t reach_x = Fixed_Scale(half_x, abs(cosine)) + Fixed_Scale(half_z, abs(sine));
    const int32_t reach_z = Fixed_Scale(half_x, abs(sine)) + Fixed_Scale(half_z, abs(cosine));
    return (WorldBox){{x - reach_x, origin.y + low.y, z - reach_z},
                      {x + reach_x, origin.y + high.y, z + reach_z}};
}
