#include "world/cubes.h"

#include <stddef.h>

const WorldCube *World_Cube(int number) {
    static const WorldCube open_sea = {.exterior = 1, .music = -1, .start = {WORLD_ROAD_X, 0, WORLD_ROAD_X}};
    static const NumberedCube first_cubes[] = {{CUBE_SOUTH, &south_cube},
                                               {CUBE_NORTH, &north_cube},
                                               {CUBE_ROOM, &room_cube},
                                               {CUBE_OPEN_SEA, &open_sea},
                                               {0}};
    const NumberedCube *const lists[] = {first_cubes, indoor_cubes, outdoor_cubes};
    for (int list = 0; list < WORLD_COUNT(lists); list++)
        for (const NumberedCube *row = lists[list]; row->cube; row++)
            if (row->number == number)
                return row->cube;
    return NULL;
}

WorldPoint Decor_Origin(const WorldDecor *decor, const WorldCube *cube, const Terrain *terrain) {
    const int32_t ground = Terrain_Height(terrain, decor->x, cube->z_origin + decor->z);
    return (WorldPoint){decor->x, ground > 0 ? ground : 0, decor->z};
}

/* A point of its model, turned and moved to `origin`. */
static WorldPoint place_point(const WorldDecor *decor, WorldPoint origin, WorldPoint point) {
    for (int i = 0; i < decor->turns; i++)
        point = (WorldPoint){point.z, point.y, -point.x};
    return (WorldPoint){origin.x + point.x, origin.y + point.y, origin.z + point.z};
}

WorldBox Decor_Box(const WorldDecor *decor, const WorldCube *cube, const Terrain *terrain) {
    Mesh mesh;
    Model_Mesh(decor->model, &mesh);
    const WorldPoint origin = Decor_Origin(decor, cube, terrain);
    const WorldPoint a = place_point(decor, origin, mesh.box.min),
                     b = place_point(decor, origin, mesh.box.max);
    return (WorldBox){{a.x < b.x ? a.x : b.x, a.y, a.z < b.z ? a.z : b.z},
                      {a.x < b.x ? b.x : a.x, b.y, a.z < b.z ? b.z : a.z}};
}
