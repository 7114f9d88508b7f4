#include "CINE/exact_bands.h"

#include "CINE/lanes.h"
#include "CINE/specialised.h"

#include <stddef.h>
#include <string.h>

enum {
    LONGEST_SHORT_ROW = 16
};

/* A copy of the band that the compiler can keep in registers, since no pixel can be a part of it. */
typedef struct {
    ExactBand band;
    ptrdiff_t offset, stride;

    /* The row that was stepped to. */
    ptrdiff_t first, end;
    ExactValues at;
} Walk;

static inline Walk start(const RasterTarget *target, const ExactBand *band) {
    return (Walk){*band, (ptrdiff_t)band->y * target->stride, target->stride, 0, 0, band->left};
}

static inline bool next_row(Walk *walk) {
    ExactBand *band = &walk->band;
    if (band->rows-- <= 0)
        return false;
    walk->at = band->left;
    walk->first = walk->offset + (band->left.x >> 16);
    walk->end = walk->offset + (band->right >> 16);
    walk->offset += walk->stride;
    band->right += band->right_down;
    band->left =
        (ExactValues){band->left.x + band->down.x, band->left.z + band->down.z, band->left.u + band->down.u,
                      band->left.v + band->down.v, band->left.light + band->down.light};
    return true;
}

static inline uint32_t row_start(const Walk *walk, uint32_t value, uint32_t step) {
    return walk->end - walk->first > LONGEST_SHORT_ROW ? Exact_FromEdge(value, step, walk->at.x) : value;
}

/* ---- With no depths ---- */

static void fill_even(const RasterTarget *target, const RasterPaint *paint, const ExactBand *band) {
    uint8_t *const pixels = target->pixels;
    const uint8_t colour = paint->table[paint->base];
    for (Walk walk = start(target, band); next_row(&walk);)
        if (walk.end > walk.first)
            memset(pixels + walk.first, colour, (size_t)(walk.end - walk.first));
}

static void fill_smooth(const RasterTarget *target, const RasterPaint *paint, const ExactBand *band) {
    uint8_t *const pixels = target->pixels;
    const uint8_t *const table = paint->table;
    const uint32_t base = paint->base << 16, step = band->across.light;
    for (Walk walk = start(target, band); next_row(&walk);) {
        uint32_t light = base + row_start(&walk, walk.at.light, step);
        for (ptrdiff_t i = walk.first; i < walk.end; i++, light += step)
            pixels[i] = table[light >> 16 & 0xFF];
    }
}

/* What a pixel cannot show of its light is passed on to the next, and stirred before each pair. */
static void fill_dithered(const RasterTarget *target, const RasterPaint *paint, const ExactBand *band) {
    uint8_t *const pixels = target->pixels;
    const uint8_t *const table = paint->table;
    const uint32_t base = paint->base << 8, step = band->across.light >> 8;
    for (Walk walk = start(target, band); next_row(&walk);) {
        const int32_t count = (int32_t)(walk.end - walk.first);
        uint32_t light = base + (walk.at.light >> 8), rest = light & 0xFF;
        for (int32_t x = 0; x < count; x++, light += step) {
            if (x % 2 == 0)
                rest = Raster_Stirred(rest, x, count);
            const uint32_t sum = light + rest;
            rest = sum & 0xFF;
            pixels[walk.first + x] = table[sum >> 8 & 0xFF];
        }
    }
}

/* ---- With depths ---- */

static inline LaneSheet sheet_of(const RasterTarget *target) {
    return (LaneSheet){target->pixels, target->depth, (ptrdiff_t)target->stride * target->h};
}

static void fill_deep_even(const RasterTarget *target, const RasterPaint *paint, const ExactBand *band) {
    const LaneSheet sheet = sheet_of(target);
    const Lanes colour = (Lanes){0} + paint->table[paint->base];
    const uint32_t step = band->across.z;
    const WideLanes slope = Lanes_Slope(step);
    for (Walk walk = start(target, band); next_row(&walk);) {
        uint32_t z = walk.at.z;
        for (ptrdiff_t i = walk.first; i < walk.end; i += LANES, z += LANES * step) {
            const Lanes depth = Lanes_Bits(Lanes_From(z, slope), 8);
            Lanes_Put(&sheet, i, Lanes_Showing(&sheet, i, walk.end, depth), depth, colour);
        }
    }
}

static void fill_deep_smooth(const RasterTarget *target, const RasterPaint *colours, const ExactBand *band) {
    uint8_t *const pixels = target->pixels;
    uint16_t *const depth = target->depth;
    const RasterPaint paint = *colours;
    const ExactValues step = band->across;
    for (Walk walk = start(target, band); next_row(&walk);) {
        uint32_t z = walk.at.z, light = row_start(&walk, walk.at.light, step.light);
        for (ptrdiff_t i = walk.first; i < walk.end; i++, z += step.z, light += step.light)
            if ((uint16_t)(z >> 8) <= depth[i]) {
                depth[i] = (uint16_t)(z >> 8);
                pixels[i] = paint.table[(paint.base + (light >> 16) * paint.light_step) & paint.table_mask];
            }
    }
}

/* Above the 16 bits of light lie 8 that only gather its carries, and then the depth. */
static inline uint64_t depth_over_light(uint32_t z, uint32_t light) {
    return (uint64_t)z << 24 | light;
}

/* Returns the light that is passed on. */
static inline uint8_t put_grain(const uint8_t *table, bool is_by_rows, uint8_t *pixel, uint16_t *depth,
                                uint64_t both, uint8_t rest) {
    const uint32_t sum = (uint32_t)both + rest;
    if ((uint16_t)(both >> 32) <= *depth) {
        *depth = (uint16_t)(both >> 32);
        *pixel = table[is_by_rows ? sum & 0xFF00 : sum >> 8 & 0xFF];
    }
    return (uint8_t)sum;
}

/* Here the stirring comes after the first pixel of each pair. A step of light is a row of the table or one
 * colour, and only in the second case does it carry into the depth. */
SPECIALISED void fill_grain(const RasterTarget *target, const RasterPaint *paint, const ExactBand *band,
                            bool is_by_rows) {
    uint8_t *const pixels = target->pixels;
    uint16_t *const depth = target->depth;
    const uint8_t *const table = paint->table + (is_by_rows ? paint->base : 0);
    const uint32_t base = is_by_rows ? 0 : paint->base << 8;
    const uint64_t step = depth_over_light(band->across.z, band->across.light >> 8 & 0xFFFF);
    const uint64_t kept = is_by_rows ? ~(uint64_t)0xFF0000 : UINT64_MAX;
    for (Walk walk = start(target, band); next_row(&walk);) {
        const int32_t count = (int32_t)(walk.end - walk.first);
        uint64_t both = depth_over_light(walk.at.z, (base + (walk.at.light >> 8)) & 0xFFFF);
        uint8_t rest = (uint8_t)both;
        ptrdiff_t i = walk.first;
        for (int32_t pairs = count / 2, bits = Raster_FirstStir(count); pairs > 0; bits = pairs--, i += 2) {
            rest = Raster_Stir(put_grain(table, is_by_rows, pixels + i, depth + i, both, rest), bits);
            rest = put_grain(table, is_by_rows, pixels + i + 1, depth + i + 1, both + step, rest);
            both = (both + 2 * step) & kept;
        }
        if (i < walk.end)
            put_grain(table, is_by_rows, pixels + i, depth + i, both, rest);
    }
}

static void fill_deep_dithered(const RasterTarget *target, const RasterPaint *paint, const ExactBand *band) {
    if (paint->light_step == 1)
        fill_grain(target, paint, band, false);
    else
        fill_grain(target, paint, band, true);
}

/* The texture's column lies above the depth. A carry that should run through the whole of both is lost. */
static void fill_texture(const RasterTarget *target, const RasterPaint *colours, const ExactBand *band) {
    uint8_t *const pixels = target->pixels;
    uint16_t *const depth = target->depth;
    const RasterPaint paint = *colours;
    const uint8_t *const table = paint.table + paint.base;
    const int hole = paint.keyed ? 0 : -1;
    const ExactValues across = band->across;
    const uint64_t step = (uint64_t)across.u << 24 | (across.z & 0xFFFFFF);
    const uint32_t losing = (uint32_t)(step >> 8) == UINT32_MAX ? 0xFF : 0;
    for (Walk walk = start(target, band); next_row(&walk);) {
        uint64_t both = (uint64_t)row_start(&walk, walk.at.u, across.u) << 24 | walk.at.z;
        uint32_t v = row_start(&walk, walk.at.v, across.v), lost = walk.at.z & losing;
        for (ptrdiff_t i = walk.first; i < walk.end;
             i++, both += step, v += across.v, lost += across.z & losing) {
            if ((uint16_t)(both >> 8) > depth[i])
                continue;
            const uint8_t column = (uint8_t)((both >> 40) - (lost >> 8));
            const uint8_t texel = paint.texture[((v >> 8 & 0xFF00) | column) & paint.texture_mask];
            if (texel == hole)
                continue;
            depth[i] = (uint16_t)(both >> 8);
            pixels[i] = table[texel];
        }
    }
}

/* The fraction of the texture's row lies above the depth and the light, and carries into the row itself. */
SPECIALISED void fill_lit_texture(const RasterTarget *target, const RasterPaint *paint, const ExactBand *band,
                                  bool has_holes) {
    uint8_t *const pixels = target->pixels;
    uint16_t *const depth = target->depth;
    const uint8_t *const table = paint->table, *const texture = paint->texture;
    const uint32_t mask = paint->texture_mask;
    const ExactValues across = band->across;
    const uint64_t step = (uint64_t)across.v << 48 | depth_over_light(across.z, across.light >> 8 & 0xFFFF);
    const uint64_t place_step = (uint64_t)across.u << 40 | across.v >> 16;
    for (Walk walk = start(target, band); next_row(&walk);) {
        const uint32_t v = row_start(&walk, walk.at.v, across.v);
        const uint32_t light = row_start(&walk, walk.at.light, across.light);
        uint64_t all = (uint64_t)v << 48 | depth_over_light(walk.at.z, light >> 8);
        uint64_t place = (uint64_t)row_start(&walk, walk.at.u, across.u) << 40 | v >> 16;
        for (ptrdiff_t i = walk.first; i < walk.end; i++) {
            const uint16_t z = (uint16_t)(all >> 32);
            if (z <= depth[i]) {
                const uint8_t texel = texture[(place << 8 | place >> 56) & mask];
                if (!has_holes || texel) {
                    depth[i] = z;
                    pixels[i] = table[(all & 0xFF00) + texel];
                }
            }
            all += step;
            place += place_step + (all < step ? 1 : 0);
        }
    }
}

void ExactBands_Fill(const RasterTarget *target, const ExactPaint *paint, const ExactBand *band) {
    typedef void Filler(const RasterTarget *, const RasterPaint *, const ExactBand *);
    static Filler *const FLAT[] = {fill_even, fill_smooth, fill_dithered};
    static Filler *const DEEP[] = {fill_deep_even, fill_deep_smooth, fill_deep_dithered};
    if (!paint->colours.texture)
        (target->depth ? DEEP : FLAT)[paint->shading](target, &paint->colours, band);
    else if (paint->shading == EXACT_EVEN)
        fill_texture(target, &paint->colours, band);
    else if (paint->colours.keyed)
        fill_lit_texture(target, &paint->colours, band, true);
    else
        fill_lit_texture(target, &paint->colours, band, false);
}
