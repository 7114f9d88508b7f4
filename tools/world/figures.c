#include "world/figures.h"

#include <string.h>

enum {
    SKIN = RAMP_SKIN + 7,
    LEATHER = RAMP_WOOD + 3,
    EYE = RAMP_SLATE
};

/* Rows are as in models.c, measured from the hips. */
/* clang-format off */
static const MeshPart explorer_gear[] = {
    {8, 0,    0, 700, 740, 260, 260, 150, 150, RAMP_YELLOW + 6, 1},
    {8, 0,    0, 740, 860, 150, 150, 110, 110, RAMP_YELLOW + 7, 0},
    {4, 0, -175, 110, 380, 115,  60, 100,  55, RAMP_RED + 5, 0},
    {0}};
static const MeshPart pointed_hat[] = {
    {8, 0, 0, 700,  750, 240, 240, 135, 135, RAMP_RED + 4, 1},
    {8, 0, 0, 750, 1060, 135, 135,   0,   0, RAMP_RED + 5, 1},
    {0}};
static const MeshPart beard_and_cap[] = {
    {4, 0, 135, 340, 520,  20,  20,  90,  35, RAMP_GREY + 7, 0},
    {8, 0,   0, 700, 830, 160, 160,  70,  70, RAMP_LEAF + 5, 0},
    {0}};
static const MeshPart plumed_cap[] = {
    {8,  0,   0, 700,  800, 200, 200, 120, 120, RAMP_PURPLE + 5, 0},
    {4, 70, -50, 800, 1040,  15,  30,  15,  70, RAMP_GREY + 7, 0},
    {0}};
static const MeshPart horned_cap[] = {
    {6,  80, 0, 700, 980, 100, 140, 0, 0, RAMP_RED + 6, 1},
    {6, -80, 0, 700, 980, 100, 140, 0, 0, RAMP_YELLOW + 6, 1},
    {0}};
static const MeshPart straw_hat[] = {
    {8, 0, 0, 700, 860, 290, 290, 0, 0, RAMP_SAND + 6, 1},
    {0}};
/* clang-format on */

static const struct {
    uint8_t coat, trousers;
    const MeshPart *gear;
} costumes[FIGURE_COUNT] = {
    [FIGURE_HERO] = {RAMP_TEAL + 6, RAMP_BLUE + 4, explorer_gear},
    [FIGURE_GUIDE] = {RAMP_ORANGE + 6, RAMP_WOOD + 4, pointed_hat},
    [FIGURE_KEEPER] = {RAMP_PURPLE + 5, RAMP_SLATE + 4, beard_and_cap},
    [FIGURE_BARD] = {RAMP_BLUE + 6, RAMP_STONE + 6, plumed_cap},
    [FIGURE_JUGGLER] = {RAMP_RED + 6, RAMP_YELLOW + 5, horned_cap},
    [FIGURE_FARMER] = {RAMP_STONE + 7, RAMP_LEAF + 3, straw_hat},
};

void Figure_Mesh(Figure figure, Mesh *mesh) {
    const uint8_t coat = costumes[figure].coat, trousers = costumes[figure].trousers;
    /* clang-format off */
    const MeshPart trunk[] = {
        {6,   0,   0, -70,  70, 205, 150, 160, 120, coat, 1},
        {6,   0,   0,  70, 120, 160, 120, 160, 120, LEATHER, 1},
        {6,   0,   0, 120, 370, 160, 120, 200, 135, coat, 1},
        {6,   0,   0, 370, 430, 200, 135,  70,  70, coat, 1},
        {8,   0,   0, 430, 510,  70,  70, 150, 150, SKIN, 1},
        {8,   0,   0, 510, 700, 150, 150, 145, 145, SKIN, 1},
        {4,   0, 160, 530, 600,  28,  30,  15,  10, SKIN - 1, 0},
        {3,  62, 142, 595, 650,  22,  14,  22,  14, EYE, 1},
        {3, -62, 142, 595, 650,  22,  14,  22,  14, EYE, 1},
        {0}};
    const MeshPart thigh[] = {{4, 0, 0, -310, -40, 58, 62, 72, 78, trousers, 1}, {0}};
    const MeshPart arm[] = {
        {4, 0, 0, -430, -320, 36, 42, 42, 46, SKIN, 1},
        {4, 0, 0, -320,   30, 46, 52, 52, 62, coat, 0},
        {0}};
    const MeshPart shin[] = {
        {4, 0, 35, -310, -200, 62, 115, 58, 75, LEATHER, 0},
        {4, 0,  0, -200,   10, 52,  56, 58, 62, trousers, 1},
        {0}};
    /* clang-format on */
    const MeshPart *const limbs[LIMB_COUNT] = {NULL, costumes[figure].gear, thigh, thigh, arm, arm, shin,
                                               shin};
    memset(mesh, 0, sizeof *mesh);
    Mesh_Add(mesh, LIMB_TRUNK, trunk);
    for (int limb = LIMB_TRUNK; limb < LIMB_COUNT; limb++)
        Mesh_Add(mesh, limb, limbs[limb]);
    mesh->box = (WorldBox){{-250, 0, -250}, {250, 1460, 250}};
}

Figure Figure_OfEntity(int entity) {
    return entity < ENTITY_GUIDE ? FIGURE_HERO : (Figure)(FIGURE_GUIDE + entity - ENTITY_GUIDE);
}
