/* The scenes, which the engine calls cubes: who and what is in each. Coordinates restart in every cube. */
#ifndef WORLD_CUBES_H
#define WORLD_CUBES_H
#include "world/figures.h"
#include "world/models.h"
#include "world/script.h"
#include "world/terrain.h"
#include "world/texts.h"

#include <stdbool.h>

enum {
    CUBE_SOUTH = 0,
    CUBE_NORTH = 1,
    CUBE_ROOM = 2,
    CUBE_OPEN_SEA = 94, /* the engine loads this number when the hero leaves the map */
    CUBE_DEMO = 193,    /* and this one after a minute in the menu */
    CUBE_LAST = CUBE_DEMO
};

enum {
    SLOT_HERO = 0,
    SLOT_FIRST_ACTOR = 2, /* the engine keeps slot 1 for itself */
    SLOT_GUIDE = SLOT_FIRST_ACTOR,
    ZONE_HEIGHT = 6000 /* a zone with no top of its own reaches up to here */
};

/* The engine's own numbers, with what each keeps in `info`. */
typedef enum {
    ZONE_EXIT,   /* 3 quarter turns, 4 its number for scripts, 5 is 1 for a door to walk into */
    ZONE_CAMERA, /* 5 roll */
    ZONE_SCENARIO,
    ZONE_BRICKS,   /* 0 the room's fragment */
    ZONE_BONUS,    /* 0 Bonus bits, 1 how many */
    ZONE_SIGN,     /* 0 text ramp / 16, 1 a camera zone, 2 the Side that the reader faces (north if 0) */
    ZONE_LADDER,   /* 0 is 1 if it can be climbed */
    ZONE_CONVEYOR, /* 1 is 1 if it runs, 2 its direction */
    ZONE_HIT,      /* 1 force, 2 fifths of a second between blows */
    ZONE_POINTS    /* 0 is 1 if the wagon turns off */
} ZoneKind;

typedef enum {
    SIDE_SOUTH = 1,
    SIDE_NORTH = 2,
    SIDE_EAST = 4,
    SIDE_WEST = 8
} Side;

typedef struct {
    ZoneKind kind;
    int number; /* exit: the cube that it leads to; sign: its text; others: their name in scripts */
    WorldArea area;
    /* Camera: what it looks at, in whole cells and layers. Exit: where the corner (x0, bottom, z0) lands. */
    WorldPoint target;
    int32_t pitch, yaw, distance;
    bool forced; /* holds the view while the hero is inside; otherwise it only cuts as he enters */
    bool off;    /* an exit or a camera that waits for a script */
    int32_t bottom, top;
    int32_t info[8]; /* each that is not 0 is written as it is */
} WorldZone;

/* The engine's own bits, but for the last. */
enum {
    ACTOR_HITS_ACTORS = 1 << 0,
    ACTOR_HITS_SCENERY = 1 << 1,
    ACTOR_FEELS_ZONES = 1 << 2,
    ACTOR_CLIPPED = 1 << 3, /* a door: a sprite that is drawn only where it stands when it is shut */
    ACTOR_PUSHABLE = 1 << 4,
    ACTOR_FEELS_GROUND = 1 << 6, /* drowns, and rides conveyors */
    ACTOR_HITS_ONLY_FLOOR = 1 << 7,
    ACTOR_INVISIBLE = 1 << 9,
    ACTOR_SPRITE = 1 << 10,
    ACTOR_FALLS = 1 << 11,
    ACTOR_NO_SHADOW = 1 << 12,
    ACTOR_BACKGROUND = 1 << 13,
    ACTOR_CARRIER = 1 << 14,
    ACTOR_NARROW = 1 << 15,
    ACTOR_UNSAFE_CARRIER = 1 << 16,
    ACTOR_UNFLINCHING = 1 << 17,
    ACTOR_ANIMATED_SPRITE = 1 << 18,
    ACTOR_ZBUFFER = 1 << 20,
    ACTOR_WALKER = ACTOR_HITS_ACTORS | ACTOR_HITS_SCENERY | ACTOR_FALLS,
    ACTOR_NO_FLAGS = 1 << 30
};

/* The engine's own numbers. */
typedef enum {
    MOVE_NONE,
    MOVE_PLAYER,
    MOVE_FOLLOW, /* the slot in info 3 */
    MOVE_SAME_PLACE = 6,
    MOVE_PENGUIN,
    MOVE_WAGON,
    MOVE_CIRCLE,
    MOVE_CIRCLE_FACING,
    MOVE_SAME_STANCE,
    MOVE_BUGGY,
    MOVE_DRIVEN_BUGGY
} MoveMode;

typedef enum {
    BONUS_MONEY = 16,
    BONUS_LIFE = 32,
    BONUS_MAGIC = 64,
    BONUS_KEY = 128,
    BONUS_CLOVER = 256
} Bonus;

typedef struct {
    const char *name;
    int entity;
    WorldPoint at;
    int32_t heading;
    int text_ramp;
    const Step *life, *track; /* either may be NULL */
    int32_t flags;            /* ACTOR_WALKER if 0 */
    int body, action;
    int sprite;         /* for an animated sprite, its first frame */
    int sequence, rate; /* an animated sprite's, in frames a second */
    MoveMode move;
    int speed;  /* a sprite's or a wagon's, or a figure's time to turn (40 if 0) */
    int health; /* 255 if 0 */
    int armour, force;
    int bonus, bonus_count; /* one coin if 0 */
    int32_t info[4];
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
    const Step *hero_track;
    const WorldActor *penguin;          /* for slot 1; may be NULL */
    const WorldText *texts;             /* may be NULL; its ids start at 100 times the cube's number */
    int island;                         /* the first cubes' island if 0 */
    int map_x, map_z;                   /* in cubes from the south cube, beside what z_origin adds */
    int32_t light_pitch, light_heading; /* the sun's if both are 0 */
    int ambience;                       /* a sample that plays now and then, or 0 */
    const struct Room *room;            /* indoors, its bricks */
    const struct Land *land;            /* outdoors, for the cubes from number 10 on */
} WorldCube;

/* A list of these ends with a NULL cube. */
typedef struct {
    int number;
    const WorldCube *cube;
} NumberedCube;

/* NULL if there is no such cube. */
const WorldCube *World_Cube(int number);

/* Where a piece of decor stands in its cube: on the ground, or afloat. */
WorldPoint Decor_Origin(const WorldDecor *decor, const WorldCube *cube, const Terrain *terrain);
/* What it collides with, in its cube. */
WorldBox Decor_Box(const WorldDecor *decor, const WorldCube *cube, const Terrain *terrain);

/* Each is defined in the file of its name. */
extern const WorldCube south_cube, north_cube, room_cube;
extern const NumberedCube indoor_cubes[], outdoor_cubes[];

#endif
