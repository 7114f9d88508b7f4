/* The ground, decor, sea and sky. */
#include "stage/draw.h"

#include "CINE/fixed.h"
#include "stage/scenery.h"

#include <stddef.h>

enum {
    SKY_HEIGHT = 9000,
    SEA_TEXEL = 64, /* scene units */
    SKY_TEXEL = 256,
    WATER_FRAME_MS = 250,
    SPAN = 16 /* pixels of sea or sky between two true projections */
};

static void draw_cell(const Canvas *canvas, TerrainCell cell, Vertex corners[4], int water_frame) {
    const uint8_t *texture = Scenery_Tile(cell.tile == TILE_WATER ? TILE_COUNT + water_frame : cell.tile);
    const RasterPaint paint = {Scenery_Get()->lit[0],
                               SCENERY_LIGHTS * SCENERY_COLOURS - 1,
                               0,
                               SCENERY_COLOURS,
                               texture,
                               (TILE_SIZE - 1) * (SCENERY_PAGE + 1),
                               0};
    for (int i = 0; i < 4; i++) {
        const int turned = (i + cell.turns) % 4;
        corners[i].corner.u = turned >= 2 ? TILE_SIZE * 256 - 128 : 128;
        corners[i].corner.v = turned == 1 || turned == 2 ? TILE_SIZE * 256 - 128 : 128;
    }
    Canvas_Polygon(canvas, &paint, corners, 4);
}

static void draw_ground(const Canvas *canvas, int32_t z_origin, int water_frame) {
    const Terrain *terrain = &Scenery_Get()->terrain;
    Vertex rows[2][TERRAIN_COLUMNS + 1];
    for (int row = 0; row <= TERRAIN_ROWS; row++) {
        Vertex *high = rows[row % 2];
        const Vertex *low = rows[!(row % 2)];
        for (int column = 0; column <= TERRAIN_COLUMNS; column++) {
            high[column] =
                Canvas_Vertex(canvas, (CinePoint){column * WORLD_CELL, terrain->height[row][column],
                                                  row * WORLD_CELL - z_origin});
            high[column].corner.light = (uint16_t)(terrain->light[row][column] * 256);
        }
        for (int x = 0; row && x < TERRAIN_COLUMNS; x++) {
            const TerrainCell cell = terrain->cell[row - 1][x];
            if (cell.footing != FOOTING_DEEP &&
                !(low[x].beyond & high[x].beyond & high[x + 1].beyond & low[x + 1].beyond))
                draw_cell(canvas, cell, (Vertex[]){low[x], high[x], high[x + 1], low[x + 1]}, water_frame);
        }
    }
}

static void draw_decor(const Canvas *canvas, int32_t z_origin) {
    const Scenery *scenery = Scenery_Get();
    for (const Prop *prop = scenery->props; prop < scenery->props + scenery->prop_count; prop++) {
        enum {
            OVERHANG = 3000
        }; /* the box is only what it collides with */
        const WorldBox box = {
            {prop->box.min.x - OVERHANG, prop->origin.y, prop->box.min.z - z_origin - OVERHANG},
            {prop->box.max.x + OVERHANG, prop->box.max.y + OVERHANG, prop->box.max.z - z_origin + OVERHANG}};
        const Mesh *mesh = &scenery->models[prop->decor->model];
        WorldPoint points[MESH_MAX_POINTS];
        if (!Canvas_MaySee(canvas, box))
            continue;
        for (int i = 0; i < mesh->point_count; i++)
            points[i] = mesh->points[i].at;
        Canvas_Mesh(canvas, mesh, points,
                    (CinePoint){prop->origin.x, prop->origin.y, prop->origin.z - z_origin},
                    prop->decor->turns * ANGLE_TURN / 4, RAMP_TEAL);
    }
}

typedef struct {
    const uint8_t (*texture)[SEA_SKY_SIZE];
    int32_t texel;
    int64_t x, z;   /* where the eye is over the texture, in scene units */
    int64_t height; /* above the eye */
} Plane;

typedef struct {
    uint32_t u, v; /* 16.16 texels, which wrap */
    int32_t depth; /* 24.8 */
    int missed;    /* the ray meets the plane only in the fog, or never */
} Hit;

static Hit hit_plane(const Canvas *canvas, const Plane *plane, int32_t pixel_x, int32_t pixel_y) {
    const int64_t right = pixel_x - canvas->centre_x, up = canvas->centre_y - pixel_y, ahead = canvas->focal;
    int64_t ray[3]; /* along the world's axes, in 16.16, for each unit of distance */
    for (int i = 0; i < 3; i++)
        ray[i] = (right * canvas->axes[i].x + up * canvas->axes[i].y + ahead * canvas->axes[i].z) / ahead;
    const int64_t reach = ray[1] * plane->height > 0 ? plane->height * FIXED_ONE / ray[1] : INT32_MAX;
    const int32_t distance = Fixed_Clamp(reach, 1, WORLD_FAR);
    return (Hit){(uint32_t)((plane->x * FIXED_ONE + ray[0] * distance) / plane->texel),
                 (uint32_t)((plane->z * FIXED_ONE + ray[2] * distance) / plane->texel),
                 Canvas_Depth(canvas, distance) * 256, reach >= WORLD_FAR};
}

static void draw_plane(const Canvas *canvas, const Plane *plane) {
    const RasterTarget target = canvas->target;
    for (int32_t y = 0; y < target.h; y++) {
        uint8_t *pixels = target.pixels + (ptrdiff_t)y * target.stride;
        uint16_t *depth = target.depth + (ptrdiff_t)y * target.stride;
        Hit next = hit_plane(canvas, plane, 0, y);
        if (next.missed && hit_plane(canvas, plane, target.w, y).missed)
            continue;
        for (int32_t x = 0; x < target.w;) {
            Hit at = next;
            next = hit_plane(canvas, plane, x + SPAN, y);
            const int32_t du = (int32_t)(next.u - at.u) / SPAN, dv = (int32_t)(next.v - at.v) / SPAN,
                          dz = (next.depth - at.depth) / SPAN;
            for (const int32_t end = x + SPAN < target.w ? x + SPAN : target.w; x < end; x++) {
                if (at.depth >> 8 < depth[x]) {
                    depth[x] = (uint16_t)(at.depth >> 8);
                    pixels[x] = plane->texture[(at.v >> 16) % SEA_SKY_SIZE][(at.u >> 16) % SEA_SKY_SIZE];
                }
                at = (Hit){at.u + (uint32_t)du, at.v + (uint32_t)dv, at.depth + dz, 0};
            }
        }
    }
}

void Draw_Outdoors(const Canvas *canvas, int32_t z_origin, uint32_t clock_ms) {
    const Scenery *scenery = Scenery_Get();
    const CinePoint eye = CamPose_Eye(canvas->pose);
    const int64_t drift = clock_ms / 8, z = (int64_t)eye.z + z_origin;
    draw_decor(canvas, z_origin);
    draw_ground(canvas, z_origin, (int)(clock_ms / WATER_FRAME_MS % TILE_WATER_FRAMES));
    if (eye.y > 0)
        draw_plane(canvas, &(Plane){scenery->sea, SEA_TEXEL, eye.x, z + drift, -eye.y});
    if (eye.y < SKY_HEIGHT)
        draw_plane(canvas, &(Plane){scenery->sky, SKY_TEXEL, eye.x + drift, z, (int64_t)SKY_HEIGHT - eye.y});
}
