/* holomap.hqr. The hero starts without the holomap, but the console can give it to him. */
#include "island/formats.h"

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

/* It is this table, not the scene, that tells an exit that it leads outdoors. */
static Blob Places(int island) {
    enum {
        ROWS = 305,
        FIRST_CUBE_ROW = 50,
        OUTDOORS = 4
    };
    Blob out = {0};
    for (int row = 0; row < ROWS; row++) {
        const WorldCube *cube = World_Cube(row - FIRST_CUBE_ROW);
        PUT32(&out, 0, 0, 0, 0, 0, 0, -1); /* where its arrow points, and no text */
        PUT8(&out, -1, cube && cube->exterior ? OUTDOORS : 0, 0, island);
    }
    return out;
}

/* The island from straight above, with north at the top. */
static Blob Chart(const Terrain *terrain) {
    uint8_t colours[TILE_COUNT];
    for (int tile = 0; tile < TILE_COUNT; tile++)
        colours[tile] = Tiles_Colour(tile);
    Blob out = {0};
    for (int down = 0; down < CHART_HEIGHT; down++)
        for (int across = 0; across < CHART_WIDTH; across++) {
            const int32_t x = WORLD_CUBE / 2 - (across - CHART_WIDTH / 2) * CHART_SCALE;
            const int32_t z = WORLD_CUBE - (down - CHART_HEIGHT / 2) * CHART_SCALE;
            const int32_t row = z / WORLD_CELL, column = x / WORLD_CELL;
            if (Terrain_Height(terrain, x, z) > 0)
                PUT8(&out, World_Lit(colours[terrain->cell[row][column].tile], terrain->light[row][column]));
            else
                PUT8(&out, RAMP_SEA + 8);
        }
    return out;
}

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
    Archive_Set(&archive, ARROW, Format_Model(MODEL_GEM));
    Archive_Share(&archive, SMALL_ARROW, SMALL_ARROW, ARROW);
    Archive_Share(&archive, FIRST_VEHICLE, LAST_VEHICLE, ARROW);
    Archive_Set(&archive, PLACES, Places(island));
    Archive_Set(&archive, FIRST_CHART, Chart(terrain));
    Archive_Set(&archive, FIRST_CHART + 1, ChartCamera());
    for (int entry = FIRST_CHART; entry < FIRST_CHART + 2 * CHARTS; entry++)
        Archive_Share(&archive, entry, entry, FIRST_CHART + entry % 2);
    return Archive_Finish(&archive);
}
