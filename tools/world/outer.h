/* What a cube of the outer island is made of. That island has what the home island lacks, and is out of its
   sight. */
#ifndef WORLD_OUTER_H
#define WORLD_OUTER_H
#include "world/cubes.h"
#include "world/outer_models.h"
#include "world/outer_tiles.h"

/* From the west, the south row has the lava, the gallery and the harbour. North of them are the crowd, the
   highland and the dunes. */
enum {
    CUBE_GALLERY = 10,
    CUBE_HIGHLAND,
    CUBE_HARBOUR,
    CUBE_LAVA,
    CUBE_DUNES,
    CUBE_CROWD,
    OUTER_CUBE_COUNT = 6
};

enum {
    OUTER_ISLAND = 3,        /* the engine reads it from emeraude.ile and emeraude.obl */
    OUTER_FIRST_COLUMN = -1, /* the least map_x; the least map_z is 0 */
    OUTER_COLUMNS = 3,
    OUTER_ROWS = 2
};

/* The next three have the engine's numbers. */
typedef enum {
    GROUND_UNFILLED,
    GROUND_FLAT,
    GROUND_GOURAUD,
    GROUND_DITHERED
} GroundFill;

typedef enum {
    GROUND_UNTEXTURED,
    GROUND_UNLIT_TEXTURE,
    GROUND_FLAT_TEXTURE,
    GROUND_SMOOTH_TEXTURE
} GroundTexture;

typedef enum {
    SURFACE_PLAIN = 0,
    SURFACE_WATER = 1,
    SURFACE_ELECTRIC = 2,
    SURFACE_BELT_TO_LOW_X = 3,
    SURFACE_BELT_TO_HIGH_X = 4,
    SURFACE_BELT_TO_LOW_Z = 5,
    SURFACE_BELT_TO_HIGH_Z = 6,
    SURFACE_NO_RETURN = 8, /* a hero who dies does not come back to life here */
    SURFACE_LAVA = 9,
    SURFACE_GAS = 11,
    SURFACE_WADED = 12, /* from here on, the engine redraws the ground as its tile moves */
    SURFACE_MOVING_LAVA = 13,
    SURFACE_MOVING_GAS = 14,
    SURFACE_MOVING_WATER = 15
} Surface;

/* A texture over a fill is keyed. */
typedef struct {
    GroundFill fill;
    int ramp;
    GroundTexture texture;
    OuterTile tile;
    Surface surface;
    int depth; /* how far feet sink into water, in steps of 200 */
} Ground;

typedef struct {
    WorldArea area;
    Ground ground;
} GroundPatch;

/* A hill, or a pit if it rises by less than 0. Its flanks lie outside `top` and may reach into other
 * cubes. */
typedef struct {
    WorldArea top;
    int32_t rise, flank;
    int32_t roughness; /* the height of the bumps on it */
} Relief;

typedef struct {
    int model; /* see outer_models.h */
    int32_t x, z, heading;
    bool level;    /* it stands at WORLD_LEVEL, whatever the ground does */
    int hidden_by; /* n hides it while game variable n is set, and -n while it is clear */
    Surface surface;
} OuterDecor;

typedef struct Land {
    int32_t fog_start, far, sky_height;
    Ground ground;              /* where there is no patch, cliff or beach */
    const GroundPatch *patches; /* the first match wins */
    const Relief *reliefs;
    const OuterDecor *decor;
    int patch_count, relief_count, decor_count;
} Land;

/* Each is defined in the file of its name. */
extern const WorldCube gallery_cube, highland_cube, harbour_cube, lava_cube, dunes_cube, crowd_cube;

#endif
