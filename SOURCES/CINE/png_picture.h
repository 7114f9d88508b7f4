/* A mod's pictures, decoded by libpng, so that every host shows the same pixels. */
#ifndef CINE_PNG_PICTURE_H
#define CINE_PNG_PICTURE_H
#include "CINE/picture.h"

#include <stddef.h>

/* Whether this was built with libpng. Without it every picture is refused. */
int PngPicture_Works(void);
/* For a file that MediaFile_Picture has passed. The pixels are from malloc; 0 fails. */
int PngPicture_Decode(const void *bytes, size_t size, CinePicture *picture);

#endif
