/* Pixels are worked four at a time as pairs of 16-bit lanes, in the vector types that GCC and Clang map
   to whatever the processor has. Each lane is treated alike, so byte order does not matter. */
#include "CINE/pixels.h"

#include "CINE/fixed.h"

#include <string.h>

typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));

enum {
    QUAD = 4,
    BLOCK = 4 * QUAD
};

static inline void dim_quad(uint32_t *pixels, uint16_t level) {
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    const Lanes lanes = (Lanes)quad;
    const Lanes dimmed = ((lanes & 0xFF) * level >> 8) | ((lanes >> 8) * level & 0xFF00);
    quad = ((Quad)dimmed & 0xFFFFFF) | (quad & 0xFF000000);
    memcpy(pixels, &quad, sizeof quad);
}

void Pixels_Dim(uint32_t *pixels, int32_t count, int32_t light) {
    const uint16_t level = (uint16_t)(Fixed_Clamp(light, 0, FIXED_ONE) >> 8);
    uint32_t rest[QUAD] = {0};
    if (light >= FIXED_ONE)
        return;
    for (; count >= QUAD; count -= QUAD, pixels += QUAD)
        dim_quad(pixels, level);
    memcpy(rest, pixels, (size_t)count * sizeof *rest);
    dim_quad(rest, level);
    memcpy(pixels, rest, (size_t)count * sizeof *rest);
}

/* `alpha` runs from 0 to 256, so that both ends are exact. */
static inline void mix_quad(uint32_t *under, Quad above, Quad alpha) {
    Quad below;
    memcpy(&below, under, sizeof below);
    const Lanes share = (Lanes)(alpha | alpha << 16), left = 256 - share;
    const Lanes a = (Lanes)above, b = (Lanes)below;
    const Lanes mixed =
        (((a & 0xFF) * share + (b & 0xFF) * left) >> 8) | (((a >> 8) * share + (b >> 8) * left) & 0xFF00);
    memcpy(under, &mixed, sizeof mixed);
}

static inline void over_quad(uint32_t *under, const uint32_t *top) {
    Quad above;
    memcpy(&above, top, sizeof above);
    mix_quad(under, above, (above >> 24) + (above >> 31));
}

/* Most of an image is wholly opaque or wholly clear, and needs no arithmetic. */
static inline void over_block(uint32_t *under, const uint32_t *top) {
    const uint64_t alphas = 0xFF000000FF000000;
    Quad quads[BLOCK / QUAD];
    uint64_t halves[2];
    memcpy(quads, top, sizeof quads);
    const Quad all = quads[0] & quads[1] & quads[2] & quads[3],
               any = quads[0] | quads[1] | quads[2] | quads[3];
    memcpy(halves, &all, sizeof halves);
    if ((halves[0] & halves[1] & alphas) == alphas) {
        memcpy(under, top, sizeof quads);
        return;
    }
    memcpy(halves, &any, sizeof halves);
    if ((halves[0] | halves[1]) & alphas)
        for (int i = 0; i < BLOCK; i += QUAD)
            over_quad(under + i, top + i);
}

void Pixels_Over(uint32_t *under, const uint32_t *top, int32_t count) {
    uint32_t rest_under[BLOCK] = {0}, rest_top[BLOCK] = {0};
    for (; count >= BLOCK; count -= BLOCK, under += BLOCK, top += BLOCK)
        over_block(under, top);
    if (count == 0)
        return;
    memcpy(rest_under, under, (size_t)count * sizeof *under);
    memcpy(rest_top, top, (size_t)count * sizeof *top);
    over_block(rest_under, rest_top);
    memcpy(under, rest_under, (size_t)count * sizeof *under);
}

void Pixels_Mix(uint32_t *under, const uint32_t *top, int32_t count, int32_t share) {
    const Quad alpha = (Quad){0} + (uint32_t)(Fixed_Clamp(share, 0, FIXED_ONE) >> 8);
    Quad above = {0};
    uint32_t rest[QUAD] = {0};
    for (; count >= QUAD; count -= QUAD, under += QUAD, top += QUAD) {
        memcpy(&above, top, sizeof above);
        mix_quad(under, above, alpha);
    }
    memcpy(&above, top, (size_t)count * sizeof *top);
    memcpy(rest, under, (size_t)count * sizeof *rest);
    mix_quad(rest, above, alpha);
    memcpy(under, rest, (size_t)count * sizeof *rest);
}
