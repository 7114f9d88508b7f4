/* holomap.hqr. The hero starts without the holomap, and gets it on the outer island. */
#include "island/formats.h"

#include "island/bodies.h"
#include "world/outer_land.h"
#include "world/tiles.h"

/* Its entries. */
enum {
    GLOBE_MAPPING = 0,
    GLOBE_RELIEF = 1,
    GLOBE_TEXTURE = 2,
    ARROW = 10,
    SMALL_ARROW = 11,
    PLACES = 12,
    FIRST_VEHICLE = 13,
    LAST_VEHICLE = 14,
    FIRST_CHART = 18, /* a picture and its camera for each island */
    CHARTS = 14
};

enum {
    GLOBE_COLUMNS = 32,
    GLOBE_ROWS = 16,
    CHART_WIDTH = 640,
    CHART_HEIGHT = 480,
    CHART_FOCAL = 700,
    CHART_SCALE = 160 /* world units to a pixel */
};

static Blob GlobeMapping(void) {
    Blob out = {0};
    for (int row = 0; row <= GLOBE_ROWS; row++)
        for (int column = 0; column <= GLOBE_COLUMNS; column++)
            PUT16(&out, column * UINT16_MAX / GLOBE_COLUMNS, row * UINT16_MAX / GLOBE_ROWS);
    return out;
}

static Blob GlobeTexture(void) {
    Blob out = {0};
    for (int v = 0; v < PAGE_SIDE; v++)
        for (int u = 0; u < PAGE_SIDE; u++) {
            const int land = World_Noise(u, v, 16, PAGE_SIDE / 16, 0) > 190;
            PUT8(&out, land ? RAMP_GRASS + 10 : Tiles_Sea(u % SEA_SKY_SIZE, v % SEA_SKY_SIZE));
        }
    return out;
}

/* Where the hero starts in a cube, on the engine's whole map. */
static WorldPoint OnChart(const WorldCube *cube) {
    return (WorldPoint){(MAP_X + cube->map_x) * WORLD_CUBE + cube->start.x, cube->start.y,
                        (MAP_Z + cube->map_z) * WORLD_CUBE + cube->start.z};
}

/* A row of the table of places: its spot on its island's chart and on the globe, and no text. */
static void PutPlace(Blob *out, WorldPoint on_chart, WorldPoint on_globe, int flags, int island) {
    PUT32(out, on_chart.x, on_chart.y, on_chart.z, on_globe.x, on_globe.y, on_globe.z, -1);
    PUT8(out, -1, flags, 0, island);
}

/* The islands come first, then the cubes. It is this table, not the scene, that tells an exit that it leads
 * outdoors. */
static Blob Places(int island) {
    enum {
        ROWS = 305,
        FIRST_CUBE_ROW = 50,
        OUTDOORS = 4
    };
    static const WorldPoint nowhere = {0, 0, 0};
    static const WorldPoint outer_island_on_globe = {300, 700, 1000}; /* pitch, heading, from the centre */
    Blob out = {0};
    for (int row = 0; row < ROWS; row++) {
        const WorldCube *cube = World_Cube(row - FIRST_CUBE_ROW);
        if (row == OUTER_ISLAND)
            PutPlace(&out, nowhere, outer_island_on_globe, 0, OUTER_ISLAND);
        else if (cube && cube->land)
            PutPlace(&out, OnChart(cube), nowhere, OUTDOORS, OUTER_ISLAND);
        else
            PutPlace(&out, nowhere, nowhere, cube && cube->exterior ? OUTDOORS : 0, island);
    }
    return out;
}

/* A chart shows an island from straight above, with north at the top. These count from the corner of the
   cube at MAP_X, MAP_Z. */
static int32_t ChartX(int across) {
    return WORLD_CUBE / 2 - (across - CHART_WIDTH / 2) * CHART_SCALE;
}

static int32_t ChartZ(int down) {
    return WORLD_CUBE - (down - CHART_HEIGHT / 2) * CHART_SCALE;
}

static Blob Chart(const Terrain *terrain) {
    uint8_t colours[TILE_COUNT];
    for (int tile = 0; tile < TILE_COUNT; tile++)
        colours[tile] = Tiles_Colour(tile);
    Blob out = {0};
    for (int down = 0; down < CHART_HEIGHT; down++)
        for (int across = 0; across < CHART_WIDTH; across++) {
            const int32_t x = ChartX(across), z = ChartZ(down);
            const int32_t row = z / WORLD_CELL, column = x / WORLD_CELL;
            if (Terrain_Height(terrain, x, z) > 0)
                PUT8(&out, World_Lit(colours[terrain->cell[row][column].tile], terrain->light[row][column]));
            else
                PUT8(&out, RAMP_SEA + 8);
        }
    return out;
}

static void ChartOuterCube(Blob *chart, const WorldCube *cube) {
    OuterLand land;
    OuterLand_Build(cube, &land);
    for (int down = 0; down < CHART_HEIGHT; down++)
        for (int across = 0; across < CHART_WIDTH; across++) {
            const int32_t x = ChartX(across) - cube->map_x * WORLD_CUBE,
                          z = ChartZ(down) - cube->map_z * WORLD_CUBE;
            if (!World_Inside((WorldArea){0, 0, WORLD_CUBE, WORLD_CUBE}, x, z))
                continue;
            const int32_t row = z / WORLD_CELL, column = x / WORLD_CELL;
            const Ground *ground = &land.cell[row][column].ground;
            if (ground->surface == SURFACE_WATER)
                continue;
            const int colour = ground->fill == GROUND_UNFILLED
                                   ? OuterTile_Texel(ground->tile, 0, across % TILE_SIZE, down % TILE_SIZE)
                                   : ground->ramp + 10;
            chart->data[down * CHART_WIDTH + across] = World_Lit(colour, land.light[row][column]);
        }
}

static Blob OuterChart(void) {
    Blob chart = Blob_Filled((size_t)CHART_WIDTH * CHART_HEIGHT, RAMP_SEA + 8);
    for (const NumberedCube *entry = outdoor_cubes; entry->cube; entry++)
        ChartOuterCube(&chart, entry->cube);
    return chart;
}

/* The globe has fillers of its own, with a depth buffer and no fog, so its marker has every kind of face. */
static Blob Marker(void) {
    Mesh mesh;
    Sampler_Totem(2400, false, &mesh);
    return Format_Body(&mesh);
}

/* Both islands have the same middle. */
static Blob ChartCamera(void) {
    Blob out = {0};
    PUT32(&out, MAP_X, MAP_Z + 1, WORLD_CUBE / 2, 0);   /* it looks at this cube, plus these offsets */
    PUT32(&out, 1024, 2048, CHART_FOCAL * CHART_SCALE); /* pitch, yaw, distance */
    PUT32(&out, WORLD_SUN_PITCH, WORLD_SUN_HEADING);
    return out;
}

Blob Format_Holomap(int island, const Terrain *terrain) {
    Archive archive = {0};
    Archive_Set(&archive, GLOBE_MAPPING, GlobeMapping());
    Archive_Set(&archive, GLOBE_RELIEF, Blob_Filled((size_t)GLOBE_COLUMNS * (GLOBE_ROWS + 1), 0));
    Archive_Set(&archive, GLOBE_TEXTURE, GlobeTexture());
    Archive_Set(&archive, ARROW, Marker());
    Archive_Share(&archive, SMALL_ARROW, SMALL_ARROW, ARROW);
    Archive_Set(&archive, FIRST_VEHICLE, Format_Model(MODEL_GEM));
    Archive_Share(&archive, LAST_VEHICLE, LAST_VEHICLE, FIRST_VEHICLE);
    Archive_Set(&archive, PLACES, Places(island));
    Archive_Set(&archive, FIRST_CHART, Chart(terrain));
    Archive_Set(&archive, FIRST_CHART + 1, ChartCamera());
    for (int entry = FIRST_CHART; entry < FIRST_CHART + 2 * CHARTS; entry++)
        Archive_Share(&archive, entry, entry, FIRST_CHART + entry % 2);
    Archive_Set(&archive, FIRST_CHART + 2 * OUTER_ISLAND, OuterChart());
    return Archive_Finish(&archive);
}
