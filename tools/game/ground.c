#include "game/ground.h"

#include "game/cursor.h"

enum {
    MAP_SIDE = 16,
    CELL = 512,
    CELLS = 64,
    CORNERS = CELLS + 1,
    TILE_SIDE = CELL * CELLS,
    CELL_BYTES = 8, /* two triangles, of which the first says how the cell is cut */
    OTHER_DIAGONAL = 1 << 16,
    FIRST_TILE_ENTRY = 3,
    ENTRIES_PER_TILE = 6,
    TRIANGLES_ENTRY = 2,
    HEIGHTS_ENTRY = 4
};

const char *const *GameGround_Names(int32_t island) {
    static const char *const NAMES[][3] = {{"citadel.ile", "citabau.ile"},
                                           {"sendell.ile"},
                                           {"desert.ile"},
                                           {"emeraude.ile"},
                                           {"otringal.ile"},
                                           {"celebrat.ile", "celebra2.ile"},
                                           {"platform.ile"},
                                           {"mosquibe.ile"},
                                           {"knartas.ile"},
                                           {"ilotcx.ile"},
                                           {"ascence.ile"},
                                           {"souscelb.ile"}};
    static const char *const NONE[] = {NULL};
    return island >= 0 && island < (int32_t)(sizeof NAMES / sizeof *NAMES) ? NAMES[island] : NONE;
}

static Blob unpack_whole(const Hqr *archive, int32_t entry, int32_t size, Faults *faults) {
    Blob bytes = Hqr_Unpack(archive, entry, faults);
    if (bytes.data && Blob_Size(&bytes) < size) {
        Hqr_Damaged(archive, entry, "is cut short", faults);
        Blob_Free(&bytes);
    }
    return bytes;
}

bool GameGround_Take(GameGround *ground, Hqr archive, Faults *faults) {
    ground->archive = archive;
    ground->map = unpack_whole(&archive, 0, MAP_SIDE * MAP_SIDE, faults);
    return ground->map.data != NULL;
}

void GameGround_Free(GameGround *ground) {
    Hqr_Close(&ground->archive);
    Blob_Free(&ground->map);
    for (int32_t i = 0; i < GROUND_MAX_TILES; i++) {
        Blob_Free(&ground->tiles[i].triangles);
        Blob_Free(&ground->tiles[i].heights);
    }
}

static int32_t corner(Blob heights, int32_t x, int32_t z) {
    Cursor field = Cursor_At(heights.data, heights.size, (size_t)(z * CORNERS + x) * 2);
    return Cursor_S16(&field);
}

/* On the plane of the triangle that holds the point. */
static int32_t height_in_tile(Blob triangles, Blob heights, int32_t x, int32_t z) {
    const int32_t cell_x = x / CELL, cell_z = z / CELL, u = x % CELL, v = z % CELL;
    const int32_t near = corner(heights, cell_x, cell_z), along_z = corner(heights, cell_x, cell_z + 1);
    const int32_t far = corner(heights, cell_x + 1, cell_z + 1),
                  along_x = corner(heights, cell_x + 1, cell_z);
    Cursor cell = Cursor_At(triangles.data, triangles.size, (size_t)(cell_z * CELLS + cell_x) * CELL_BYTES);
    if (!(Cursor_U32(&cell) & OTHER_DIAGONAL))
        return near + (u < v ? v * (along_z - near) + u * (far - along_z)
                             : u * (along_x - near) + v * (far - along_x)) /
                          CELL;
    if (u + v < CELL - 1)
        return near + (u * (along_x - near) + v * (along_z - near)) / CELL;
    return along_z + (u * (far - along_z) + (CELL - 1 - v) * (along_x - far)) / CELL;
}

int32_t GameGround_Height(GameGround *ground, const GameCube *cube, int32_t x, int32_t z, Faults *faults) {
    const int64_t east = (int64_t)cube->map_x * TILE_SIDE + x, north = (int64_t)cube->map_z * TILE_SIDE + z;
    const int32_t side = MAP_SIDE * TILE_SIDE;
    if (!ground->map.data || east < 0 || north < 0 || east >= side || north >= side)
        return 0;
    const int32_t index = (ground->map.data[north / TILE_SIDE * MAP_SIDE + east / TILE_SIDE] & 127) - 1;
    if (index < 0)
        return 0;
    Blob *triangles = &ground->tiles[index].triangles, *heights = &ground->tiles[index].heights;
    if (!ground->tiles[index].is_read) {
        const int32_t first = FIRST_TILE_ENTRY + ENTRIES_PER_TILE * index;
        ground->tiles[index].is_read = true;
        *triangles =
            unpack_whole(&ground->archive, first + TRIANGLES_ENTRY, CELLS * CELLS * CELL_BYTES, faults);
        *heights = unpack_whole(&ground->archive, first + HEIGHTS_ENTRY, CORNERS * CORNERS * 2, faults);
    }
    return height_in_tile(*triangles, *heights, (int32_t)(east % TILE_SIDE), (int32_t)(north % TILE_SIDE));
}
