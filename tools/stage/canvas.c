#include "stage/canvas.h"

#include "CINE/clip.h"
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "stage/scenery.h"

#include <stddef.h>
#include <stdlib.h>

enum {
    BEYOND_NEAR = 1,
    BEYOND_FAR = 2,
    BEYOND_LEFT = 4,
    BEYOND_RIGHT = 8,
    BEYOND_TOP = 16,
    BEYOND_BOTTOM = 32,
    BEYOND_REACH = 64 /* too far off the canvas, on any side, for its pixel to be stored */
};

enum {
    PIXEL_LIMIT = 16000,
    UNIT_LIMIT = 1 << 28,
    SHADOW_LIGHT = 7
};

Canvas Canvas_ForView(RasterTarget target, const CineView *view, CineRect bounds, int32_t nearest) {
    return (Canvas){target,
                    view->region.centre_x - bounds.x,
                    view->region.centre_y - bounds.y,
                    view->focal,
                    view->pose,
                    {Lens_Turn(view->pose, (CinePoint){FIXED_ONE, 0, 0}),
                     Lens_Turn(view->pose, (CinePoint){0, FIXED_ONE, 0}),
                     Lens_Turn(view->pose, (CinePoint){0, 0, FIXED_ONE})},
                    nearest};
}

uint16_t Canvas_Depth(const Canvas *canvas, int32_t distance) {
    return (uint16_t)(distance > canvas->nearest
                          ? CANVAS_FARTHEST - CANVAS_FARTHEST * canvas->nearest / distance
                          : 0);
}

static int16_t pixel(int32_t centre, int64_t offset, int64_t scale) {
    return (int16_t)Fixed_Clamp(centre + Fixed_Divide(offset, scale), -PIXEL_LIMIT, PIXEL_LIMIT);
}

static void project(const Canvas *canvas, Vertex *vertex) {
    const CinePoint seen = vertex->seen;
    vertex->corner.x = pixel(canvas->centre_x, (int64_t)seen.x * canvas->focal, seen.z);
    vertex->corner.y = pixel(canvas->centre_y, (int64_t)-seen.y * canvas->focal, seen.z);
    vertex->corner.z = Canvas_Depth(canvas, seen.z);
}

/* For a place on the screen given as x / scale, y / scale from the centre; it holds behind the eye too. */
static uint32_t sides_beyond(const Canvas *canvas, int64_t x, int64_t y, int64_t scale) {
    return (x < (-1 - canvas->centre_x) * scale ? BEYOND_LEFT : 0u) |
           (x > (canvas->target.w + 1 - canvas->centre_x) * scale ? BEYOND_RIGHT : 0u) |
           (y < (-1 - canvas->centre_y) * scale ? BEYOND_TOP : 0u) |
           (y > (canvas->target.h + 1 - canvas->centre_y) * scale ? BEYOND_BOTTOM : 0u);
}

/* Indoors, whatever is further along x and z together is in front. */
static Vertex isometric_vertex(const Canvas *canvas, CinePoint point) {
    LensOffset offset;
    Lens_Project(canvas->focal, canvas->pose, point, &offset);
    return (Vertex){.corner = {.x = pixel(canvas->centre_x, offset.x, LENS_PIXEL),
                               .y = pixel(canvas->centre_y, offset.y, LENS_PIXEL),
                               .z = (uint16_t)Fixed_Clamp(CANVAS_FARTHEST - (int64_t)point.x - point.z, 0,
                                                          CANVAS_FARTHEST)},
                    .beyond = sides_beyond(canvas, offset.x, offset.y, LENS_PIXEL)};
}

static int32_t units(int64_t fixed) {
    fixed /= FIXED_ONE;
    return (int32_t)(fixed < -UNIT_LIMIT ? -UNIT_LIMIT : fixed > UNIT_LIMIT ? UNIT_LIMIT : fixed);
}

Vertex Canvas_Vertex(const Canvas *canvas, CinePoint point) {
    if (Lens_RoomScale(canvas->focal) > 0)
        return isometric_vertex(canvas, point);
    const CinePoint *axes = canvas->axes, at = canvas->pose.at;
    const int64_t x = (int64_t)point.x - at.x, y = (int64_t)point.y - at.y, z = (int64_t)point.z - at.z;
    const CinePoint seen = {
        units(x * axes[0].x + y * axes[1].x + z * axes[2].x),
        units(x * axes[0].y + y * axes[1].y + z * axes[2].y),
        units(x * axes[0].z + y * axes[1].z + z * axes[2].z + (int64_t)canvas->pose.distance * FIXED_ONE)};
    Vertex vertex = {.seen = seen};
    vertex.beyond =
        sides_beyond(canvas, (int64_t)seen.x * canvas->focal, (int64_t)-seen.y * canvas->focal, seen.z) |
        (seen.z < canvas->nearest ? BEYOND_NEAR : 0u) | (seen.z > WORLD_FAR ? BEYOND_FAR : 0u);
    if (seen.z >= canvas->nearest)
        project(canvas, &vertex);
    if (abs(vertex.corner.x) == PIXEL_LIMIT || abs(vertex.corner.y) == PIXEL_LIMIT)
        vertex.beyond |= BEYOND_REACH;
    return vertex;
}

int Canvas_MaySee(const Canvas *canvas, WorldBox box) {
    uint32_t beyond = ~(uint32_t)BEYOND_REACH;
    for (int i = 0; i < 8 && beyond; i++)
        beyond &=
            Canvas_Vertex(canvas, (CinePoint){i & 1 ? box.max.x : box.min.x, i & 2 ? box.max.y : box.min.y,
                                              i & 4 ? box.max.z : box.min.z})
                .beyond;
    return !beyond;
}

static void cut_polygon(const Canvas *canvas, const RasterPaint *paint, const Vertex *corners, int count) {
    const ClipVolume volume = {canvas->nearest, UNIT_LIMIT, canvas->focal, CLIP_WIDEST};
    ClipCorner whole[4], kept[CLIP_MAX_CORNERS];
    Vertex cut[CLIP_MAX_CORNERS];
    for (int i = 0; i < count; i++)
        whole[i] =
            (ClipCorner){corners[i].seen, corners[i].corner.u, corners[i].corner.v, corners[i].corner.light};
    count = Clip_Polygon(volume, whole, count, kept);
    for (int i = 0; i < count; i++) {
        cut[i] = (Vertex){
            .seen = kept[i].seen,
            .corner = {.u = (uint16_t)kept[i].u, .v = (uint16_t)kept[i].v, .light = (uint16_t)kept[i].light}};
        project(canvas, &cut[i]);
    }
    for (int i = 2; i < count; i++)
        Raster_Triangle(&canvas->target, paint, &cut[0].corner, &cut[i - 1].corner, &cut[i].corner);
}

void Canvas_Polygon(const Canvas *canvas, const RasterPaint *paint, const Vertex *corners, int count) {
    uint32_t all_beyond = UINT32_MAX, any_beyond = 0;
    for (int i = 0; i < count; i++) {
        all_beyond &= corners[i].beyond;
        any_beyond |= corners[i].beyond;
    }
    if (all_beyond & ~(uint32_t)BEYOND_REACH)
        return;
    if (any_beyond & (BEYOND_NEAR | BEYOND_REACH)) {
        cut_polygon(canvas, paint, corners, count);
        return;
    }
    for (int i = 2; i < count; i++)
        Raster_Triangle(&canvas->target, paint, &corners[0].corner, &corners[i - 1].corner,
                        &corners[i].corner);
}

/* The pixel's index if it is on the canvas and nothing nearer than `z` is there, else -1. */
static ptrdiff_t open_pixel(const RasterTarget *target, int32_t x, int32_t y, int32_t z) {
    const ptrdiff_t at = (ptrdiff_t)y * target->stride + x;
    return x >= 0 && x < target->w && y >= 0 && y < target->h && z <= target->depth[at] ? at : -1;
}

/* The depth of a point that is brought `nearer` towards the eye. */
static int32_t depth_before(const Canvas *canvas, const Vertex *vertex, int32_t nearer) {
    return Lens_RoomScale(canvas->focal) > 0 ? vertex->corner.z - nearer
                                             : Canvas_Depth(canvas, vertex->seen.z - nearer);
}

void Canvas_Line(const Canvas *canvas, CinePoint from, CinePoint to, uint8_t colour, int32_t thickness) {
    enum {
        LIFT = 300
    };
    const Vertex a = Canvas_Vertex(canvas, from), b = Canvas_Vertex(canvas, to);
    if ((a.beyond & b.beyond) || ((a.beyond | b.beyond) & BEYOND_NEAR))
        return;
    const int32_t dx = b.corner.x - a.corner.x, dy = b.corner.y - a.corner.y, steep = abs(dy) > abs(dx);
    const int32_t steps = abs(steep ? dy : dx) + 1, a_z = depth_before(canvas, &a, LIFT),
                  b_z = depth_before(canvas, &b, LIFT);
    for (int32_t step = 0; step <= steps; step++) {
        const int32_t share = (int32_t)((int64_t)step * FIXED_ONE / steps), z = Fixed_Mix(a_z, b_z, share);
        const int32_t x = a.corner.x + Fixed_Scale(dx, share), y = a.corner.y + Fixed_Scale(dy, share);
        for (int32_t side = 0; side < thickness; side++) {
            const ptrdiff_t at = open_pixel(&canvas->target, x + side * steep, y + side * !steep, z);
            if (at >= 0)
                canvas->target.pixels[at] = colour;
        }
    }
}

void Canvas_Shadow(const Canvas *canvas, CinePoint middle, int32_t radius) {
    const Vertex vertex = Canvas_Vertex(canvas, middle);
    const int indoors = Lens_RoomScale(canvas->focal) > 0;
    if (vertex.beyond)
        return;
    const int64_t across =
        indoors ? radius * BRICK_WIDTH * 7 / 10 / WORLD_CELL : radius * canvas->focal / vertex.seen.z;
    const int64_t down =
        indoors ? across / 2 : Fixed_Scale((int32_t)across, abs(Angle_Sin(canvas->pose.alpha)));
    const int32_t z = depth_before(canvas, &vertex, 2 * radius);
    const int32_t rows = Fixed_Clamp(down, 0, canvas->target.h),
                  columns = Fixed_Clamp(across, 0, canvas->target.w);
    for (int32_t y = -rows; y <= rows; y++)
        for (int32_t x = -columns; x <= columns; x++) {
            const ptrdiff_t at = open_pixel(&canvas->target, vertex.corner.x + x, vertex.corner.y + y, z);
            if (at >= 0 && x * down * x * down + y * across * y * across < across * across * down * down)
                canvas->target.pixels[at] = World_Lit(canvas->target.pixels[at], SHADOW_LIGHT);
        }
}

void Canvas_Mesh(const Canvas *canvas, const Mesh *mesh, const WorldPoint *points, CinePoint origin,
                 int32_t heading, int coat) {
    const int32_t sine = Angle_Sin(heading), cosine = Angle_Cos(heading), level = Angle_Cos(WORLD_SUN_PITCH);
    const WorldPoint sun = {Fixed_Scale(level, Angle_Sin(-WORLD_SUN_HEADING - heading)),
                            Angle_Sin(WORLD_SUN_PITCH),
                            Fixed_Scale(level, Angle_Cos(-WORLD_SUN_HEADING - heading))};
    Vertex vertices[MESH_MAX_POINTS];
    for (int i = 0; i < mesh->point_count; i++) {
        const WorldPoint at = points[i];
        vertices[i] = Canvas_Vertex(
            canvas,
            (CinePoint){origin.x + Fixed_Scale(at.x, cosine) + Fixed_Scale(at.z, sine), origin.y + at.y,
                        origin.z + Fixed_Scale(at.z, cosine) - Fixed_Scale(at.x, sine)});
    }
    for (const MeshFace *face = mesh->faces; face < mesh->faces + mesh->face_count; face++) {
        const int32_t facing = Fixed_Scale(face->normal.x, sun.x) + Fixed_Scale(face->normal.y, sun.y) +
                               Fixed_Scale(face->normal.z, sun.z);
        const int ramp = face->colour & 0xF0,
                  shade = (face->colour & 15) + Fixed_Scale(MESH_LIGHT_SHADES, facing > 0 ? facing : 0);
        const uint8_t colour = World_Shade(ramp == RAMP_TEAL ? coat : ramp, shade);
        Vertex corners[4];
        for (int i = 0; i < face->corners; i++)
            corners[i] = vertices[face->point[i]];
        Canvas_Polygon(canvas, &(RasterPaint){.table = &colour}, corners, face->corners);
    }
}
