/* Pictures to and from PNG. */
#ifndef PLAY_PNG_FILE_H
#define PLAY_PNG_FILE_H
#include "CINE/picture.h"

#include <stddef.h>

/* For StageSetup. */
int PngFile_Decode(const void *bytes, size_t size, CinePicture *image);
/* Returns 0 after saying why not. */
int PngFile_Write(const char *path, CinePicture frame);

#endif
