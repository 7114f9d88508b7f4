/* Parts of a picture. */
#ifndef CINE_PICTURE_H
#define CINE_PICTURE_H
#include <stdint.h>

typedef struct {
    int32_t x, y, w, h; /* pixels, from the top left */
} CineRect;

/* not in blend { */
typedef struct {
    uint32_t *pixels; /* 0xAARRGGBB, not premultiplied; a frame's alpha is ignored. Not owned */
    int32_t w, h;
    int32_t stride; /* pixels from one row to the next */
} CinePicture;
/* } not in blend */

#endif
