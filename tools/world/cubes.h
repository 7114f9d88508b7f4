/* The scenes, which the engine calls cubes: who and what is in each. Coordinates restart in every cube. */
#ifndef WORLD_CUBES_H
#define WORLD_CUBES_H
#include "world/figures.h"
#include "world/models.h"
#include "world/script.h"
#include "world/terrain.h"

enum {
    CUBE_SOUTH = 0,
    CUBE_NORTH = 1,
    CUBE_ROOM = 2,
    CUBE_OPEN_SEA = 94, /* the engine loads this number when the hero leaves the map */
    CUBE_LAST = CUBE_OPEN_SEA
};

enum {
    SLOT_HERO = 0,
    SLOT_FIRST_ACTOR = 2, /* the engine keeps slot 1 for itself */
    SLOT_GUIDE = SLOT_FIRST_ACTOR,
    ZONE_HEIGHT = 6000 /* every zone reaches from 0 up to here */
};

/* The engine's own numbers. */
typedef enum {
    ZONE_EXIT = 0,
    ZONE_CAMERA = 1,
    ZONE_SCENARIO = 2,
    ZONE_SIGN = 5
} ZoneKind;

typedef struct {
    ZoneKind kind;
    int number; /* exit: the cube that it leads to; sign: its text; others: their name in scripts */
    WorldArea area;
    /* Camera: what it looks at, in whole cells and layers. Exit: where the corner (x0, 0, z0) lands. */
    WorldPoint target;
    int32_t pitch, yaw, distance;
    int forced; /* holds the view while the hero is inside; otherwise it only cuts as he enters */
} WorldZone;

typedef struct {
    const char *name;
    int entity;
    WorldPoint at;
    int32_t heading;
    int text_ramp;
    const Step *life, *track; /* either may be NULL */
} WorldActor;

typedef struct {
    Model model;
    int32_t x, z;
    int turns; /* quarter turns: with 1 its front faces +X */
} WorldDecor;

typedef struct {
    int exterior;
    int32_t z_origin; /* add it to a z of this cube to get the terrain's */
    int music;        /* a track number, or -1 */
    WorldPoint start; /* the hero's, with heading 0 */
    const Step *hero_life;
    const WorldActor *actors; /* from SLOT_FIRST_ACTOR on */
    const WorldZone *zones;   /* in the order of the engine's `zonelist` */
    const WorldDecor *decor;
    const WorldPoint *points; /* track points */
    int actor_count, zone_count, decor_count, point_count;
} WorldCube;

/* NULL if there is no such cube. */
const WorldCube *World_Cube(int number);

/* Where a piece of decor stands in its cube: on the ground, or afloat. */
WorldPoint Decor_Origin(const WorldDecor *decor, const WorldCube *cube, const Terrain *terrain);
/* A point of its model, turned and moved to `origin`. */
WorldPoint Decor_Place(const WorldDecor *decor, WorldPoint origin, WorldPoint point);
/* What it collides with, in its cube. */
WorldBox Decor_Box(const WorldDecor *decor, const WorldCube *cube, const Terrain *terrain);

/* Each is defined in the file of its name. */
extern const WorldCube south_cube, north_cube, room_cube;

#endif
