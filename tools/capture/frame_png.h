/* The frames that a capture keeps as PNG. */
#ifndef CINE_FRAME_PNG_H
#define CINE_FRAME_PNG_H
#include "CINE/picture.h"

#include <stddef.h>

#define FRAME_PNG_FOLDER "frames"

/* For free(). */
char *FramePng_Path(const char *capture, int32_t frame);
/* The bytes of a PNG file, for free(), or NULL. */
void *FramePng_Encode(CinePicture picture, size_t *size);
int FramePng_Write(const char *capture, int32_t frame, CinePicture picture);
/* The pixels are for free(), and opaque. They are NULL if the frame was not kept or cannot be read. */
CinePicture FramePng_Read(const char *capture, int32_t frame);

#endif
