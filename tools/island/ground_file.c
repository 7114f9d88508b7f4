#include "island/ground_file.h"

#include "island/formats.h"
#include "world/tiles.h"

enum {
    TILES_PER_ROW = PAGE_SIDE / TILE_SIZE,
    MAP_SIDE = 16,
    FIRST_CUBE_ENTRY = 3,
    ENTRIES_PER_CUBE = 6
};

int32_t GroundFile_TileOffset(int tile) {
    return (tile / TILES_PER_ROW * PAGE_SIDE + tile % TILES_PER_ROW) * TILE_SIZE;
}

/* The middle of the corner's texel, in 1/256 texel. */
void GroundFile_PutTileCorner(Blob *out, int tile, int corner) {
    const int u = GroundFile_TileOffset(tile) % PAGE_SIDE + (corner >= 2 ? TILE_SIZE - 1 : 0);
    const int v = GroundFile_TileOffset(tile) / PAGE_SIDE + (corner == 1 || corner == 2 ? TILE_SIZE - 1 : 0);
    PUT16(out, 256 * u + 128, 256 * v + 128);
}

Blob GroundFile_Finish(const GroundCube *cubes, int count, Blob ground_page, Blob decor_page) {
    Blob map = Blob_Filled((size_t)MAP_SIDE * MAP_SIDE, 0); /* cubes count from 1; 0 is open sea */
    for (int i = 0; i < count; i++)
        map.data[cubes[i].map_z * MAP_SIDE + cubes[i].map_x] = (uint8_t)(i + 1);
    Archive archive = {0};
    Archive_Set(&archive, 0, map);
    Archive_Set(&archive, 1, ground_page);
    Archive_Set(&archive, 2, decor_page);
    for (int i = 0; i < count; i++) {
        const GroundCube *cube = &cubes[i];
        const Blob entries[ENTRIES_PER_CUBE] = {cube->settings,       cube->decor,   cube->triangles,
                                                cube->texture_points, cube->heights, cube->light};
        for (int entry = 0; entry < ENTRIES_PER_CUBE; entry++)
            Archive_Set(&archive, FIRST_CUBE_ENTRY + ENTRIES_PER_CUBE * i + entry, entries[entry]);
    }
    return Archive_Finish(&archive);
}
