#include "CINE/exact_plane.h"

#include "CINE/exact_bands.h"
#include "CINE/lanes.h"

enum {
    STRETCH = 32
};

/* The game will not divide by these. */
static inline uint32_t divisor(uint32_t w) {
    return w + 1 <= 2 ? 2 : w;
}

static inline uint32_t in_perspective(uint32_t value, uint32_t w, int64_t scale) {
    return Exact_Quotient((int32_t)value * scale, (int32_t)w);
}

typedef struct {
    uint32_t u, v; /* 8.8 */
} Texel;

static inline Texel texel_at(ExactPlaneValues at) {
    return (Texel){in_perspective(at.u, at.w, 256), in_perspective(at.v, at.w, 256)};
}

/* Of a whole stretch. The loop has a fixed length and no branch, so that the compiler makes it a few vector
 * instructions. */
static inline bool is_hidden(const uint16_t *depth, uint32_t z, uint32_t step) {
    const int64_t first = z & 0xFFFFFF, last = first + (int64_t)(int32_t)step * (STRETCH - 1);
    if (last < 0 || last > 0xFFFFFF)
        return false;
    const uint16_t nearest = (uint16_t)((first < last ? first : last) >> 8);
    uint16_t shows = 0;
    for (int i = 0; i < STRETCH; i++)
        shows |= depth[i] >= nearest ? 1 : 0;
    return !shows;
}

static inline void fill_stretch(const ExactPlane *plane, uint8_t *pixels, uint16_t *depth, int32_t count,
                                uint32_t z, WideLanes z_slope, Texel from, Texel to) {
    const int32_t in_fog = ((int32_t)z >> 8) - (int32_t)plane->fog_start;
    const uint8_t *const table =
        plane->table + (in_fog < 0 ? 0 : (uint32_t)in_fog * plane->fog_factor >> 8 & 0xF000);
    const uint8_t *const texture = plane->texture;
    const uint32_t mask = plane->texture_mask, z_step = plane->across.z;
    const uint32_t step = (to.v - from.v) / STRETCH << 16 | ((to.u - from.u) / STRETCH & 0xFFFF);
    const WideLanes slope = Lanes_Slope(step);
    uint32_t both = from.v << 16 | (from.u & 0xFFFF);
    int32_t i = 0;
    for (; i + LANES <= count; i += LANES, both += LANES * step, z += LANES * z_step) {
        const Lanes depths = Lanes_Bits(Lanes_From(z, z_slope), 8);
        Lanes old;
        memcpy(&old, depth + i, sizeof old);
        if (Lanes_Any((Lanes)(depths > old)))
            break;
        memcpy(depth + i, &depths, sizeof depths);
        const WideLanes place = Lanes_From(both, slope);
        const Lanes at = ((Lanes_Bits(place, 16) & 0xFF00) | Lanes_Bits(place, 0) >> 8) & (uint16_t)mask;
#pragma GCC unroll 8
        for (int k = 0; k < LANES; k++)
            pixels[i + k] = table[texture[at[k]]];
    }
    for (; i < count; i++, both += step, z += z_step)
        if ((uint16_t)(z >> 8) <= depth[i]) {
            depth[i] = (uint16_t)(z >> 8);
            pixels[i] = table[texture[((both >> 16 & 0xFF00) | (both >> 8 & 0xFF)) & mask]];
        }
}

void ExactPlane_FillRow(const ExactPlane *plane, uint8_t *pixels, uint16_t *depth, uint32_t left,
                        uint32_t right, ExactPlaneValues at) {
    const ExactPlaneValues across = plane->across;
    const int32_t end = (int32_t)(right >> 16);
    int32_t x = (int32_t)(left >> 16);
    if (end - x > STRETCH)
        at = (ExactPlaneValues){Exact_FromEdge(at.w, across.w, left), Exact_FromEdge(at.u, across.u, left),
                                Exact_FromEdge(at.v, across.v, left), at.z};
    at.w = divisor(at.w);
    const WideLanes z_slope = Lanes_Slope(across.z);
    Texel texel = {0, 0};
    for (bool has_texel = false; x < end; x += STRETCH) {
        const ExactPlaneValues next = {divisor(at.w + across.w * STRETCH), at.u + across.u * STRETCH,
                                       at.v + across.v * STRETCH, at.z + across.z * STRETCH};
        const uint32_t z = in_perspective(at.z, at.w, 65536);
        const bool shows = end - x < STRETCH || !is_hidden(depth + x, z, across.z);
        if (shows) {
            const Texel from = has_texel ? texel : texel_at(at);
            texel = texel_at(next);
            fill_stretch(plane, pixels + x, depth + x, end - x < STRETCH ? end - x : STRETCH, z, z_slope,
                         from, texel);
        }
        has_texel = shows;
        at = next;
    }
}
