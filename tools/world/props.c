/* The rooms' bodies that are not islanders. Rows are as in models.c. */
#include "world/rooms.h"

#include "world/effects.h"

#include <string.h>

/* clang-format off */
static const MeshPart wagon[] = {
    {4,    0,    0, 140, 500, 300, 400, 380, 480, RAMP_RED + 4, 0},
    {6,  260,  280,   0, 200,  40, 110,  40, 110, RAMP_SLATE + 2, 0},
    {6, -260,  280,   0, 200,  40, 110,  40, 110, RAMP_SLATE + 2, 0},
    {6,  260, -280,   0, 200,  40, 110,  40, 110, RAMP_SLATE + 2, 0},
    {6, -260, -280,   0, 200,  40, 110,  40, 110, RAMP_SLATE + 2, 0},
    {0}};
static const MeshPart penguin[] = {
    {8, 0,   0,   0, 380, 140, 140, 110, 110, RAMP_SLATE + 2, 1},
    {8, 0,   0, 380, 530, 110, 110,  50,  50, RAMP_GREY + 7, 0},
    {4, 0, 120, 410, 450,  30,  60,  30,  60, RAMP_ORANGE + 6, 0},
    {0}};
static const MeshPart stove[] = {{4, 0, 0, 0, 900, 400, 400, 400, 400, RAMP_ORANGE + 8, 0}, {0}};
/* clang-format on */

/* They have an islander's limbs, with nothing on them, so that any motion fits. */
void Prop_Mesh(Prop prop, Mesh *mesh) {
    memset(mesh, 0, sizeof *mesh);
    if (prop == PROP_STOVE)
        Mesh_AddFinished(mesh, LIMB_ROOT, stove, (Finish){FILL_TEXTURE, SWATCH_FIRE});
    else
        Mesh_Add(mesh, LIMB_ROOT, prop == PROP_WAGON ? wagon : penguin);
    for (int limb = LIMB_TRUNK; limb < LIMB_COUNT; limb++)
        Mesh_Add(mesh, (Limb)limb, &(const MeshPart){0});
    if (prop == PROP_WAGON) /* its rider stands two layers up, level with a platform */
        mesh->box = (WorldBox){{-250, 0, -250}, {250, LAYER(2) - 1, 250}};
}
