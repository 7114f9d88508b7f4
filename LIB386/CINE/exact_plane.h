/* A row of the sea or the sky, with the very pixels and depths that the game gives it. It is put in
 * perspective once in each stretch of 32 pixels, and most of its stretches lie behind the land. */
#ifndef CINE_EXACT_PLANE_H
#define CINE_EXACT_PLANE_H
#include <stdint.h>

enum {
    EXACT_WIDEST_PLANE = 2048 /* the game fills a wider row in another way */
};

typedef struct {
    uint32_t w;       /* the inverse of the distance */
    uint32_t u, v, z; /* each times w */
} ExactPlaneValues;

typedef struct {
    ExactPlaneValues across;
    const uint8_t *texture, *table; /* the table has 4096 entries for each of 16 degrees of fog */
    uint32_t texture_mask;
    uint32_t fog_start, fog_factor;
} ExactPlane;

/* `pixels` and `depth` start at the left of the screen. The row's ends are 16.16. */
void ExactPlane_FillRow(const ExactPlane *plane, uint8_t *pixels, uint16_t *depth, uint32_t left,
                        uint32_t right, ExactPlaneValues at);

#endif
