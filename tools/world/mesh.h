/* Meshes: the decor's models, and figures with limbs. */
#ifndef WORLD_MESH_H
#define WORLD_MESH_H
#include "world/world.h"

#include <stdbool.h>

/* The engine lights at most 550 points and faces of one body together. */
enum {
    MESH_MAX_POINTS = 320,
    MESH_MAX_FACES = 220,
    MESH_MAX_LIMBS = 16,
    MESH_MAX_LINES = 16,
    MESH_MAX_SPHERES = 8,
    MESH_LIGHT_SHADES = 8 /* what full sunlight adds to a face's colour */
};

/* A figure's limbs. Parents come before their children. Decor has only the root. */
typedef enum {
    LIMB_ROOT,
    LIMB_TRUNK,
    LIMB_LEFT_THIGH,
    LIMB_RIGHT_THIGH,
    LIMB_LEFT_ARM,
    LIMB_RIGHT_ARM,
    LIMB_LEFT_SHIN,
    LIMB_RIGHT_SHIN,
    LIMB_COUNT
} Limb;

typedef struct {
    int parent;
    WorldPoint pivot; /* from the parent's pivot */
} Joint;

typedef struct {
    WorldPoint at; /* from its limb's pivot */
    int limb;
} MeshPoint;

/* The engine's polygon types. A textured one is a sum, such as FILL_TEXTURE + TEXTURE_FLAT +
 * TEXTURE_KEYED. */
enum {
    FILL_UNLIT,
    FILL_FLAT,
    FILL_TRANSLUCENT,
    FILL_STIPPLE,
    FILL_GOURAUD,
    FILL_DITHER,
    FILL_GOURAUD_TABLE, /* these two take their shades from the lighting's table, as textures do */
    FILL_DITHER_TABLE,
    FILL_TEXTURE,
    FILL_PERSPECTIVE = 16, /* a texture that is corrected for depth */
    FILL_COUNT = 24,

    TEXTURE_FLAT = 1,
    TEXTURE_GOURAUD = 2,
    TEXTURE_DITHER = 3,
    TEXTURE_KEYED = 4 /* colour 0 is clear */
};

/* How a face is filled. */
typedef struct {
    uint8_t fill;
    uint8_t swatch; /* its texture; see swatches.h */
    bool mirror;    /* the texture follows the normals, like a reflection; not for FILL_PERSPECTIVE */
} Finish;

typedef struct {
    int corners;       /* 3 or 4 */
    int point[4];      /* (b - a) x (c - a) faces outwards */
    WorldPoint normal; /* of length FIXED_ONE, in the limb's own axes */
    uint8_t colour;    /* in shadow */
    Finish finish;
} MeshFace;

typedef struct {
    int from, to; /* points */
    uint8_t colour;
} MeshLine;

typedef struct {
    int centre; /* a point */
    int16_t radius;
    uint8_t colour;
    bool translucent;
} MeshSphere;

/* A figure faces +Z with its feet at the origin. */
typedef struct {
    const Joint *joints; /* NULL for a figure's */
    int limb_count, point_count, face_count, line_count, sphere_count;
    MeshPoint points[MESH_MAX_POINTS];
    MeshFace faces[MESH_MAX_FACES];
    MeshLine lines[MESH_MAX_LINES];
    MeshSphere spheres[MESH_MAX_SPHERES];
    WorldBox box; /* what it collides with */
} Mesh;

/* An upright prism whose top may be smaller than its foot: a box, roof, cone or barrel. */
typedef struct {
    int16_t sides; /* 4 is a box square to the axes; 0 ends a list */
    int16_t x, z, foot_y, top_y;
    int16_t foot_x, foot_z, top_x, top_z; /* half widths */
    uint8_t colour;
    uint8_t open; /* no lid, because the next part covers it */
} MeshPart;

/* Appends a list of parts, lit flat, to a zeroed or growing mesh, and widens its box. */
void Mesh_Add(Mesh *mesh, int limb, const MeshPart *parts);
void Mesh_AddFinished(Mesh *mesh, int limb, const MeshPart *parts, Finish finish);
void Mesh_AddLine(Mesh *mesh, int limb, WorldPoint from, WorldPoint to, uint8_t colour);
void Mesh_AddSphere(Mesh *mesh, int limb, WorldPoint centre, int radius, uint8_t colour, bool translucent);
/* Gives every face of one colour another finish. */
void Mesh_Refinish(Mesh *mesh, uint8_t colour, Finish finish);
/* Tips a limb over, so that its upright parts lie along X, as a wheel does. */
void Mesh_Tip(Mesh *mesh, int limb);
Joint Mesh_Joint(const Mesh *mesh, int limb);
/* Where each point of a figure stands, from the feet, with each limb pitched about X by its angle. */
void Mesh_Pose(const Mesh *mesh, const int32_t pitch[LIMB_COUNT], WorldPoint posed[MESH_MAX_POINTS]);

#endif
