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

static inline Values step_between(Values from, Values to, int32_t steps) {
    const int64_t inverse =
        (size_t)steps < sizeof INVERSES / sizeof *INVERSES ? INVERSES[steps] : (1 << 30) / steps;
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

typedef struct {
    bool is_on;
    int32_t slope; /* of the light along a row, 8.8 */
} Dither;

static inline uint32_t rotated(uint32_t byte, int32_t bits) {
    return (byte * 0x101 << (bits & 7)) >> 8 & 0xFF;
}

/* What is passed on is stirred at every second pixel, or even light would give stripes. It is stirred as the
 * game's is, so that a small view has the grain of a large one. */
static inline void dither_span(uint8_t *pixels, uint16_t *depth, int32_t count, const RasterPaint *paint,
                               Values at, Values step, int32_t slope) {
    int32_t light = at.light >> SHIFT;
    uint32_t rest = (uint32_t)light & 0xFF;
    for (int32_t x = 0; x < count; x++, at.z += step.z, light += slope) {
        const uint32_t sum = (uint32_t)(light < 0 ? 0 : light < BRIGHTEST ? light
                                                                          : BRIGHTEST) +
                             rest;
        const uint16_t z = (uint16_t)(at.z >> SHIFT);
        rest = sum & 0xFF;
        if (x % 2 == 0 && (x > 0 || count % 2 != 0))
            rest = rotated(rest, count / 2 - (x > 0 ? x / 2 - 1 : 0));
        if (z > depth[x])
            continue;
        depth[x] = z;
        pixels[x] = paint->table[(paint->base + (sum >> 8) * paint->light_step) & paint->table_mask];
    }
}

static inline void fill_row(RasterTarget target, RasterPaint paint, Dither dither, int32_t y,
                            const Edge *from, const Edge *to) {
    const int32_t start = edge_x(from, y), end = edge_x(to, y);
    const int32_t first = start < 0 ? 0 : start, last = end < target.w ? end : target.w;
    if (first >= last)
        return;
    const Values left = advanced(from->top, from->step, y - from->top_y),
                 right = advanced(to->top, to->step, y - to->top_y);
    const Values step = end - start > 1 ? step_between(left, right, end - start) : (Values){0, 0, 0, 0};
    Values at = advanced(left, step, first - start);
    uint8_t *const pixels = target.pixels + (ptrdiff_t)y * target.stride;
    uint16_t *const depth = target.depth + (ptrdiff_t)y * target.stride;
    if (dither.is_on) {
        dither_span(pixels + first, depth + first, last - first, &paint, at, step, dither.slope);
        return;
    }
    for (int32_t x = first; x < last; x++, at = advanced(at, step, 1)) {
        const uint16_t z = (uint16_t)(at.z >> SHIFT);
        if (z > depth[x])
            continue;
        const uint32_t texel = paint.texture[(uint32_t)((at.v >> TEXEL_SHIFT) * 256 + (at.u >> TEXEL_SHIFT)) &
                                             paint.texture_mask];
        if (paint.keyed && !texel)
            continue;
        depth[x] = z;
        pixels[x] =
            paint.table[(paint.base + texel + (uint32_t)(at.light >> TEXEL_SHIFT) * paint.light_step) &
                        paint.table_mask];
    }
}

static void fill_rows(const RasterTarget *target, const RasterPaint *paint, Dither dither, const Edge *left,
                      const Edge *right, int32_t first, int32_t last) {
    for (int32_t y = first < 0 ? 0 : first; y <= last && y < target->h; y++)
        fill_row(*target, *paint, dither, y, left, right);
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

static inline void fill_triangle(const RasterTarget *target, const RasterPaint *paint, bool is_dithered,
                                 const RasterCorner *a, const RasterCorner *b, const RasterCorner *c) {
    static const uint8_t BLANK = 0;
    if (turn(a, b, c) <= 0 || is_beside(target, a, b, c))
        return;
    order(&a, &b);
    order(&b, &c);
    order(&a, &b);
    if (c->y < 0 || a->y >= target->h)
        return;
    RasterPaint used = *paint;
    if (!used.texture)
        used = (RasterPaint){paint->table, paint->table_mask, paint->base, paint->light_step, &BLANK, 0, 0};

    const Dither dither = {is_dithered, is_dithered ? light_slope(a, b, c) : 0};
    const int middle_is_left = turn(a, b, c) > 0;
    const Edge whole = edge_of(a, c);
    if (b->y > a->y) {
        const Edge upper = edge_of(a, b);
        fill_rows(target, &used, dither, middle_is_left ? &upper : &whole, middle_is_left ? &whole : &upper,
                  a->y + 1, b->y);
    }
    if (c->y > b->y) {
        const Edge lower = edge_of(b, c);
        fill_rows(target, &used, dither, middle_is_left ? &lower : &whole, middle_is_left ? &whole : &lower,
                  b->y + (b->y > a->y), c->y - 1);
    }
}

void Raster_Triangle(const RasterTarget *target, const RasterPaint *paint, const RasterCorner *a,
                     const RasterCorner *b, const RasterCorner *c) {
    fill_triangle(target, paint, false, a, b, c);
}

void Raster_DitheredTriangle(const RasterTarget *target, const RasterPaint *paint, const RasterCorner *a,
                             const RasterCorner *b, const RasterCorner *c) {
    fill_triangle(target, paint, true, a, b, c);
}
