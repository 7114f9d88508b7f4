/* The room's bricks. */
#include "stage/draw.h"

#include "CINE/fixed.h"
#include "stage/scenery.h"

#include <stddef.h>

/* The floor is behind everything, and any other brick as deep as its column's middle. */
static void draw_brick(const Canvas *canvas, Brick brick, int x, int layer, int z) {
    const RasterTarget *target = &canvas->target;
    const RasterCorner lid =
        Canvas_Vertex(canvas, (CinePoint){x * WORLD_CELL, (layer + 1) * WORLD_LAYER, z * WORLD_CELL}).corner;
    const int32_t left = lid.x - BRICK_WIDTH / 2, top = lid.y - BRICK_WIDTH / 4;
    const int32_t right = Fixed_Clamp(left + BRICK_WIDTH, 0, target->w),
                  bottom = Fixed_Clamp(top + BRICK_HEIGHT, 0, target->h);
    const uint8_t(*picture)[BRICK_WIDTH] = Scenery_Get()->bricks[brick];
    for (int32_t row = top > 0 ? top : 0; row < bottom; row++)
        for (int32_t column = left > 0 ? left : 0; column < right; column++) {
            const uint8_t colour = picture[row - top][column - left];
            const ptrdiff_t at = (ptrdiff_t)row * target->stride + column;
            if (colour) {
                target->pixels[at] = colour;
                target->depth[at] = layer ? lid.z : CANVAS_FARTHEST;
            }
        }
}

void Draw_Indoors(const Canvas *canvas) {
    for (int z = 0; z < WORLD_CUBE_CELLS; z++)
        for (int x = 0; x < WORLD_CUBE_CELLS; x++) {
            Brick brick;
            for (int layer = 0; layer < ROOM_LAYERS && (brick = Room_Brick(x, layer, z)) != BRICK_NONE;
                 layer++)
                draw_brick(canvas, brick, x, layer, z);
        }
}
