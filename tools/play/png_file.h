/* Screenshots as PNG files. Both functions return false after saying why not. */
#ifndef PLAY_PNG_FILE_H
#define PLAY_PNG_FILE_H
#include "CINE/picture.h"

#include <stdbool.h>

/* A screenshot may replace an earlier one, and no other file. */
bool PngFile_MayWrite(const char *path);
bool PngFile_Write(const char *path, CinePicture frame);

#endif
