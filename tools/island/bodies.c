#include "island/bodies.h"

#include "CINE/fixed.h"
#include "island/formats.h"

enum {
    BODY_VERSION = 16,
    BODY_ANIMATED = 256,
    BODY_HEADER_SIZE = 96,
    FLAT_TRIANGLES = 0x0001,
    FLAT_QUADS = 0x8001,
    NORMAL_LENGTH = 9500, /* at which full light adds MESH_LIGHT_SHADES */
    ITEM_COUNT = 128
};

/* In the order of the header. */
enum {
    GROUPS,
    POINTS,
    POINT_NORMALS,
    FACE_NORMALS,
    POLYGONS,
    SECTION_COUNT = 8 /* lines, spheres and textures stay empty */
};

typedef struct {
    Blob sections[SECTION_COUNT];
    int32_t counts[SECTION_COUNT];
    int32_t point_number[MESH_MAX_POINTS], pivot_number[LIMB_COUNT];
} Body;

static int32_t AddPoint(Body *body, WorldPoint at, int limb) {
    PUT16(&body->sections[POINTS], at.x, at.y, at.z, limb);
    PUT16(&body->sections[POINT_NORMALS], 0, 0, 0, limb);
    body->counts[POINT_NORMALS]++;
    return body->counts[POINTS]++;
}

/* A group turns about a point of its parent, so each gains a point for every child. */
static void AddGroup(Body *body, const Mesh *mesh, int limb) {
    const int32_t points_before = body->counts[POINTS], faces_before = body->counts[FACE_NORMALS];
    for (int child = limb + 1; child < mesh->limb_count; child++)
        if ((int)Mesh_Joint((Limb)child).parent == limb)
            body->pivot_number[child] = AddPoint(body, Mesh_Joint((Limb)child).pivot, limb);
    for (int i = 0; i < mesh->point_count; i++)
        if ((int)mesh->points[i].limb == limb)
            body->point_number[i] = AddPoint(body, mesh->points[i].at, limb);
    for (int i = 0; i < mesh->face_count; i++) {
        const WorldPoint normal = mesh->faces[i].normal;
        if ((int)mesh->points[mesh->faces[i].point[0]].limb != limb)
            continue;
        PUT16(&body->sections[FACE_NORMALS], Fixed_Scale(NORMAL_LENGTH, normal.x),
              Fixed_Scale(NORMAL_LENGTH, normal.y), Fixed_Scale(NORMAL_LENGTH, normal.z), limb);
        body->counts[FACE_NORMALS]++;
    }
    PUT16(&body->sections[GROUPS], (int32_t)Mesh_Joint((Limb)limb).parent, body->pivot_number[limb],
          body->counts[POINTS] - points_before, body->counts[FACE_NORMALS] - faces_before);
    body->counts[GROUPS]++;
}

/* A triangle is padded to a quad's size. Face normals are numbered on from the point normals. */
static void AddPolygons(Body *body, const Mesh *mesh, int corners) {
    Blob records = {0};
    int32_t count = 0;
    for (int i = 0; i < mesh->face_count; i++) {
        const MeshFace *face = &mesh->faces[i];
        if (face->corners != corners)
            continue;
        for (int corner = 0; corner < 4; corner++)
            PUT16(&records, corner < corners ? body->point_number[face->point[corner]] : 0);
        PUT16(&records, face->colour, body->counts[POINTS] + i);
        count++;
    }
    if (count) {
        PUT16(&body->sections[POLYGONS], corners == 4 ? FLAT_QUADS : FLAT_TRIANGLES, count);
        PUT32(&body->sections[POLYGONS], 8 + Blob_Size(&records));
    }
    Blob_Join(&body->sections[POLYGONS], records);
    body->counts[POLYGONS] += count;
}

Blob Format_Body(const Mesh *mesh) {
    Body body = {0};
    for (int limb = 0; limb < mesh->limb_count; limb++)
        AddGroup(&body, mesh, limb);
    AddPolygons(&body, mesh, 3);
    AddPolygons(&body, mesh, 4);

    Blob out = {0}, sections = {0};
    const WorldBox box = mesh->box;
    PUT32(&out, BODY_VERSION | (mesh->limb_count > 1 ? BODY_ANIMATED : 0));
    PUT16(&out, BODY_HEADER_SIZE, 0);
    PUT32(&out, box.min.x, box.max.x, box.min.y, box.max.y, box.min.z, box.max.z);
    for (int i = 0; i < SECTION_COUNT; i++) {
        PUT32(&out, body.counts[i], BODY_HEADER_SIZE + Blob_Size(&sections));
        Blob_Join(&sections, body.sections[i]);
    }
    Blob_Join(&out, sections);
    return out;
}

Blob Format_Model(Model model) {
    Mesh mesh;
    Model_Mesh(model, &mesh);
    return Format_Body(&mesh);
}

Blob Format_Decor(void) {
    Archive archive = {0};
    for (int model = 0; model < MODEL_COUNT; model++)
        Archive_Set(&archive, model, Format_Model((Model)model));
    return Archive_Finish(&archive);
}

Blob Format_Items(void) {
    Archive archive = {0};
    Archive_Set(&archive, 0, Format_Model(MODEL_GEM));
    Archive_Share(&archive, 1, ITEM_COUNT - 1, 0);
    return Archive_Finish(&archive);
}
