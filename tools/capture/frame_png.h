/* The frames that a capture keeps as PNG. */
#ifndef CINE_FRAME_PNG_H
#define CINE_FRAME_PNG_H
#include "CINE/picture.h"

#include <stdbool.h>

#define FRAME_PNG_FOLDER "frames"

/* For free(). */
char *FramePng_Path(const char *capture, int32_t frame);
bool FramePng_Write(const char *capture, int32_t frame, CinePicture picture);
/* The pixels are for free(), and opaque. They are NULL if the frame was not kept or cannot be read. */
CinePicture FramePng_Read(const char *capture, int32_t frame);

#endif
