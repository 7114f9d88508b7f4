#include "world/outer_models.h"

#include "world/swatches.h"

#include <string.h>

enum {
    PLANK = RAMP_WOOD + 6,
    WALL = RAMP_STONE + 6,
    ROOF = RAMP_RED + 5,
    DRUM = RAMP_SAND + 13,
    HALF_DECK = DECK_LENGTH / 2,
    BOARD = DECK_LENGTH / 8 /* half of each of a deck's four parts */
};

/* Rows are as in models.c. A face is left out once a corner is too near the camera, so long ones are cut
 * up. */
/* clang-format off */
static const MeshPart deck[] = {
    {4, 0, -3 * BOARD, -120, DECK_TOP, 768, BOARD, 768, BOARD, PLANK, 0},
    {4, 0,     -BOARD, -120, DECK_TOP, 768, BOARD, 768, BOARD, PLANK, 0},
    {4, 0,      BOARD, -120, DECK_TOP, 768, BOARD, 768, BOARD, PLANK, 0},
    {4, 0,  3 * BOARD, -120, DECK_TOP, 768, BOARD, 768, BOARD, PLANK, 0},
    {0}};
static const MeshPart railing[] = {
    {4, 0, -HALF_DECK, -1200, 700, 50, 50, 50, 50, PLANK, 0},
    {4, 0,          0, -1200, 700, 50, 50, 50, 50, PLANK, 0},
    {4, 0,  HALF_DECK, -1200, 700, 50, 50, 50, 50, PLANK, 0},
    {0}};
static const MeshPart tower[] = {
    {4, 0, 0, -300, 1500, 1000, 1000, 1000, 1000, WALL, 1},
    {4, 0, 0, 1500, 3200, 1000, 1000,  900,  900, WALL, 1},
    {4, 0, 0, 3200, 4400, 1150, 1150,    0,    0, ROOF, 1},
    {0}};
static const MeshPart dome[] = {
    {8, 0, 0, -300, 1200, 1500, 1500, 1500, 1500, DRUM, 1},
    {8, 0, 0, 1200, 2100, 1500, 1500, 1100, 1100, ROOF, 1},
    {8, 0, 0, 2100, 2600, 1100, 1100,    0,    0, ROOF, 1},
    {0}};
/* clang-format on */

static void Railing(Mesh *mesh) {
    Mesh_Add(mesh, LIMB_ROOT, railing);
    for (int32_t y = 320; y <= 640; y += 320)
        for (int32_t z = -HALF_DECK; z < HALF_DECK; z += HALF_DECK)
            Mesh_AddLine(mesh, LIMB_ROOT, (WorldPoint){0, y, z}, (WorldPoint){0, y, z + HALF_DECK},
                         RAMP_SAND + 14);
}

static void Tower(Mesh *mesh) {
    Mesh_AddFinished(mesh, LIMB_ROOT, tower, (Finish){FILL_PERSPECTIVE + TEXTURE_FLAT, SWATCH_BRICKS, false});
    Mesh_Refinish(mesh, ROOF, (Finish){FILL_TEXTURE + TEXTURE_GOURAUD, SWATCH_SHINE, true});
}

static void Dome(Mesh *mesh) {
    Mesh_AddFinished(mesh, LIMB_ROOT, dome, (Finish){.fill = FILL_DITHER});
    Mesh_Refinish(mesh, DRUM, (Finish){.fill = FILL_DITHER_TABLE});
}

void OuterModel_Mesh(int model, Mesh *mesh) {
    memset(mesh, 0, sizeof *mesh);
    if (model < MODEL_COUNT)
        Model_Mesh((Model)model, mesh);
    else if (model == MODEL_DECK)
        Mesh_AddFinished(mesh, LIMB_ROOT, deck,
                         (Finish){FILL_PERSPECTIVE + TEXTURE_FLAT, SWATCH_PLANKS, false});
    else if (model == MODEL_RAILING)
        Railing(mesh);
    else if (model == MODEL_TOWER)
        Tower(mesh);
    else if (model == MODEL_DOME)
        Dome(mesh);
    else if (model == MODEL_TOTEM)
        Sampler_Totem(1200, true, mesh);
    else
        Sampler_Pillar(model - MODEL_FIRST_PILLAR, mesh);
}
