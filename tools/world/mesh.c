#include "world/mesh.h"

#include "CINE/fixed.h"

#include <assert.h>

Joint Mesh_Joint(Limb limb) {
    static const Joint joints[LIMB_COUNT] = {
        {LIMB_ROOT, {0, 0, 0}},          {LIMB_ROOT, {0, 600, 0}},         {LIMB_ROOT, {85, 600, 0}},
        {LIMB_ROOT, {-85, 600, 0}},      {LIMB_TRUNK, {225, 370, 0}},      {LIMB_TRUNK, {-225, 370, 0}},
        {LIMB_LEFT_THIGH, {0, -290, 0}}, {LIMB_RIGHT_THIGH, {0, -290, 0}},
    };
    return joints[limb];
}

static void Widen(int32_t *low, int32_t *high, int32_t value, int first) {
    *low = first || value < *low ? value : *low;
    *high = first || value > *high ? value : *high;
}

static void AddPoint(Mesh *mesh, Limb limb, WorldPoint at) {
    assert(mesh->point_count < MESH_MAX_POINTS);
    const int first = mesh->point_count == 0;
    Widen(&mesh->box.min.x, &mesh->box.max.x, at.x, first);
    Widen(&mesh->box.min.y, &mesh->box.max.y, at.y, first);
    Widen(&mesh->box.min.z, &mesh->box.max.z, at.z, first);
    mesh->points[mesh->point_count++] = (MeshPoint){at, limb};
}

static void AddRing(Mesh *mesh, Limb limb, const MeshPart *part, int32_t y, int32_t half_x, int32_t half_z) {
    for (int i = 0; i < part->sides; i++) {
        const int32_t heading = (2 * i + 1) * ANGLE_TURN / (2 * part->sides);
        int32_t x = Angle_Sin(heading), z = Angle_Cos(heading);
        if (part->sides == 4) {
            x = x > 0 ? FIXED_ONE : -FIXED_ONE;
            z = z > 0 ? FIXED_ONE : -FIXED_ONE;
        }
        AddPoint(mesh, limb,
                 (WorldPoint){part->x + Fixed_Scale(half_x, x), y, part->z + Fixed_Scale(half_z, z)});
    }
}

static WorldPoint Normal(WorldPoint a, WorldPoint b, WorldPoint c) {
    const int64_t ux = b.x - a.x, uy = b.y - a.y, uz = b.z - a.z;
    const int64_t vx = c.x - a.x, vy = c.y - a.y, vz = c.z - a.z;
    const int64_t x = uy * vz - uz * vy, y = uz * vx - ux * vz, z = ux * vy - uy * vx;
    const int64_t length = Fixed_Sqrt((uint64_t)(x * x + y * y + z * z));
    assert(length > 0);
    return (WorldPoint){(int32_t)(x * FIXED_ONE / length), (int32_t)(y * FIXED_ONE / length),
                        (int32_t)(z * FIXED_ONE / length)};
}

/* Corners that coincide, as at a roof's ridge or a cone's tip, leave a triangle or nothing. */
static void AddFace(Mesh *mesh, uint8_t colour, int a, int b, int c, int d) {
    const int corners[4] = {a, b, c, d};
    MeshFace face = {0, {0}, {0, 0, 0}, colour};
    for (int i = 0; i < 4; i++) {
        const WorldPoint here = mesh->points[corners[i]].at, next = mesh->points[corners[(i + 1) % 4]].at;
        if (here.x != next.x || here.y != next.y || here.z != next.z)
            face.point[face.corners++] = corners[i];
    }
    if (face.corners < 3)
        return;
    face.normal = Normal(mesh->points[face.point[0]].at, mesh->points[face.point[1]].at,
                         mesh->points[face.point[2]].at);
    assert(mesh->face_count < MESH_MAX_FACES);
    mesh->faces[mesh->face_count++] = face;
}

static void AddPart(Mesh *mesh, Limb limb, const MeshPart *part) {
    const int foot = mesh->point_count, top = foot + part->sides, last = part->sides - 1;
    AddRing(mesh, limb, part, part->foot_y, part->foot_x, part->foot_z);
    AddRing(mesh, limb, part, part->top_y, part->top_x, part->top_z);
    for (int i = 0; i <= last; i++) {
        const int next = i == last ? 0 : i + 1;
        AddFace(mesh, part->colour, foot + i, foot + next, top + next, top + i);
    }
    for (int i = 1; i < last && !part->open; i += 2)
        AddFace(mesh, part->colour, top, top + i, top + i + 1, top + (i + 2 > last ? last : i + 2));
}

void Mesh_Add(Mesh *mesh, Limb limb, const MeshPart *parts) {
    mesh->limb_count = (int)limb + 1;
    for (; parts->sides; parts++)
        AddPart(mesh, limb, parts);
}

void Mesh_Pose(const Mesh *mesh, const int32_t pitch[LIMB_COUNT], WorldPoint posed[MESH_MAX_POINTS]) {
    for (int i = 0; i < mesh->point_count; i++) {
        WorldPoint at = mesh->points[i].at;
        for (Limb limb = mesh->points[i].limb; limb != LIMB_ROOT; limb = Mesh_Joint(limb).parent) {
            const WorldPoint pivot = Mesh_Joint(limb).pivot;
            const int32_t sine = Angle_Sin(pitch[limb]), cosine = Angle_Cos(pitch[limb]);
            at = (WorldPoint){pivot.x + at.x, pivot.y + Fixed_Scale(at.y, cosine) - Fixed_Scale(at.z, sine),
                              pivot.z + Fixed_Scale(at.y, sine) + Fixed_Scale(at.z, cosine)};
        }
        posed[i] = at;
    }
}
