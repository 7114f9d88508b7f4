/* The .ile file: the ground of the outdoor cubes and where their decor stands. */
#include "island/formats.h"

#include "world/tiles.h"

enum {
    TILES_PER_ROW = PAGE_SIDE / TILE_SIZE,
    SKY_HEIGHT = 9000,
    ALL_SEA_PATCHES = 0xFFFF,
    FIRST_CUBE_ENTRY = 3,
    ENTRIES_PER_CUBE = 6
};

/* Fields of a ground triangle. One with no texture mode is not drawn. */
enum {
    SMOOTHLY_LIT_TEXTURE = 3 << 4,
    SURFACE_DROWNS = 1 << 12,
    SURFACE_SHALLOW = 12 << 12, /* also makes the engine redraw it as its texture moves */
    TEXTURE_SHIFT = 19
};

static int32_t TileOffset(int tile) {
    return (tile / TILES_PER_ROW * PAGE_SIDE + tile % TILES_PER_ROW) * TILE_SIZE;
}

static Blob GroundTexture(void) {
    Blob page = Blob_Filled(PAGE_SIZE_BYTES, RAMP_STONE + 8);
    for (int tile = 0; tile < TILE_COUNT; tile++)
        for (int v = 0; v < TILE_SIZE; v++)
            for (int u = 0; u < TILE_SIZE; u++)
                page.data[TileOffset(tile) + v * PAGE_SIDE + u] = Tiles_Texel(tile, u, v);
    return page;
}

/* The sea and the sky side by side, and under them the frames that the engine copies over TILE_WATER. */
Blob Format_SeaAndSky(void) {
    Blob page = {0};
    for (int v = 0; v < PAGE_SIDE; v++)
        for (int u = 0; u < PAGE_SIDE; u++) {
            if (v >= SEA_SKY_SIZE)
                PUT8(&page, Tiles_Water(u / TILE_SIZE, u % TILE_SIZE, v % TILE_SIZE));
            else
                PUT8(&page, u < SEA_SKY_SIZE ? Tiles_Sea(u, v) : Tiles_Sky(u - SEA_SKY_SIZE, v));
        }
    return page;
}

/* Three texture points, in 1/256 texel, for each tile, turn and half of a cell. */
static Blob TexturePoints(void) {
    static const int halves[6] = {0, 1, 2, 2, 3, 0};
    Blob out = {0};
    for (int tile = 0; tile < TILE_COUNT; tile++)
        for (int turns = 0; turns < 4; turns++)
            for (int i = 0; i < WORLD_COUNT(halves); i++) {
                const int corner = (halves[i] + turns) % 4;
                const int u = TileOffset(tile) % PAGE_SIDE + (corner >= 2) * (TILE_SIZE - 1);
                const int v = TileOffset(tile) / PAGE_SIDE + (corner == 1 || corner == 2) * (TILE_SIZE - 1);
                PUT16(&out, 256 * u + 128, 256 * v + 128);
            }
    return out;
}

static int32_t Triangle(TerrainCell cell, int half) {
    if (cell.footing == FOOTING_DEEP)
        return SURFACE_DROWNS;
    return SMOOTHLY_LIT_TEXTURE | (cell.footing == FOOTING_SHALLOW ? SURFACE_SHALLOW : 0) |
           ((cell.tile * 4 + cell.turns) * 2 + half) << TEXTURE_SHIFT;
}

static Blob Settings(const WorldCube *cube) {
    Blob out = {0};
    PUT16(&out, WORLD_SUN_PITCH, ALL_SEA_PATCHES);
    PUT32(&out, WORLD_SUN_HEADING, cube->decor_count, SKY_HEIGHT, WORLD_FOG_START, WORLD_FAR);
    PUT32(&out, TileOffset(TILE_WATER), -1, -1, -1); /* where up to four animated tiles are */
    return out;
}

static Blob DecorList(const WorldCube *cube, const Terrain *terrain) {
    Blob out = {0};
    for (const WorldDecor *decor = cube->decor; decor < cube->decor + cube->decor_count; decor++) {
        const WorldPoint at = Decor_Origin(decor, cube, terrain);
        const WorldBox box = Decor_Box(decor, cube, terrain);
        PUT32(&out, (int32_t)decor->model, at.x, at.y, at.z, 0, decor->turns * 1024);
        PUT32(&out, box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z);
    }
    return out;
}

/* Both cubes store the edge that they share. */
static void AddCube(Archive *archive, int number, const Terrain *terrain) {
    const WorldCube *cube = World_Cube(number);
    const int first_row = cube->z_origin / WORLD_CELL;
    Blob triangles = {0}, heights = {0}, light = {0};
    for (int row = first_row; row <= first_row + WORLD_CUBE_CELLS; row++)
        for (int column = 0; column <= WORLD_CUBE_CELLS; column++) {
            PUT16(&heights, terrain->height[row][column]);
            PUT8(&light, terrain->light[row][column]);
            if (row < first_row + WORLD_CUBE_CELLS && column < WORLD_CUBE_CELLS)
                PUT32(&triangles, Triangle(terrain->cell[row][column], 0),
                      Triangle(terrain->cell[row][column], 1));
        }
    const Blob entries[ENTRIES_PER_CUBE] = {
        Settings(cube), DecorList(cube, terrain), triangles, TexturePoints(), heights, light};
    for (int i = 0; i < ENTRIES_PER_CUBE; i++)
        Archive_Set(archive, FIRST_CUBE_ENTRY + ENTRIES_PER_CUBE * number + i, entries[i]);
}

Blob Format_Exterior(const Terrain *terrain) {
    enum {
        MAP_SIDE = 16
    };
    Blob map = Blob_Filled((size_t)MAP_SIDE * MAP_SIDE, 0); /* cubes count from 1; 0 is open sea */
    for (int number = CUBE_SOUTH; number <= CUBE_NORTH; number++)
        map.data[(MAP_Z + number) * MAP_SIDE + MAP_X] = (uint8_t)(number + 1);
    Archive archive = {0};
    Archive_Set(&archive, 0, map);
    Archive_Set(&archive, 1, GroundTexture());
    Archive_Share(&archive, 2, 2, 1); /* the decor's texture, which no model uses */
    for (int number = CUBE_SOUTH; number <= CUBE_NORTH; number++)
        AddCube(&archive, number, terrain);
    return Archive_Finish(&archive);
}
