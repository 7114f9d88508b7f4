/* A mod's pictures, read by libpng, so that every host shows the same pixels. */
#ifndef CINE_PNG_PICTURE_H
#define CINE_PNG_PICTURE_H
#include "CINE/picture.h"

#include <stdbool.h>
#include <stddef.h>

/* Gives the size of a file whose chunks are whole, and unpacks no pixel. */
bool PngPicture_Measure(const void *bytes, size_t size, int32_t *w, int32_t *h);
/* For a file that MediaFile_Picture has passed. The pixels are from malloc. */
bool PngPicture_Decode(const void *bytes, size_t size, CinePicture *picture);

#endif
