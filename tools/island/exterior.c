/* The home island's ground, sea and sky. */
#include "island/formats.h"

#include "island/ground_file.h"
#include "world/tiles.h"

enum {
    SKY_HEIGHT = 9000,
    ALL_SEA_PATCHES = 0xFFFF,
    SMOOTHLY_LIT_TEXTURE = 3 << TRIANGLE_TEXTURE_MODE,
    SURFACE_DROWNS = 1 << TRIANGLE_SURFACE,
    SURFACE_SHALLOW = 12 << TRIANGLE_SURFACE /* also makes the engine redraw it as its texture moves */
};

static Blob GroundTexture(void) {
    Blob page = Blob_Filled(PAGE_SIZE_BYTES, RAMP_STONE + 8);
    for (int tile = 0; tile < TILE_COUNT; tile++)
        for (int v = 0; v < TILE_SIZE; v++)
            for (int u = 0; u < TILE_SIZE; u++)
                page.data[GroundFile_TileOffset(tile) + v * PAGE_SIDE + u] = Tiles_Texel(tile, u, v);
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

/* Three texture points for each tile, turn and half of a cell. */
static Blob TexturePoints(void) {
    static const int halves[6] = {0, 1, 2, 2, 3, 0};
    Blob out = {0};
    for (int tile = 0; tile < TILE_COUNT; tile++)
        for (int turns = 0; turns < 4; turns++)
            for (int i = 0; i < WORLD_COUNT(halves); i++)
                GroundFile_PutTileCorner(&out, tile, (halves[i] + turns) % 4);
    return out;
}

static int32_t Triangle(TerrainCell cell, int half) {
    if (cell.footing == FOOTING_DEEP)
        return SURFACE_DROWNS;
    return SMOOTHLY_LIT_TEXTURE | (cell.footing == FOOTING_SHALLOW ? SURFACE_SHALLOW : 0) |
           ((cell.tile * 4 + cell.turns) * 2 + half) << TRIANGLE_TEXTURE;
}

static Blob Settings(const WorldCube *cube) {
    Blob out = {0};
    PUT16(&out, WORLD_SUN_PITCH, ALL_SEA_PATCHES);
    PUT32(&out, WORLD_SUN_HEADING, cube->decor_count, SKY_HEIGHT, WORLD_FOG_START, WORLD_FAR);
    PUT32(&out, GroundFile_TileOffset(TILE_WATER), -1, -1, -1); /* where up to four animated tiles are */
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

static GroundCube Cube(const WorldCube *cube, const Terrain *terrain) {
    const int first_row = cube->z_origin / WORLD_CELL;
    GroundCube out = {.map_x = MAP_X,
                      .map_z = MAP_Z + cube->z_origin / WORLD_CUBE,
                      .settings = Settings(cube),
                      .decor = DecorList(cube, terrain),
                      .texture_points = TexturePoints()};
    for (int row = first_row; row <= first_row + WORLD_CUBE_CELLS; row++)
        for (int column = 0; column <= WORLD_CUBE_CELLS; column++) {
            PUT16(&out.heights, terrain->height[row][column]);
            PUT8(&out.light, terrain->light[row][column]);
            if (row < first_row + WORLD_CUBE_CELLS && column < WORLD_CUBE_CELLS)
                PUT32(&out.triangles, Triangle(terrain->cell[row][column], 0),
                      Triangle(terrain->cell[row][column], 1));
        }
    return out;
}

/* No model here has a texture, so the decor's page is blank. */
Blob Format_Exterior(const Terrain *terrain) {
    const GroundCube cubes[] = {Cube(&south_cube, terrain), Cube(&north_cube, terrain)};
    return GroundFile_Finish(cubes, WORLD_COUNT(cubes), GroundTexture(),
                             Blob_Filled(PAGE_SIZE_BYTES, RAMP_STONE + 8));
}
