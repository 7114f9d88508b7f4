/* Arithmetic on rows of 0xAARRGGBB pixels. */
#ifndef CINE_PIXELS_H
#define CINE_PIXELS_H
#include <stdint.h>

/* Multiplies the colours by `light` (16.16, at most 1.0), and keeps the alpha. */
void Pixels_Dim(uint32_t *pixels, int32_t count, int32_t light);
/* Lays `top` over `under` by its alpha. The result's own alpha means nothing. */
void Pixels_Over(uint32_t *under, const uint32_t *top, int32_t count);
/* The same by one share of `top` for the whole row (16.16, at most 1.0), whatever its alpha. */
void Pixels_Mix(uint32_t *under, const uint32_t *top, int32_t count, int32_t share);

#endif
