#include "island/outer_files.h"

#include "island/bodies.h"
#include "island/formats.h"
#include "island/ground_file.h"
#include "world/outer_land.h"
#include "world/swatches.h"

static Blob SwatchPageOf(SwatchPage which) {
    Blob page = {0};
    for (int y = 0; y < PAGE_SIDE; y++)
        for (int x = 0; x < PAGE_SIDE; x++)
            PUT8(&page, Swatch_Texel(which, x, y));
    return page;
}

Blob Format_FigurePage(void) {
    return SwatchPageOf(PAGE_OF_FIGURES);
}

Blob Format_OuterDecor(void) {
    Archive archive = {0};
    for (int model = 0; model < OUTER_MODEL_COUNT; model++) {
        Mesh mesh;
        OuterModel_Mesh(model, &mesh);
        Archive_Set(&archive, model, Format_Body(&mesh));
    }
    return Archive_Finish(&archive);
}

static void PaintTile(Blob *page, int32_t offset, int tile, int frame) {
    for (int v = 0; v < TILE_SIZE; v++)
        for (int u = 0; u < TILE_SIZE; u++)
            page->data[offset + v * PAGE_SIDE + u] = OuterTile_Texel((OuterTile)tile, frame, u, v);
}

/* Under the sea and the sky, each moving tile has a row of frames, which ends at the page's right edge. */
Blob Format_OuterSeaAndSky(void) {
    Blob page = Format_SeaAndSky();
    for (int tile = 0; tile < OUTER_MOVING_TILES; tile++) {
        const int frames = OuterTile_FrameCount((OuterTile)tile);
        const int32_t row_end = (SEA_SKY_SIZE + tile * TILE_SIZE + 1) * PAGE_SIDE;
        for (int frame = 0; frame < frames; frame++)
            PaintTile(&page, row_end - (frames - frame) * TILE_SIZE, tile, frame);
    }
    return page;
}

static Blob GroundPage(void) {
    Blob page = Blob_Filled(PAGE_SIZE_BYTES, RAMP_STONE + 8);
    for (int tile = 0; tile < OUTER_TILE_COUNT; tile++)
        PaintTile(&page, GroundFile_TileOffset(tile), tile, 0);
    return page;
}

/* Three texture points for each tile, diagonal and half of a cell. */
static Blob TexturePoints(void) {
    Blob out = {0};
    for (int tile = 0; tile < OUTER_TILE_COUNT; tile++)
        for (int triangle = 0; triangle < 4; triangle++)
            for (int i = 0; i < 3; i++)
                GroundFile_PutTileCorner(&out, tile, OuterLand_Corners(triangle >= 2, triangle % 2)[i]);
    return out;
}

static int32_t Triangle(const LandCell *cell, int half) {
    const Ground *ground = &cell->ground;
    const int diagonal = cell->other_diagonal ? 1 : 0;
    /* A flat fill adds the light to shade 11, which runs on into the next ramp. */
    const int ramp = ground->ramp / 16 - (ground->fill == GROUND_FLAT ? 1 : 0);
    return ramp | (int)ground->texture << TRIANGLE_TEXTURE_MODE | (int)ground->fill << TRIANGLE_FILL_MODE |
           (int)ground->surface << TRIANGLE_SURFACE | diagonal << TRIANGLE_DIAGONAL |
           (cell->forbidden[half] ? 1 << TRIANGLE_FORBIDDEN : 0) |
           (((int)ground->tile * 2 + diagonal) * 2 + half) << TRIANGLE_TEXTURE;
}

static Blob Settings(const WorldCube *cube, const OuterLand *land) {
    int32_t sea = 0;
    for (int patch = 0; patch < SEA_PATCHES_PER_SIDE * SEA_PATCHES_PER_SIDE; patch++)
        if (land->has_sea[patch / SEA_PATCHES_PER_SIDE][patch % SEA_PATCHES_PER_SIDE])
            sea |= 1 << patch;
    Blob out = {0};
    PUT16(&out, cube->light_pitch, sea);
    PUT32(&out, cube->light_heading, cube->land->decor_count, cube->land->sky_height, cube->land->fog_start,
          cube->land->far);
    for (int tile = 0; tile < OUTER_MOVING_TILES; tile++)
        PUT32(&out, GroundFile_TileOffset(tile));
    return out;
}

static Blob DecorList(const WorldCube *cube) {
    Blob out = {0};
    for (const OuterDecor *decor = cube->land->decor; decor < cube->land->decor + cube->land->decor_count;
         decor++) {
        const WorldPoint at = OuterLand_DecorOrigin(cube, decor);
        const WorldBox box = OuterLand_DecorBox(cube, decor);
        PUT32(&out, decor->model, at.x, at.y, at.z, (int32_t)decor->surface << 4);
        PUT16(&out, decor->heading, decor->hidden_by);
        PUT32(&out, box.min.x, box.min.y, box.min.z, box.max.x, box.max.y, box.max.z);
    }
    return out;
}

static GroundCube Cube(const WorldCube *cube) {
    OuterLand land;
    OuterLand_Build(cube, &land);
    GroundCube out = {.map_x = MAP_X + cube->map_x,
                      .map_z = MAP_Z + cube->map_z,
                      .settings = Settings(cube, &land),
                      .decor = DecorList(cube),
                      .texture_points = TexturePoints()};
    for (int row = 0; row <= WORLD_CUBE_CELLS; row++)
        for (int column = 0; column <= WORLD_CUBE_CELLS; column++) {
            PUT16(&out.heights, land.height[row][column]);
            PUT8(&out.light, land.depth[row][column] << 4 | land.light[row][column]);
            if (row < WORLD_CUBE_CELLS && column < WORLD_CUBE_CELLS)
                PUT32(&out.triangles, Triangle(&land.cell[row][column], 0),
                      Triangle(&land.cell[row][column], 1));
        }
    return out;
}

Blob Format_OuterIsland(void) {
    GroundCube cubes[OUTER_CUBE_COUNT];
    for (int i = 0; i < OUTER_CUBE_COUNT; i++)
        cubes[i] = Cube(outdoor_cubes[i].cube);
    return GroundFile_Finish(cubes, OUTER_CUBE_COUNT, GroundPage(), SwatchPageOf(PAGE_OF_DECOR));
}
