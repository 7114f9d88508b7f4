#include "island/bodies.h"

#include "CINE/fixed.h"
#include "island/formats.h"
#include "world/outer_bodies.h"
#include "world/swatches.h"

#include <assert.h>

enum {
    BODY_VERSION = 16,
    BODY_ANIMATED = 256,
    BODY_TRANSLUCENT = 1024, /* has its faces sorted from back to front, although there is a depth buffer */
    BODY_HEADER_SIZE = 96,
    POLYGON_MIRROR = 0x4000,
    POLYGON_QUAD = 0x8000,
    NORMAL_LENGTH = 9500,                    /* at which full light adds MESH_LIGHT_SHADES */
    TABLE_NORMAL_LENGTH = 16000,             /* at which it reaches the bright rows of the lighting's table */
    MIRROR_SCALE = 0x0101 * SWATCH_SIZE / 8, /* across and down: the normals then span one swatch */
    ITEM_COUNT = 128
};

/* In the order of the header. */
enum {
    GROUPS,
    POINTS,
    POINT_NORMALS,
    FACE_NORMALS,
    POLYGONS,
    LINES,
    SPHERES,
    TEXTURES,
    SECTION_COUNT
};

typedef struct {
    Blob sections[SECTION_COUNT];
    int32_t counts[SECTION_COUNT];
    int32_t point_number[MESH_MAX_POINTS], face_number[MESH_MAX_FACES], pivot_number[MESH_MAX_LIMBS];
} Body;

static WorldPoint FaceNormal(const MeshFace *face) {
    const int32_t length = face->finish.fill >= FILL_GOURAUD_TABLE ? TABLE_NORMAL_LENGTH : NORMAL_LENGTH;
    return (WorldPoint){Fixed_Scale(length, face->normal.x), Fixed_Scale(length, face->normal.y),
                        Fixed_Scale(length, face->normal.z)};
}

/* The mean of the normals of the faces that meet at a point, leaving out those that are lit as a whole. */
static WorldPoint PointNormal(const Mesh *mesh, int point) {
    WorldPoint sum = {0, 0, 0};
    int count = 0;
    for (const MeshFace *face = mesh->faces; face < mesh->faces + mesh->face_count; face++)
        for (int corner = 0; corner < face->corners; corner++) {
            if (face->point[corner] != point || face->finish.fill < FILL_GOURAUD)
                continue;
            const WorldPoint normal = FaceNormal(face);
            sum = (WorldPoint){sum.x + normal.x, sum.y + normal.y, sum.z + normal.z};
            count++;
        }
    return count ? (WorldPoint){sum.x / count, sum.y / count, sum.z / count} : sum;
}

static int32_t AddPoint(Body *body, WorldPoint at, WorldPoint normal, int limb) {
    PUT16(&body->sections[POINTS], at.x, at.y, at.z, limb);
    PUT16(&body->sections[POINT_NORMALS], normal.x, normal.y, normal.z, limb);
    body->counts[POINT_NORMALS]++;
    return body->counts[POINTS]++;
}

/* A group turns about a point of its parent, so each gains a point for every child. */
static void AddGroup(Body *body, const Mesh *mesh, int limb) {
    const int32_t points_before = body->counts[POINTS], faces_before = body->counts[FACE_NORMALS];
    for (int child = limb + 1; child < mesh->limb_count; child++) {
        const Joint joint = Mesh_Joint(mesh, child);
        if (joint.parent == limb)
            body->pivot_number[child] = AddPoint(body, joint.pivot, (WorldPoint){0, 0, 0}, limb);
    }
    for (int i = 0; i < mesh->point_count; i++)
        if (mesh->points[i].limb == limb)
            body->point_number[i] = AddPoint(body, mesh->points[i].at, PointNormal(mesh, i), limb);
    for (int i = 0; i < mesh->face_count; i++) {
        if (mesh->points[mesh->faces[i].point[0]].limb != limb)
            continue;
        const WorldPoint normal = FaceNormal(&mesh->faces[i]);
        PUT16(&body->sections[FACE_NORMALS], normal.x, normal.y, normal.z, limb);
        body->face_number[i] = body->counts[FACE_NORMALS]++;
    }
    PUT16(&body->sections[GROUPS], Mesh_Joint(mesh, limb).parent, body->pivot_number[limb],
          body->counts[POINTS] - points_before, body->counts[FACE_NORMALS] - faces_before);
    body->counts[GROUPS]++;
}

/* A triangle keeps its swatch where a quad has its fourth point. Face normals are numbered on from the
 * point normals. */
static void PutFace(Blob *out, const Body *body, const Mesh *mesh, int index) {
    enum {
        LAST = 256 * SWATCH_SIZE - 1 /* in 1/256 texel */
    };
    static const int32_t corners[] = {0, LAST, LAST, LAST, LAST, 0, 0, 0};
    const MeshFace *face = &mesh->faces[index];
    const Finish finish = face->finish;
    const bool quad = face->corners == 4;
    for (int corner = 0; corner < 4; corner++)
        PUT16(out, corner < face->corners ? body->point_number[face->point[corner]] : finish.swatch);
    PUT16(out, face->colour, body->counts[POINTS] + body->face_number[index]);
    if (finish.mirror) {
        PUT16(out, MIRROR_SCALE, quad ? finish.swatch : 0);
    } else if (finish.fill >= FILL_TEXTURE) {
        /* For these the engine calls a filler that lies past the end of its table. */
        assert(quad || (finish.fill & ~TEXTURE_KEYED) != FILL_PERSPECTIVE);
        Blob_Put(out, 2, corners, 2 * (size_t)face->corners);
        if (quad)
            PUT16(out, finish.swatch, 0);
    }
}

static int32_t PolygonType(const MeshFace *face) {
    return face->finish.fill | (face->finish.mirror ? POLYGON_MIRROR : 0) |
           (face->corners == 4 ? POLYGON_QUAD : 0);
}

static void AddPolygons(Body *body, const Mesh *mesh, int32_t type) {
    Blob records = {0};
    int32_t count = 0;
    for (int i = 0; i < mesh->face_count; i++)
        if (PolygonType(&mesh->faces[i]) == type) {
            PutFace(&records, body, mesh, i);
            count++;
        }
    if (count) {
        PUT16(&body->sections[POLYGONS], type, count);
        PUT32(&body->sections[POLYGONS], 8 + Blob_Size(&records));
    }
    Blob_Join(&body->sections[POLYGONS], records);
    body->counts[POLYGONS] += count;
}

static void AddLinesAndSpheres(Body *body, const Mesh *mesh) {
    for (const MeshLine *line = mesh->lines; line < mesh->lines + mesh->line_count; line++)
        PUT16(&body->sections[LINES], 0, line->colour, body->point_number[line->from],
              body->point_number[line->to]);
    for (const MeshSphere *sphere = mesh->spheres; sphere < mesh->spheres + mesh->sphere_count; sphere++)
        PUT16(&body->sections[SPHERES], sphere->translucent ? 1 : 0, sphere->colour,
              body->point_number[sphere->centre], sphere->radius);
    body->counts[LINES] = mesh->line_count;
    body->counts[SPHERES] = mesh->sphere_count;
}

/* For each swatch, where it starts in the page and the mask at which it repeats. */
static void AddTextures(Body *body) {
    for (int swatch = 0; swatch < SWATCHES_PER_PAGE; swatch++) {
        PUT8(&body->sections[TEXTURES], swatch % SWATCHES_PER_ROW * SWATCH_SIZE,
             swatch / SWATCHES_PER_ROW * SWATCH_SIZE, SWATCH_SIZE - 1, SWATCH_SIZE - 1);
    }
    body->counts[TEXTURES] = SWATCHES_PER_PAGE;
}

static bool HasFill(const Mesh *mesh, int first, int last) {
    for (int i = 0; i < mesh->face_count; i++)
        if (mesh->faces[i].finish.fill >= first && mesh->faces[i].finish.fill <= last)
            return true;
    return false;
}

Blob Format_Body(const Mesh *mesh) {
    static const int32_t shapes[] = {0, POLYGON_QUAD, POLYGON_MIRROR, POLYGON_MIRROR | POLYGON_QUAD};
    Body body = {0};
    for (int limb = 0; limb < mesh->limb_count; limb++)
        AddGroup(&body, mesh, limb);
    for (int fill = 0; fill < FILL_COUNT; fill++)
        for (int i = 0; i < WORLD_COUNT(shapes); i++)
            AddPolygons(&body, mesh, fill | shapes[i]);
    AddLinesAndSpheres(&body, mesh);
    if (HasFill(mesh, FILL_TEXTURE, FILL_COUNT - 1))
        AddTextures(&body);

    Blob out = {0}, sections = {0};
    const WorldBox box = mesh->box;
    PUT32(&out, BODY_VERSION | (mesh->limb_count > 1 ? BODY_ANIMATED : 0) |
                    (HasFill(mesh, FILL_TRANSLUCENT, FILL_TRANSLUCENT) ? BODY_TRANSLUCENT : 0));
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
    for (int item = 1; item < ITEM_COUNT; item++) {
        Mesh mesh;
        if (OuterBody_Item(item, &mesh))
            Archive_Set(&archive, item, Format_Body(&mesh));
    }
    return Archive_Finish(&archive);
}
