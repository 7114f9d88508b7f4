/* The textures of bodies. Figures and decor have a page each, with the same patterns in other colours, so
   a face that is drawn from the wrong page shows. */
#ifndef WORLD_SWATCHES_H
#define WORLD_SWATCHES_H
#include <stdint.h>

enum {
    SWATCH_SIZE = 64,
    SWATCHES_PER_ROW = 4,
    SWATCHES_PER_PAGE = SWATCHES_PER_ROW * SWATCHES_PER_ROW
};

/* The rest of a page is plain grey. */
enum {
    SWATCH_CHECKS,
    SWATCH_STRIPES,
    SWATCH_BRICKS,
    SWATCH_PLANKS,
    SWATCH_LATTICE, /* has holes of colour 0 */
    SWATCH_SHINE,   /* for mirrors */
    SWATCH_COUNT
};

typedef enum {
    PAGE_OF_FIGURES, /* red, yellow and orange */
    PAGE_OF_DECOR    /* blue, purple, stone and wood */
} SwatchPage;

/* A texel of a whole page. */
uint8_t Swatch_Texel(SwatchPage page, int x, int y);

#endif
