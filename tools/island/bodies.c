/* Bodies, their animations, and the entities that tie the two together. */
#include "island/formats.h"

#include "CINE/fixed.h"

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

static Blob BodyFile(const Mesh *mesh) {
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
    return BodyFile(&mesh);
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

Blob Format_Figures(void) {
    Archive archive = {0};
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        Mesh mesh;
        Figure_Mesh((Figure)figure, &mesh);
        Archive_Set(&archive, figure, BodyFile(&mesh));
    }
    return Archive_Finish(&archive);
}

static Blob Animation(Motion motion) {
    int count;
    const MotionKey *keys = Motion_Keys(motion, &count);
    Blob out = {0};
    PUT16(&out, count, LIMB_COUNT, 0, 0); /* it loops back to key 0 */
    for (const MotionKey *key = keys; key < keys + count; key++) {
        PUT16(&out, key->ms, 0, 0, key->step);
        PUT16(&out, key->turn != 0, 0, Angle_Wrap(key->turn), 0); /* type 1 in the root turns the actor */
        for (int limb = LIMB_TRUNK; limb < LIMB_COUNT; limb++)
            PUT16(&out, 0, Angle_Wrap(key->pitch[limb]), 0, 0);
    }
    return out;
}

Blob Format_Animations(void) {
    Archive archive = {0};
    for (int motion = 0; motion < MOTION_COUNT; motion++)
        Archive_Set(&archive, motion, Animation((Motion)motion));
    return Archive_Finish(&archive);
}

/* What happens as an animation plays: a count, then the events. */
static Blob Events(int entity, int action) {
    enum {
        THROW = 8
    };
    Blob out = {0};
    if (entity != ENTITY_JUGGLER || action != ACTION_THROW)
        return Blob_Filled(1, 0);
    PUT8(&out, 1, THROW, 2); /* at the second key */
    PUT16(&out, 1500);       /* from this height */
    PUT8(&out, SPRITE_BALL);
    PUT16(&out, 820, 0, 55); /* pitch, heading, speed */
    PUT8(&out, 20, 0);       /* weight; it does no harm */
    return out;
}

/* In each record the length counts from its own byte. */
static Blob Entity(int entity) {
    enum {
        BODY = 1,
        ANIMATION = 3,
        END = 255
    };
    Blob out = {0};
    PUT8(&out, BODY, 0, 4);
    PUT16(&out, (int32_t)Figure_OfEntity(entity));
    PUT8(&out, 0);
    for (int action = 0; action < ACTION_COUNT; action++) {
        const Blob events = Events(entity, action);
        PUT8(&out, ANIMATION, action, 0, 3 + Blob_Size(&events));
        PUT16(&out, (int32_t)Motion_OfAction(entity, action));
        Blob_Join(&out, events);
    }
    PUT8(&out, END);
    return out;
}

Blob Format_Entities(void) {
    Blob entities[ENTITY_COUNT];
    for (int entity = 0; entity < ENTITY_COUNT; entity++)
        entities[entity] = Entity(entity);
    return Blob_Bank(entities, ENTITY_COUNT);
}
