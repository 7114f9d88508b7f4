/* Samples the land, and shades it under the decor. */
#include "world/terrain.h"

#include "CINE/fixed.h"
#include "world/cubes.h"
#include "world/land.h"
#include "world/tiles.h"

/* Sunlight on the slope, dappled so that level grass is not one flat green. */
static int32_t Daylight(int32_t x, int32_t z, Soil soil) {
    const int32_t here = Land_Height(x, z);
    const int32_t rise = (Land_Height(x, z + 256) - here) * 2 - (Land_Height(x + 256, z) - here);
    const int32_t dapple = soil == SOIL_GRASS ? World_Noise(x, z, 2048, 1024, 6) / 64 - 2 : 0;
    return Fixed_Clamp(WORLD_FULL_LIGHT + rise / 110 + dapple, 7, 15);
}

/* Darkens the ground beside a piece of decor, on the side away from the sun. */
static void CastShadow(Terrain *terrain, const WorldDecor *decor, int32_t z_origin) {
    const int32_t reach = Model_ShadowRadius(decor->model);
    const int32_t x = decor->x - reach / 4, z = z_origin + decor->z + reach / 3;
    const int32_t last_row = Fixed_Clamp((z + reach) / WORLD_CELL, 0, TERRAIN_ROWS);
    const int32_t last_column = Fixed_Clamp((x + reach) / WORLD_CELL, 0, TERRAIN_COLUMNS);
    for (int32_t row = Fixed_Clamp((z - reach) / WORLD_CELL, 0, TERRAIN_ROWS); row <= last_row; row++)
        for (int32_t column = Fixed_Clamp((x - reach) / WORLD_CELL, 0, TERRAIN_COLUMNS);
             column <= last_column; column++) {
            const int32_t inside = reach - World_Length(column * WORLD_CELL - x, row * WORLD_CELL - z);
            uint8_t *light = &terrain->light[row][column];
            *light = (uint8_t)Fixed_Clamp(*light - Fixed_Scale(5, World_Rise(inside, 500)), 5, 15);
        }
}

static TerrainCell Cell(const Terrain *terrain, int row, int column) {
    static const int steps[4][2] = {{0, 0}, {0, 1}, {1, 1}, {1, 0}};
    uint8_t corners[4];
    int deep = 1;
    for (int i = 0; i < 4; i++) {
        corners[i] = terrain->soil[row + steps[i][1]][column + steps[i][0]];
        deep &= terrain->height[row + steps[i][1]][column + steps[i][0]] <= 0;
    }
    TerrainCell cell = Tiles_Choose(corners, column, row);
    const int cover = Land_Cover(column * WORLD_CELL, row * WORLD_CELL);
    if (cover >= 0)
        cell = (TerrainCell){(uint8_t)cover, 0, FOOTING_DRY};
    if (deep)
        cell.footing = FOOTING_DEEP;
    else if (cell.tile == TILE_WATER)
        cell.footing = FOOTING_SHALLOW;
    return cell;
}

void Terrain_Build(Terrain *terrain) {
    for (int row = 0; row <= TERRAIN_ROWS; row++)
        for (int column = 0; column <= TERRAIN_COLUMNS; column++) {
            const int32_t x = column * WORLD_CELL, z = row * WORLD_CELL;
            const Soil soil = Land_Soil(x, z);
            terrain->height[row][column] = (int16_t)Land_Height(x, z);
            terrain->soil[row][column] = (uint8_t)soil;
            terrain->light[row][column] = (uint8_t)Daylight(x, z, soil);
        }
    for (int number = CUBE_SOUTH; number <= CUBE_NORTH; number++) {
        const WorldCube *cube = World_Cube(number);
        for (int i = 0; i < cube->decor_count; i++)
            CastShadow(terrain, &cube->decor[i], cube->z_origin);
    }
    for (int row = 0; row < TERRAIN_ROWS; row++)
        for (int column = 0; column < TERRAIN_COLUMNS; column++)
            terrain->cell[row][column] = Cell(terrain, row, column);
}
