/* Frames as PNG files. */
#ifndef PLAY_PNG_FILE_H
#define PLAY_PNG_FILE_H
#include "CINE/picture.h"

/* Returns 0 after saying why not. */
int PngFile_Write(const char *path, CinePicture frame);

#endif
