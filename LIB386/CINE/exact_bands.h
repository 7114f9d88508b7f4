/* The rows of a triangle between two of its edges, for exact_fill.h. The game steps its values in shared
 * registers, so that one carries into the next, and each carry shows in some pixel. */
#ifndef CINE_EXACT_BANDS_H
#define CINE_EXACT_BANDS_H
#include "CINE/raster.h"

#include <stdbool.h>

typedef enum {
    EXACT_EVEN,
    EXACT_SMOOTH,
    EXACT_DITHERED /* with no texture */
} ExactShading;

/* On a target with no depths there can be no texture, and a step of light is one colour. */
typedef struct {
    RasterPaint colours; /* each byte of its texture's mask is one less than a power of two */
    ExactShading shading;
    bool narrows_light; /* of the caller's own corners too, unless the polygon is cut */
} ExactPaint;

/* They wrap round, so a step may be negative. */
typedef struct {
    uint32_t x;           /* 16.16 */
    uint32_t z;           /* 16.8 */
    uint32_t u, v, light; /* 8.16 */
} ExactValues;

typedef struct {
    int32_t y, rows;
    ExactValues left, down, across;
    uint32_t right, right_down;
} ExactBand;

void ExactBands_Fill(const RasterTarget *target, const ExactPaint *paint, const ExactBand *band);

/* The game multiplies by an inverse that was rounded towards zero. Unless that is exact, a quotient that
 * should be whole falls just short. */
static inline uint32_t Exact_Quotient(int64_t whole, int64_t parts) {
    const int64_t size = parts < 0 ? -parts : parts;
    const int64_t shortfall = (size & (size - 1)) != 0;
    return (uint32_t)((whole - shortfall * ((whole > 0) - (whole < 0))) / parts);
}

/* The same, and quicker, for parts above 0. */
static inline uint32_t Exact_Quotient32(int32_t whole, int32_t parts) {
    const int32_t shortfall = (parts & (parts - 1)) != 0;
    return (uint32_t)((whole - shortfall * ((whole > 0) - (whole < 0))) / parts);
}

/* A long row starts from its true edge, and not from the pixel in which that lies. */
static inline uint32_t Exact_FromEdge(uint32_t value, uint32_t step, uint32_t x) {
    return value + (uint32_t)((int64_t)(~x & 0xFFFF) * (int32_t)step >> 16);
}

#endif
