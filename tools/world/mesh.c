#include "world/mesh.h"

#include "CINE/fixed.h"

#include <assert.h>

Joint Mesh_Joint(const Mesh *mesh, int limb) {
    static const Joint joints[LIMB_COUNT] = {
        {LIMB_ROOT, {0, 0, 0}},          {LIMB_ROOT, {0, 600, 0}},         {LIMB_ROOT, {85, 600, 0}},
        {LIMB_ROOT, {-85, 600, 0}},      {LIMB_TRUNK, {225, 370, 0}},      {LIMB_TRUNK, {-225, 370, 0}},
        {LIMB_LEFT_THIGH, {0, -290, 0}}, {LIMB_RIGHT_THIGH, {0, -290, 0}},
    };
    return mesh->joints ? mesh->joints[limb] : joints[limb];
}

static void Widen(int32_t *low, int32_t *high, int32_t value, int first) {
    *low = first || value < *low ? value : *low;
    *high = first || value > *high ? value : *high;
}

static int AddPoint(Mesh *mesh, int limb, WorldPoint at) {
    assert(mesh->point_count < MESH_MAX_POINTS);
    const int first = mesh->point_count == 0;
    Widen(&mesh->box.min.x, &mesh->box.max.x, at.x, first);
    Widen(&mesh->box.min.y, &mesh->box.max.y, at.y, first);
    Widen(&mesh->box.min.z, &mesh->box.max.z, at.z, first);
    mesh->limb_count = limb < mesh->limb_count ? mesh->limb_count : limb + 1;
    mesh->points[mesh->point_count] = (MeshPoint){at, limb};
    return mesh->point_count++;
}

static void AddRing(Mesh *mesh, int limb, const MeshPart *part, int32_t y, int32_t half_x, int32_t half_z) {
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
    MeshFace face = {.colour = colour, .finish = {.fill = FILL_FLAT}};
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

static void AddPart(Mesh *mesh, int limb, const MeshPart *part) {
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

void Mesh_Add(Mesh *mesh, int limb, const MeshPart *parts) {
    for (; parts->sides; parts++)
        AddPart(mesh, limb, parts);
}

void Mesh_AddFinished(Mesh *mesh, int limb, const MeshPart *parts, Finish finish) {
    const int first = mesh->face_count;
    Mesh_Add(mesh, limb, parts);
    for (int i = first; i < mesh->face_count; i++)
        mesh->faces[i].finish = finish;
}

void Mesh_AddLine(Mesh *mesh, int limb, WorldPoint from, WorldPoint to, uint8_t colour) {
    assert(mesh->line_count < MESH_MAX_LINES);
    const int start = AddPoint(mesh, limb, from);
    mesh->lines[mesh->line_count++] = (MeshLine){start, AddPoint(mesh, limb, to), colour};
}

void Mesh_AddSphere(Mesh *mesh, int limb, WorldPoint centre, int radius, uint8_t colour, bool translucent) {
    assert(mesh->sphere_count < MESH_MAX_SPHERES);
    mesh->spheres[mesh->sphere_count++] =
        (MeshSphere){AddPoint(mesh, limb, centre), (int16_t)radius, colour, translucent};
}

void Mesh_Refinish(Mesh *mesh, uint8_t colour, Finish finish) {
    for (int i = 0; i < mesh->face_count; i++)
        if (mesh->faces[i].colour == colour)
            mesh->faces[i].finish = finish;
}

static WorldPoint Tipped(WorldPoint point) {
    return (WorldPoint){point.y, -point.x, point.z};
}

void Mesh_Tip(Mesh *mesh, int limb) {
    for (int i = 0; i < mesh->point_count; i++)
        if (mesh->points[i].limb == limb)
            mesh->points[i].at = Tipped(mesh->points[i].at);
    for (int i = 0; i < mesh->face_count; i++)
        if (mesh->points[mesh->faces[i].point[0]].limb == limb)
            mesh->faces[i].normal = Tipped(mesh->faces[i].normal);
}

void Mesh_Pose(const Mesh *mesh, const int32_t pitch[LIMB_COUNT], WorldPoint posed[MESH_MAX_POINTS]) {
    for (int i = 0; i < mesh->point_count; i++) {
        WorldPoint at = mesh->points[i].at;
        for (int limb = mesh->points[i].limb; limb != LIMB_ROOT; limb = Mesh_Joint(mesh, limb).parent) {
            const WorldPoint pivot = Mesh_Joint(mesh, limb).pivot;
            const int32_t sine = Angle_Sin(pitch[limb]), cosine = Angle_Cos(pitch[limb]);
            at = (WorldPoint){pivot.x + at.x, pivot.y + Fixed_Scale(at.y, cosine) - Fixed_Scale(at.z, sine),
                              pivot.z + Fixed_Scale(at.y, sine) + Fixed_Scale(at.z, cosine)};
        }
        posed[i] = at;
    }
}
