/* Flat-shaded meshes: the decor's models, and figures with limbs. */
#ifndef WORLD_MESH_H
#define WORLD_MESH_H
#include "world/world.h"

/* The engine lights at most 550 points and faces of one body together. */
enum {
    MESH_MAX_POINTS = 320,
    MESH_MAX_FACES = 220,
    MESH_LIGHT_SHADES = 8 /* what full sunlight adds to a face's colour */
};

/* Parents come before their children. Decor has only the root. */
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
    Limb parent;
    WorldPoint pivot; /* from the parent's pivot */
} Joint;

typedef struct {
    WorldPoint at; /* from its limb's pivot */
    Limb limb;
} MeshPoint;

typedef struct {
    int corners;       /* 3 or 4 */
    int point[4];      /* (b - a) x (c - a) faces outwards */
    WorldPoint normal; /* of length FIXED_ONE, in the limb's own axes */
    uint8_t colour;    /* in shadow */
} MeshFace;

/* Points and faces are in limb order. A figure faces +Z with its feet at the origin. */
typedef struct {
    int limb_count, point_count, face_count;
    MeshPoint points[MESH_MAX_POINTS];
    MeshFace faces[MESH_MAX_FACES];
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

/* Appends a list of parts to a zeroed or growing mesh, and widens its box. */
void Mesh_Add(Mesh *mesh, Limb limb, const MeshPart *parts);
Joint Mesh_Joint(Limb limb);
/* Where each point stands, from the feet, with each limb pitched about X by its angle. */
void Mesh_Pose(const Mesh *mesh, const int32_t pitch[LIMB_COUNT], WorldPoint posed[MESH_MAX_POINTS]);

#endif
