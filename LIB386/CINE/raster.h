/* Fills depth-tested triangles in 256 colours. It is made for the small ones of a small view, where the time
 * goes into setting a triangle up and not into its pixels. */
#ifndef CINE_RASTER_H
#define CINE_RASTER_H
#include <stdint.h>

typedef struct {
    uint8_t *pixels;
    uint16_t *depth; /* less is nearer, and a tie is drawn */
    int32_t stride, w, h;
} RasterTarget;

typedef struct {
    int16_t x, y;
    uint16_t u, v;  /* 8.8 texels */
    uint16_t light; /* 8.8, taken as at most 15 */
    uint16_t z;
} RasterCorner;

/* A pixel's colour is table[(base + texel + light * light_step) & table_mask]. With a texture, `base` is a
 * multiple of 256, `light_step` is 256 or 0, and their sum may not pass the mask. */
typedef struct {
    const uint8_t *table;
    uint32_t table_mask, base, light_step;
    const uint8_t *texture; /* 256 wide; NULL for a texel of 0 */
    uint32_t texture_mask;  /* of v * 256 + u */
    int keyed;              /* texel 0 is a hole */
} RasterPaint;

/* The game keeps a dithered corner's light from the ends of its ramp. */
static inline void Raster_NarrowLight(RasterCorner *corner) {
    enum {
        DIMMEST = 256,
        BRIGHTEST = 14 * 256 - 1
    };
    if (corner->light < DIMMEST)
        corner->light = DIMMEST;
    if (corner->light > BRIGHTEST)
        corner->light = BRIGHTEST;
}

/* In a dithered row, the light that is passed on is stirred at every even pixel, or even light would give
 * stripes. The game turns its bits round: by this many at the row's start, and later by one more than there
 * are pairs of pixels left. */
static inline int32_t Raster_FirstStir(int32_t count) {
    return count & 1 ? count >> 1 : 0;
}

static inline uint8_t Raster_Stir(uint8_t rest, int32_t bits) {
    return (uint8_t)(rest << (bits & 7) | rest >> (-bits & 7));
}

static inline uint32_t Raster_Stirred(uint32_t rest, int32_t x, int32_t count) {
    return Raster_Stir((uint8_t)rest, x > 0 ? count / 2 - x / 2 + 1 : Raster_FirstStir(count));
}

/* Draws only a triangle whose corners run anticlockwise on the screen. Two that share an edge leave no
 * gap. */
void Raster_Triangle(const RasterTarget *target, const RasterPaint *paint, const RasterCorner *a,
                     const RasterCorner *b, const RasterCorner *c);
/* The same with no texture, and with the part of a step of light that a pixel cannot show passed on to the
 * next in its row, so that a slope shows grain and no bands. On average it is half a step brighter. */
void Raster_DitheredTriangle(const RasterTarget *target, const RasterPaint *paint, const RasterCorner *a,
                             const RasterCorner *b, const RasterCorner *c);

#endif
