#include "world/outer_bodies.h"

#include "world/samplers.h"
#include "world/swatches.h"

#include <string.h>

/* The limbs that the engine moves have these numbers. The others only keep the count. */
enum {
    CHASSIS = 2,
    LEFT_STEERING = 4,
    FRONT_LEFT_WHEEL = 5,
    RIGHT_STEERING = 7,
    FRONT_RIGHT_WHEEL = 8,
    BACK_RIGHT_WHEEL = 10,
    BACK_LEFT_WHEEL = 12,
    STEERING_WHEEL = 13,
    DRIVER = 14,
    DRIVER_HEAD = 15
};

static const Finish checks = {FILL_TEXTURE + TEXTURE_GOURAUD, SWATCH_CHECKS, false};
static const Finish stripes = {FILL_TEXTURE + TEXTURE_FLAT, SWATCH_STRIPES, false};
static const Finish chrome = {FILL_TEXTURE, SWATCH_SHINE, true};
static const Finish smooth = {.fill = FILL_GOURAUD}, dithered = {.fill = FILL_DITHER};

/* clang-format off */
static const Joint buggy_joints[BUGGY_LIMB_COUNT] = {
    [CHASSIS] = {1, {0, 260, 0}},
    [LEFT_STEERING] = {CHASSIS, {430, -40, 420}},
    [FRONT_LEFT_WHEEL] = {LEFT_STEERING, {0, 0, 0}},
    [RIGHT_STEERING] = {CHASSIS, {-430, -40, 420}},
    [FRONT_RIGHT_WHEEL] = {RIGHT_STEERING, {0, 0, 0}},
    [BACK_RIGHT_WHEEL] = {CHASSIS, {-430, -40, -380}},
    [BACK_LEFT_WHEEL] = {CHASSIS, {430, -40, -380}},
    [STEERING_WHEEL] = {CHASSIS, {0, 380, 200}},
    [DRIVER] = {CHASSIS, {0, 200, -150}},
    [DRIVER_HEAD] = {DRIVER, {0, 380, 0}},
};

/* Rows are as in models.c. */
static const MeshPart chassis[] = {
    {4, 0,    0, -80, 220, 330, 640, 310, 580, RAMP_RED + 5, 0},
    {4, 0, -470, 220, 480, 280,  70, 240,  40, RAMP_RED + 5, 0},
    {0}};
static const MeshPart windscreen[] = {{4, 0, 380, 220, 520, 280, 30, 240, 10, RAMP_SKY + 6, 1}, {0}};
static const MeshPart wheel[] = {
    {6, 0, 0, -110, -80,   0,   0, 230, 230, RAMP_SLATE + 2, 1},
    {6, 0, 0,  -80,  80, 230, 230, 230, 230, RAMP_SLATE + 1, 0},
    {0}};
static const MeshPart handlebar[] = {{4, 0, 0, -25, 25, 170, 25, 170, 25, RAMP_SLATE + 3, 0}, {0}};
static const MeshPart driver[] = {{6, 0, 0, 0, 380, 170, 130, 200, 135, RAMP_TEAL + 6, 0}, {0}};
static const MeshPart driver_head[] = {
    {6, 0, 0,   0, 250, 130, 130, 150, 150, RAMP_SKIN + 7, 1},
    {6, 0, 0, 250, 400, 240, 240, 110, 110, RAMP_YELLOW + 6, 0},
    {0}};
static const MeshPart tanks[] = {
    {6,  120, -270, -20, 520, 110, 110, 100, 100, RAMP_SLATE + 6, 0},
    {6, -120, -270, -20, 520, 110, 110, 100, 100, RAMP_SLATE + 6, 0},
    {0}};
static const MeshPart folded_tunic[] = {
    {6, 0, 0, -260, 160, 230, 160, 190, 130, RAMP_RED + 5, 0},
    {4, 0, 0,   40, 170, 360,  70, 330,  70, RAMP_RED + 5, 0},
    {0}};
static const MeshPart pearl[] = {
    {8, 0, 0, -260, -100,  60,  60, 250, 250, RAMP_GREY + 7, 1},
    {8, 0, 0, -100,  100, 250, 250, 250, 250, RAMP_GREY + 7, 1},
    {8, 0, 0,  100,  260, 250, 250,  60,  60, RAMP_GREY + 7, 0},
    {0}};
static const MeshPart canister[] = {{6, 0, 0, -260, 260, 200, 200, 170, 170, RAMP_SLATE + 6, 0}, {0}};
/* clang-format on */

/* The colours are those of the plain figure in figures.c. No face keeps the ramp in which he speaks. */
static void Tunic(Mesh *mesh) {
    Figure_Mesh(FIGURE_HERO, mesh);
    Mesh_Refinish(mesh, RAMP_TEAL + 6, checks);
    Mesh_Refinish(mesh, RAMP_RED + 5, stripes);
    Mesh_Refinish(mesh, RAMP_BLUE + 4, smooth);
    Mesh_Refinish(mesh, RAMP_YELLOW + 6, dithered);
    Mesh_Refinish(mesh, RAMP_SKIN + 7, smooth);
    const WorldBox box = mesh->box;
    Mesh_AddSphere(mesh, LIMB_TRUNK, (WorldPoint){0, 900, 0}, 60, RAMP_PURPLE + 10, false);
    mesh->box = box;
}

static void Protopack(Mesh *mesh) {
    Tunic(mesh);
    const WorldBox box = mesh->box;
    Mesh_AddFinished(mesh, LIMB_TRUNK, tanks, chrome);
    Mesh_AddLine(mesh, LIMB_TRUNK, (WorldPoint){120, 520, -270}, (WorldPoint){160, 1100, -330},
                 RAMP_GREY + 14);
    Mesh_AddSphere(mesh, LIMB_TRUNK, (WorldPoint){0, -150, -290}, 150, RAMP_ORANGE + 12, true);
    mesh->box = box;
}

static void Herald(Mesh *mesh) {
    Figure_Mesh(FIGURE_BARD, mesh);
    Mesh_Refinish(mesh, RAMP_BLUE + 6, stripes);
    Mesh_Refinish(mesh, RAMP_STONE + 6, checks);
    Mesh_Refinish(mesh, RAMP_PURPLE + 5, chrome);
}

static void Buggy(Mesh *mesh, bool driven) {
    static const int wheels[] = {FRONT_LEFT_WHEEL, FRONT_RIGHT_WHEEL, BACK_RIGHT_WHEEL, BACK_LEFT_WHEEL};
    memset(mesh, 0, sizeof *mesh);
    mesh->joints = buggy_joints;
    mesh->limb_count = BUGGY_LIMB_COUNT;
    Mesh_AddFinished(mesh, CHASSIS, chassis, stripes);
    Mesh_AddFinished(mesh, CHASSIS, windscreen, (Finish){.fill = FILL_TRANSLUCENT});
    Mesh_Add(mesh, STEERING_WHEEL, handlebar);
    for (int i = 0; i < WORLD_COUNT(wheels); i++) {
        Mesh_Add(mesh, wheels[i], wheel);
        Mesh_Tip(mesh, wheels[i]);
    }
    if (driven) {
        Mesh_AddFinished(mesh, DRIVER, driver, checks);
        Mesh_AddFinished(mesh, DRIVER_HEAD, driver_head, smooth);
    }
    mesh->box = (WorldBox){{-500, 0, -500}, {500, driven ? 1240 : 780, 500}};
}

void OuterBody_Mesh(OuterBody body, Mesh *mesh) {
    switch (body) {
    case BODY_TUNIC:
        Tunic(mesh);
        break;
    case BODY_PROTOPACK:
        Protopack(mesh);
        break;
    case BODY_DRIVEN_BUGGY:
    case BODY_PARKED_BUGGY:
        Buggy(mesh, body == BODY_DRIVEN_BUGGY);
        break;
    case BODY_HERALD:
        Herald(mesh);
        break;
    default:
        Sampler_Totem(800, body == BODY_OUTDOOR_TOTEM, mesh);
    }
}

/* The inventory looks at an item's origin from afar. */
static void FitToInventory(Mesh *mesh) {
    enum {
        ZOOM = 6
    };
    const int32_t middle = (mesh->box.min.y + mesh->box.max.y) / 2;
    for (MeshPoint *point = mesh->points; point < mesh->points + mesh->point_count; point++)
        point->at = (WorldPoint){ZOOM * point->at.x, ZOOM * (point->at.y - middle), ZOOM * point->at.z};
    for (MeshSphere *sphere = mesh->spheres; sphere < mesh->spheres + mesh->sphere_count; sphere++)
        sphere->radius = (int16_t)(ZOOM * sphere->radius);
}

bool OuterBody_Item(int item, Mesh *mesh) {
    memset(mesh, 0, sizeof *mesh);
    if (item == ITEM_TUNIC)
        Mesh_AddFinished(mesh, LIMB_ROOT, folded_tunic, checks);
    else if (item == ITEM_PEARL)
        Mesh_AddFinished(mesh, LIMB_ROOT, pearl, chrome);
    else if (item == ITEM_PROTOPACK)
        Mesh_AddFinished(mesh, LIMB_ROOT, canister, stripes);
    else if (item == ITEM_WHEEL)
        Sampler_Totem(260, false, mesh);
    if (mesh->point_count == 0)
        return false;
    FitToInventory(mesh);
    return true;
}
