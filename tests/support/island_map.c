#include "support/island_map.h"

#include "support/test.h"
#include "world/outer_land.h"
#include "world/terrain.h"

#include <stdlib.h>

enum {
    EDGE = 1536, /* of a cube, which nobody starts in */
    BODY_ROOM = 350,
    DRY = 300,
    STEEPEST = 250, /* across a cell */
    FEW_STEPS = 2500
};

const int ISLAND_CUBES[ISLAND_PLAYED_CUBES] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 11, 12, 13, 14, 15};

static const Terrain *home_terrain(void) {
    static Terrain terrain;
    static bool is_built;
    if (!is_built)
        Terrain_Build(&terrain);
    is_built = true;
    return &terrain;
}

static const OuterLand *outer_land(const WorldCube *cube) {
    static OuterLand land;
    static const WorldCube *built;
    if (built != cube)
        OuterLand_Build(cube, &land);
    built = cube;
    return &land;
}

static int decor_count(const WorldCube *cube) {
    return cube->land ? cube->land->decor_count : cube->decor_count;
}

static WorldBox decor_box(const WorldCube *cube, int index) {
    return cube->land ? OuterLand_DecorBox(cube, &cube->land->decor[index])
                      : Decor_Box(&cube->decor[index], cube, home_terrain());
}

bool IslandMap_IsOutdoors(int number) {
    return World_Cube(number)->exterior;
}

bool IslandMap_CameraArea(int number, int index, CameraArea *found) {
    const WorldCube *cube = World_Cube(number);
    for (const WorldZone *zone = cube->zones; zone < cube->zones + cube->zone_count; zone++) {
        *found =
            (CameraArea){zone->area, number == CUBE_NORTH && zone->kind == ZONE_SCENARIO && zone->number > 1};
        if ((found->is_scripted || (zone->kind == ZONE_CAMERA && !zone->off)) && index-- == 0)
            return true;
    }
    return false;
}

int32_t IslandMap_LongestWalk(int number, int32_t ticks) {
    enum {
        MAZE = 8,
        ON_ITS_DOORSTEP = 20
    };
    return number == MAZE && ticks > ON_ITS_DOORSTEP ? ON_ITS_DOORSTEP : ticks;
}

CinePoint IslandMap_Ground(int number, int32_t x, int32_t z) {
    const WorldCube *cube = World_Cube(number);
    if (!cube->exterior)
        return (CinePoint){x, cube->start.y, z};
    if (cube->land)
        return (CinePoint){x, outer_land(cube)->height[z / WORLD_CELL][x / WORLD_CELL], z};
    return (CinePoint){x, Terrain_Height(home_terrain(), x, cube->z_origin + z), z};
}

static bool is_good_ground(int number, int32_t x, int32_t z) {
    const WorldCube *cube = World_Cube(number);
    const int32_t y = IslandMap_Ground(number, x, z).y;
    for (int corner = 0; corner < 4; corner++) {
        const CinePoint beside = IslandMap_Ground(number, x + (corner & 1 ? WORLD_CELL : -WORLD_CELL),
                                                  z + (corner & 2 ? WORLD_CELL : -WORLD_CELL));
        if (beside.y < DRY || abs(beside.y - y) > STEEPEST)
            return false;
    }
    return !cube->land ||
           outer_land(cube)->cell[z / WORLD_CELL][x / WORLD_CELL].ground.surface == SURFACE_PLAIN;
}

bool IslandMap_IsOpen(int number, int32_t x, int32_t z) {
    const WorldCube *cube = World_Cube(number);
    if (!World_Inside((WorldArea){EDGE, EDGE, WORLD_CUBE - EDGE, WORLD_CUBE - EDGE}, x, z) ||
        !is_good_ground(number, x, z))
        return false;
    for (int i = 0; i < decor_count(cube); i++) {
        const WorldBox box = decor_box(cube, i);
        if (World_Inside((WorldArea){box.min.x - BODY_ROOM, box.min.z - BODY_ROOM, box.max.x + BODY_ROOM,
                                     box.max.z + BODY_ROOM},
                         x, z))
            return false;
    }
    for (int i = 0; i < cube->zone_count; i++)
        if (cube->zones[i].kind != ZONE_CAMERA && World_Inside(cube->zones[i].area, x, z))
            return false;
    return true;
}

static CinePoint open_place_in(int number, WorldBox (*area)(const WorldCube *, uint32_t *), uint32_t *seed) {
    const WorldCube *cube = World_Cube(number);
    while (cube->exterior) {
        const WorldBox box = area(cube, seed);
        const int32_t x = Test_Random(seed, box.min.x, box.max.x);
        const int32_t z = Test_Random(seed, box.min.z, box.max.z);
        if (IslandMap_IsOpen(number, x, z))
            return IslandMap_Ground(number, x, z);
    }
    return (CinePoint){cube->start.x, cube->start.y, cube->start.z};
}

static WorldBox whole_cube(const WorldCube *cube __attribute__((unused)),
                           uint32_t *seed __attribute__((unused))) {
    return (WorldBox){{0, 0, 0}, {WORLD_CUBE, 0, WORLD_CUBE}};
}

static WorldBox round_some_decor(const WorldCube *cube, uint32_t *seed) {
    if (!decor_count(cube))
        return whole_cube(cube, seed);
    const WorldBox box = decor_box(cube, Test_Random(seed, 0, decor_count(cube) - 1));
    return (WorldBox){{box.min.x - FEW_STEPS, 0, box.min.z - FEW_STEPS},
                      {box.max.x + FEW_STEPS, 0, box.max.z + FEW_STEPS}};
}

CinePoint IslandMap_Anywhere(int number, uint32_t *seed) {
    return open_place_in(number, whole_cube, seed);
}

CinePoint IslandMap_NearDecor(int number, uint32_t *seed) {
    return open_place_in(number, round_some_decor, seed);
}
