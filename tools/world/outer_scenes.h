/* What the scenes of the outer island have in common, as initialisers. */
#ifndef WORLD_OUTER_SCENES_H
#define WORLD_OUTER_SCENES_H
#include "world/outer.h"
#include "world/outer_bodies.h"

/* The hero's Life. It dresses him in the tunic, and gives him the items. */
extern const Step outer_hero_life[];
/* The buggy's Life. The action key gets the hero in and out. It first appears in the cube that is its
 * home. */
extern const Step outer_buggy_life[], outer_buggy_home_life[];

/* clang-format off */
/* The fields of a WorldCube, from the lists `actors` and `zones` and the Land `land` of its file. */
#define OUTER_SCENE(column, row)                                                                        \
    .exterior = 1, .island = OUTER_ISLAND, .map_x = (column), .map_z = (row), .music = -1,              \
    .start = {WORLD_ROAD_X, WORLD_LEVEL, 8192}, .hero_life = outer_hero_life, .land = &land,            \
    .actors = actors, .actor_count = WORLD_COUNT(actors), .zones = zones, .zone_count = WORLD_COUNT(zones)
#define OUTER_SUN .light_pitch = WORLD_SUN_PITCH, .light_heading = WORLD_SUN_HEADING

/* The fields of a Land, from the lists `patches`, `reliefs` and `decor` of its file. */
#define OUTER_LISTS                                                                                     \
    .patches = patches, .patch_count = WORLD_COUNT(patches), .reliefs = reliefs,                        \
    .relief_count = WORLD_COUNT(reliefs), .decor = decor, .decor_count = WORLD_COUNT(decor)
#define OUTER_CLEAR_AIR .fog_start = 22000, .far = 44000, .sky_height = 9000

/* The engine parks the buggy in the actor that each cube keeps for it. This one has no body until then. */
#define OUTER_BUGGY {"buggy", ENTITY_BUGGY, {WORLD_ROAD_X, WORLD_LEVEL, 6144}, .life = outer_buggy_life}

#define EXIT_NORTH(cube) {ZONE_EXIT, cube, {0, WORLD_CUBE - 512, WORLD_CUBE, WORLD_CUBE}, {0, 0, 512}}
#define EXIT_SOUTH(cube) {ZONE_EXIT, cube, {0, 0, WORLD_CUBE, 512}, {0, 0, WORLD_CUBE - 1024}}
#define EXIT_EAST(cube)  {ZONE_EXIT, cube, {WORLD_CUBE - 512, 0, WORLD_CUBE, WORLD_CUBE}, {512, 0, 0}}
#define EXIT_WEST(cube)  {ZONE_EXIT, cube, {0, 0, 512, WORLD_CUBE}, {WORLD_CUBE - 1024, 0, 0}}

/* Grounds. As at home, slabs mark a camera's zone and bricks a script's. */
#define TILED(name) {.texture = GROUND_SMOOTH_TEXTURE, .tile = OUTER_TILE_##name}
#define HAZARD(name, code) \
    {.texture = GROUND_UNLIT_TEXTURE, .tile = OUTER_TILE_##name, .surface = SURFACE_##code}
/* clang-format on */

#endif
