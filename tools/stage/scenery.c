#include "stage/scenery.h"

#include "CINE/fixed.h"
#include "world/font.h"

#include <assert.h>

static Scenery s_scenery;

static int tile_offset(int tile) {
    enum {
        ACROSS = SCENERY_PAGE / TILE_SIZE
    };
    return (tile / ACROSS * SCENERY_PAGE + tile % ACROSS) * TILE_SIZE;
}

const uint8_t *Scenery_Tile(int tile) {
    return s_scenery.tiles + tile_offset(tile);
}

static void place_props(Scenery *scenery) {
    for (int number = CUBE_SOUTH; number <= CUBE_NORTH; number++) {
        const WorldCube *cube = World_Cube(number);
        for (const WorldDecor *decor = cube->decor; decor < cube->decor + cube->decor_count; decor++) {
            Prop prop = {decor, Decor_Origin(decor, cube, &scenery->terrain),
                         Decor_Box(decor, cube, &scenery->terrain)};
            prop.origin.z += cube->z_origin;
            prop.box.min.z += cube->z_origin;
            prop.box.max.z += cube->z_origin;
            assert(scenery->prop_count < SCENERY_MAX_DECOR);
            scenery->props[scenery->prop_count++] = prop;
        }
    }
}

static void paint_textures(Scenery *scenery) {
    for (int tile = 0; tile < SCENERY_TILES; tile++)
        for (int v = 0; v < TILE_SIZE; v++)
            for (int u = 0; u < TILE_SIZE; u++)
                scenery->tiles[tile_offset(tile) + v * SCENERY_PAGE + u] =
                    tile < TILE_COUNT ? Tiles_Texel(tile, u, v) : Tiles_Water(tile - TILE_COUNT, u, v);
    for (int v = 0; v < SEA_SKY_SIZE; v++)
        for (int u = 0; u < SEA_SKY_SIZE; u++) {
            scenery->sea[v][u] = Tiles_Sea(u, v);
            scenery->sky[v][u] = Tiles_Sky(u, v);
        }
    for (int brick = BRICK_NONE + 1; brick < BRICK_COUNT; brick++)
        for (int y = 0; y < BRICK_HEIGHT; y++)
            for (int x = 0; x < BRICK_WIDTH; x++)
                scenery->bricks[brick][y][x] = Brick_Pixel((Brick)brick, x, y);
}

static void mix_colours(Scenery *scenery) {
    const WorldRgb far = World_Rgb(WORLD_FOG_COLOUR);
    for (int colour = 0; colour < SCENERY_COLOURS; colour++) {
        const WorldRgb own = World_Rgb(colour);
        for (int light = 0; light < SCENERY_LIGHTS; light++)
            scenery->lit[light][colour] = World_Lit(colour, light);
        for (int fog = 0; fog < SCENERY_FOGS; fog++) {
            const int32_t share = fog * FIXED_ONE / (SCENERY_FOGS - 1);
            scenery->fogged[fog][colour] = 0xFF000000u | (uint32_t)(Fixed_Mix(own.r, far.r, share) << 16 |
                                                                    Fixed_Mix(own.g, far.g, share) << 8 |
                                                                    Fixed_Mix(own.b, far.b, share));
        }
    }
}

static void cut_font(CineFont *font) {
    font->line_height = LETTERING_LINE;
    for (int code = 0; code < WORLD_COUNT(font->advance); code++) {
        Glyph glyph;
        Glyph_Draw((uint8_t)code, &glyph);
        font->advance[code] = (uint8_t)(code == ' ' ? LETTERING_SPACE : glyph.width + LETTERING_GAP);
        for (int y = 0; y < GLYPH_HEIGHT; y++)
            for (int x = 0; x < glyph.width; x++)
                font->ink[code][y] |= (uint64_t)glyph.ink[y][x] << x;
    }
}

const Scenery *Scenery_Get(void) {
    Scenery *scenery = &s_scenery;
    if (scenery->prop_count)
        return scenery;
    Terrain_Build(&scenery->terrain);
    place_props(scenery);
    for (int model = 0; model < MODEL_COUNT; model++)
        Model_Mesh((Model)model, &scenery->models[model]);
    for (int figure = 0; figure < FIGURE_COUNT; figure++)
        Figure_Mesh((Figure)figure, &scenery->figures[figure]);
    paint_textures(scenery);
    mix_colours(scenery);
    cut_font(&scenery->font);
    return scenery;
}
