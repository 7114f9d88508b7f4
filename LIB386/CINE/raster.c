#include "CINE/raster.h"

#include "CINE/fixed.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    ONE = 1 << 14, /* the most that leaves room for the difference of two 16-bit values */
    SHIFT = 14,
    TEXEL_SHIFT = SHIFT + 8,
    BRIGHTEST = 15 * 256,
    X_BIAS = 32768 /* keeps x positive, so that it can be shifted */
};

/* Values are stepped along the edges and then across each row, so that none ever leaves its corners'
 * range. */
typedef struct {
    int32_t z, u, v, light;
} Values;

static inline Values values_at(const RasterCorner *corner) {
    const int32_t light = corner->light < BRIGHTEST ? corner->light : BRIGHTEST;
    return (Values){corner->z * ONE, corner->u * ONE, corner->v * ONE, (light + 128) * ONE};
}

static inline int32_t part(int32_t whole, int64_t inverse) {
    return (int32_t)(whole * inverse / (1 << 30));
}

/* Most rows and edges are short, and a division would cost more than their pixels. */
#define INVERSES_4(n) (1 << 30) / (n), (1 << 30) / ((n) + 1), (1 << 30) / ((n) + 2), (1 << 30) / ((n) + 3)
#define INVERSES_16(n) INVERSES_4(n), INVERSES_4((n) + 4), INVERSES_4((n) + 8), INVERSES_4((n) + 12)
static const int32_t INVERSES[] = {0, INVERSES_16(1), INVERSES_16(17), INVERSES_16(33), INVERSES_16(49)};

static inline int64_t inverse_of(int32_t steps) {
    return (size_t)steps < sizeof INVERSES / sizeof *INVERSES ? INVERSES[steps] : (1 << 30) / steps;
}

static inline Values step_between(Values from, Values to, int32_t steps) {
    const int64_t inverse = inverse_of(steps);
    return (Values){part(to.z - from.z, inverse), part(to.u - from.u, inverse), part(to.v - from.v, inverse),
                    part(to.light - from.light, inverse)};
}

static inline Values advanced(Values at, Values step, int32_t times) {
    return (Values){at.z + step.z * times, at.u + step.u * times, at.v + step.v * times,
                    at.light + step.light * times};
}

typedef struct {
    Values top, step;
    int32_t top_y;
    int64_t top_x, step_x; /* 32.32, which is exact to the pixel along the longest edge */
} Edge;

static inline Edge edge_of(const RasterCorner *top, const RasterCorner *bottom) {
    const int64_t pixel = (int64_t)1 << 32;
    const int32_t rows = bottom->y - top->y;
    return (Edge){values_at(top), step_between(values_at(top), values_at(bottom), rows), top->y,
                  (top->x + X_BIAS) * pixel + pixel / 2, (bottom->x - top->x) * pixel / rows};
}

static inline int32_t edge_x(const Edge *edge, int32_t y) {
    return (int32_t)((edge->top_x + edge->step_x * (y - edge->top_y)) >> 32) - X_BIAS;
}

static inline Values edge_values(const Edge *edge, int32_t y) {
    return advanced(edge->top, edge->step, y - edge->top_y);
}

/* The rows of a triangle between two of its edges. */
typedef struct {
    const Edge *left, *right;
    int32_t first, last;
    int32_t light_slope; /* along a dithered row, 8.8 */
} Band;

typedef struct {
    int32_t start, width; /* of the whole row */
    int32_t first, count; /* of its part on the target */
} Row;

static inline Row row_at(const Band *band, int32_t y, int32_t target_width) {
    const int32_t start = edge_x(band->left, y), end = edge_x(band->right, y);
    const int32_t first = start < 0 ? 0 : start;
    return (Row){start, end - start, first, (end < target_width ? end : target_width) - first};
}

/* A value at a row's first pixel, and its step. Each filler asks only for those that it needs. */
typedef struct {
    int32_t at, step;
} Ramp;

static inline Ramp ramp(Row row, int32_t left, int32_t right) {
    const int32_t step = part(right - left, inverse_of(row.width));
    return (Ramp){left + step * (row.first - row.start), step};
}

static void fill_even(const RasterTarget *on, const RasterPaint *with, const Band *band) {
    const RasterTarget target = *on;
    const RasterPaint paint = *with;
    const uint8_t colour = paint.table[paint.base & paint.table_mask];
    for (int32_t y = band->first; y <= band->last; y++) {
        const Row row = row_at(band, y, target.w);
        if (row.count <= 0)
            continue;
        Ramp z = ramp(row, edge_values(band->left, y).z, edge_values(band->right, y).z);
        const ptrdiff_t first = (ptrdiff_t)y * target.stride + row.first;
        for (ptrdiff_t i = first; i < first + row.count; i++, z.at += z.step)
            if (z.at >> SHIFT <= target.depth[i]) {
                target.depth[i] = (uint16_t)(z.at >> SHIFT);
                target.pixels[i] = colour;
            }
    }
}

static void fill_smooth(const RasterTarget *on, const RasterPaint *with, const Band *band) {
    const RasterTarget target = *on;
    const RasterPaint paint = *with;
    for (int32_t y = band->first; y <= band->last; y++) {
        const Row row = row_at(band, y, target.w);
        if (row.count <= 0)
            continue;
        const Values left = edge_values(band->left, y), right = edge_values(band->right, y);
        Ramp z = ramp(row, left.z, right.z), light = ramp(row, left.light, right.light);
        const ptrdiff_t first = (ptrdiff_t)y * target.stride + row.first;
        for (ptrdiff_t i = first; i < first + row.count; i++, z.at += z.step, light.at += light.step)
            if (z.at >> SHIFT <= target.depth[i]) {
                target.depth[i] = (uint16_t)(z.at >> SHIFT);
                target.pixels[i] =
                    paint.table[(paint.base + (uint32_t)(light.at >> TEXEL_SHIFT) * paint.light_step) &
                                paint.table_mask];
            }
    }
}

/* What is passed on is stirred as the game's is, so that a small view has the grain of a large one. */
static void fill_dithered(const RasterTarget *on, const RasterPaint *with, const Band *band) {
    const RasterTarget target = *on;
    const RasterPaint paint = *with;
    const int32_t slope = band->light_slope;
    for (int32_t y = band->first; y <= band->last; y++) {
        const Row row = row_at(band, y, target.w);
        if (row.count <= 0)
            continue;
        const Values left = edge_values(band->left, y), right = edge_values(band->right, y);
        Ramp z = ramp(row, left.z, right.z);
        int32_t light = ramp(row, left.light, right.light).at >> SHIFT;
        uint32_t rest = (uint32_t)light & 0xFF;
        const ptrdiff_t first = (ptrdiff_t)y * target.stride + row.first;
        for (int32_t x = 0; x < row.count; x++, z.at += z.step, light += slope) {
            const int32_t not_dark = light < 0 ? 0 : light;
            const uint32_t sum = (uint32_t)(not_dark < BRIGHTEST ? not_dark : BRIGHTEST) + rest;
            rest = x % 2 == 0 ? Raster_Stirred(sum & 0xFF, x, row.count) : sum & 0xFF;
            if (z.at >> SHIFT <= target.depth[first + x]) {
                target.depth[first + x] = (uint16_t)(z.at >> SHIFT);
                target.pixels[first + x] =
                    paint.table[(paint.base + (sum >> 8) * paint.light_step) & paint.table_mask];
            }
        }
    }
}

/* Two values share one register. Neither ever leaves its 32 bits, so they do not disturb each other. */
static inline int64_t paired(int32_t high, int32_t low) {
    return high * ((int64_t)1 << 32) + low;
}

/* With a step of light of 256 or none, the light is a row of the table, and needs no multiplication. */
static void fill_textured(const RasterTarget *on, const RasterPaint *with, const Band *band) {
    const RasterTarget target = *on;
    const RasterPaint paint = *with;
    const uint32_t light_mask = paint.light_step ? paint.table_mask & ~0xFFU : 0;
    const uint8_t *const table = paint.table + (paint.base & paint.table_mask);
    const int hole = paint.keyed ? 0 : -1;
    for (int32_t y = band->first; y <= band->last; y++) {
        const Row row = row_at(band, y, target.w);
        if (row.count <= 0)
            continue;
        const Values left = edge_values(band->left, y), right = edge_values(band->right, y);
        const Ramp z = ramp(row, left.z, right.z), light = ramp(row, left.light, right.light);
        const Ramp u = ramp(row, left.u, right.u), v = ramp(row, left.v, right.v);
        const int64_t depth_step = paired(z.step, light.step), place_step = paired(v.step, u.step);
        int64_t depth = paired(z.at, light.at), place = paired(v.at, u.at);
        const ptrdiff_t first = (ptrdiff_t)y * target.stride + row.first;
        for (ptrdiff_t i = first; i < first + row.count; i++, depth += depth_step, place += place_step) {
            if (depth >> (32 + SHIFT) > target.depth[i])
                continue;
            const uint32_t at = (uint32_t)(place >> (32 + TEXEL_SHIFT)) << 8 | (uint32_t)place >> TEXEL_SHIFT;
            const uint8_t texel = paint.texture[at & paint.texture_mask];
            if (texel == hole)
                continue;
            target.depth[i] = (uint16_t)(depth >> (32 + SHIFT));
            target.pixels[i] = table[((uint32_t)depth >> SHIFT & light_mask) + texel];
        }
    }
}

typedef void Filler(const RasterTarget *target, const RasterPaint *paint, const Band *band);

static inline void fill_band(Filler *filler, const RasterTarget *target, const RasterPaint *paint,
                             Band band) {
    band.first = band.first < 0 ? 0 : band.first;
    band.last = band.last < target->h ? band.last : target->h - 1;
    if (band.first <= band.last)
        filler(target, paint, &band);
}

static int64_t turn(const RasterCorner *a, const RasterCorner *b, const RasterCorner *c) {
    return (int64_t)(c->x - a->x) * (b->y - a->y) - (int64_t)(b->x - a->x) * (c->y - a->y);
}

static inline void order(const RasterCorner **upper, const RasterCorner **lower) {
    const RasterCorner *const first = *upper;
    if (first->y > (*lower)->y) {
        *upper = *lower;
        *lower = first;
    }
}

static int is_beside(const RasterTarget *target, const RasterCorner *a, const RasterCorner *b,
                     const RasterCorner *c) {
    return (a->x <= 0 && b->x <= 0 && c->x <= 0) ||
           (a->x >= target->w && b->x >= target->w && c->x >= target->w);
}

static int32_t light_slope(const RasterCorner *a, const RasterCorner *b, const RasterCorner *c) {
    const int64_t rise =
        (int64_t)(c->light - a->light) * (b->y - a->y) - (int64_t)(b->light - a->light) * (c->y - a->y);
    return Fixed_Clamp(rise * 256 / turn(a, b, c) >> 8, -BRIGHTEST, BRIGHTEST);
}

static void fill_triangle(Filler *filler, const RasterTarget *target, const RasterPaint *paint,
                          const RasterCorner *a, const RasterCorner *b, const RasterCorner *c) {
    if (turn(a, b, c) <= 0 || is_beside(target, a, b, c))
        return;
    order(&a, &b);
    order(&b, &c);
    order(&a, &b);
    if (c->y < 0 || a->y >= target->h)
        return;
    const int32_t slope = filler == fill_dithered ? light_slope(a, b, c) : 0;
    const bool middle_is_left = turn(a, b, c) > 0;
    const Edge whole = edge_of(a, c);
    Edge half;
    const Edge *const left = middle_is_left ? &half : &whole, *const right = middle_is_left ? &whole : &half;
    if (b->y > a->y) {
        half = edge_of(a, b);
        fill_band(filler, target, paint, (Band){left, right, a->y + 1, b->y, slope});
    }
    const int32_t lower = b->y > a->y ? b->y + 1 : b->y;
    if (lower < c->y) {
        half = edge_of(b, c);
        fill_band(filler, target, paint, (Band){left, right, lower, c->y - 1, slope});
    }
}

void Raster_Triangle(const RasterTarget *target, const RasterPaint *paint, const RasterCorner *a,
                     const RasterCorner *b, const RasterCorner *c) {
    Filler *const plain = paint->light_step ? fill_smooth : fill_even;
    fill_triangle(paint->texture ? fill_textured : plain, target, paint, a, b, c);
}

void Raster_DitheredTriangle(const RasterTarget *target, const RasterPaint *paint, const RasterCorner *a,
                             const RasterCorner *b, const RasterCorner *c) {
    fill_triangle(fill_dithered, target, paint, a, b, c);
}
