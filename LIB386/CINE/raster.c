#include "CINE/raster.h"

#include "CINE/fixed.h"
#include "CINE/specialised.h"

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
typedef int32_t Values __attribute__((vector_size(16)));
typedef enum {
    DEPTH,
    COLUMN,
    LINE,
    LIGHT
} Value;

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
    const Values whole = to - from;
    return (Values){part(whole[0], inverse), part(whole[1], inverse), part(whole[2], inverse),
                    part(whole[3], inverse)};
}

typedef struct {
    Values at, step;
    int64_t x, step_x; /* 32.32, which is exact to the pixel along the longest edge */
} Edge;

static inline void step_down(Edge *edge, int32_t rows) {
    edge->at += edge->step * rows;
    edge->x += edge->step_x * rows;
}

SPECIALISED Edge edge_at(const RasterCorner *top, const RasterCorner *bottom, int32_t y) {
    const int64_t pixel = (int64_t)1 << 32;
    const int32_t rows = bottom->y - top->y;
    Edge edge = {values_at(top), step_between(values_at(top), values_at(bottom), rows),
                 (top->x + X_BIAS) * pixel + pixel / 2, (bottom->x - top->x) * pixel / rows};
    step_down(&edge, y - top->y);
    return edge;
}

static inline int32_t edge_x(const Edge *edge) {
    return (int32_t)(edge->x >> 32) - X_BIAS;
}

typedef struct {
    Values left, right;
    int32_t width;
    int32_t skipped, count; /* its pixels to the left of the target, and those on it */
    uint8_t *pixels;
    uint16_t *depth;
    int32_t light_slope; /* for dithering, 8.8 */
} Row;

static inline Row row_between(const RasterTarget *target, const Edge *left, const Edge *right, int32_t y,
                              int32_t light_slope) {
    const int32_t start = edge_x(left), end = edge_x(right), first = start < 0 ? 0 : start;
    const int32_t count = (end < target->w ? end : target->w) - first;
    const ptrdiff_t at = count > 0 ? (ptrdiff_t)y * target->stride + first : 0;
    return (Row){left->at, right->at, end - start, first - start,
                 count, target->pixels + at, target->depth + at, light_slope};
}

/* A value at a row's first pixel, and its step. Each filler asks only for those that it needs. */
typedef struct {
    int32_t at, step;
} Ramp;

static inline Ramp ramp(const Row *row, Value value) {
    const int32_t step = part((row->right - row->left)[value], inverse_of(row->width));
    return (Ramp){row->left[value] + step * row->skipped, step};
}

SPECIALISED void fill_even(const RasterPaint *paint, const Row *row) {
    const uint8_t colour = paint->table[paint->base & paint->table_mask];
    Ramp z = ramp(row, DEPTH);
    for (ptrdiff_t i = 0; i < row->count; i++, z.at += z.step)
        if (z.at >> SHIFT <= row->depth[i]) {
            row->depth[i] = (uint16_t)(z.at >> SHIFT);
            row->pixels[i] = colour;
        }
}

SPECIALISED void fill_smooth(const RasterPaint *paint, const Row *row) {
    Ramp z = ramp(row, DEPTH), light = ramp(row, LIGHT);
    for (ptrdiff_t i = 0; i < row->count; i++, z.at += z.step, light.at += light.step)
        if (z.at >> SHIFT <= row->depth[i]) {
            row->depth[i] = (uint16_t)(z.at >> SHIFT);
            row->pixels[i] =
                paint->table[(paint->base + (uint32_t)(light.at >> TEXEL_SHIFT) * paint->light_step) &
                             paint->table_mask];
        }
}

/* What is passed on is stirred as the game's is, so that a small view has the grain of a large one. */
SPECIALISED void fill_dithered(const RasterPaint *paint, const Row *row) {
    Ramp z = ramp(row, DEPTH);
    int32_t light = ramp(row, LIGHT).at >> SHIFT;
    uint32_t rest = (uint32_t)light & 0xFF;
    for (int32_t x = 0; x < row->count; x++, z.at += z.step, light += row->light_slope) {
        const int32_t not_dark = light < 0 ? 0 : light;
        const uint32_t sum = (uint32_t)(not_dark < BRIGHTEST ? not_dark : BRIGHTEST) + rest;
        rest = x % 2 == 0 ? Raster_Stirred(sum & 0xFF, x, row->count) : sum & 0xFF;
        if (z.at >> SHIFT <= row->depth[x]) {
            row->depth[x] = (uint16_t)(z.at >> SHIFT);
            row->pixels[x] = paint->table[(paint->base + (sum >> 8) * paint->light_step) & paint->table_mask];
        }
    }
}

/* With a step of light of 256 or none, the light is a row of the table, and needs no multiplication. */
SPECIALISED void fill_textured(const RasterPaint *paint, const Row *row) {
    const uint32_t light_mask = paint->light_step ? paint->table_mask & ~0xFFU : 0;
    const uint8_t *const table = paint->table + (paint->base & paint->table_mask);
    const int hole = paint->keyed ? 0 : -1;
    const Values step = step_between(row->left, row->right, row->width);
    Values at = row->left;
    if (row->skipped)
        at += step * row->skipped;
    for (ptrdiff_t i = 0; i < row->count; i++, at += step) {
        const Values whole = at >> SHIFT;
        if (whole[DEPTH] > row->depth[i])
            continue;
        const uint8_t texel =
            paint->texture[(uint32_t)((whole[LINE] & 0xFF00) | whole[COLUMN] >> 8) & paint->texture_mask];
        if (texel == hole)
            continue;
        row->depth[i] = (uint16_t)whole[DEPTH];
        row->pixels[i] = table[((uint32_t)whole[LIGHT] & light_mask) + texel];
    }
}

typedef void Filler(const RasterPaint *paint, const Row *row);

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

SPECIALISED void fill_triangle(Filler *filler, const RasterTarget *on, const RasterPaint *with,
                               const RasterCorner *a, const RasterCorner *b, const RasterCorner *c) {
    if (turn(a, b, c) <= 0 || is_beside(on, a, b, c))
        return;
    const RasterTarget target = *on;
    const RasterPaint paint = *with;
    order(&a, &b);
    order(&b, &c);
    order(&a, &b);
    /* A corner at the top or the bottom has no row of its own. */
    const int32_t first = a->y + (b->y > a->y), bottom = c->y - (b->y < c->y);
    const int32_t last = bottom < target.h ? bottom : target.h - 1;
    int32_t y = first < 0 ? 0 : first;
    if (y > last)
        return;
    const int32_t slope = filler == fill_dithered ? light_slope(a, b, c) : 0;
    const bool middle_is_left = turn(a, b, c) > 0, is_upper = b->y > a->y && y <= b->y;
    const RasterCorner *const from = is_upper ? a : b, *const to = is_upper ? b : c;
    Edge left = edge_at(middle_is_left ? from : a, middle_is_left ? to : c, y);
    Edge right = edge_at(middle_is_left ? a : from, middle_is_left ? c : to, y);
    for (;; y++) {
        const Row row = row_between(&target, &left, &right, y, slope);
        if (row.count > 0)
            filler(&paint, &row);
        if (y == last)
            return;
        if (y == to->y && middle_is_left)
            left = edge_at(b, c, y);
        else if (y == to->y)
            right = edge_at(b, c, y);
        step_down(&left, 1);
        step_down(&right, 1);
    }
}

void Raster_Triangle(const RasterTarget *target, const RasterPaint *paint, const RasterCorner *a,
                     const RasterCorner *b, const RasterCorner *c) {
    if (paint->texture)
        fill_triangle(fill_textured, target, paint, a, b, c);
    else if (paint->light_step)
        fill_triangle(fill_smooth, target, paint, a, b, c);
    else
        fill_triangle(fill_even, target, paint, a, b, c);
}

void Raster_DitheredTriangle(const RasterTarget *target, const RasterPaint *paint, const RasterCorner *a,
                             const RasterCorner *b, const RasterCorner *c) {
    fill_triangle(fill_dithered, target, paint, a, b, c);
}
