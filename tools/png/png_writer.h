/* Pictures as PNG files. */
#ifndef CINE_PNG_WRITER_H
#define CINE_PNG_WRITER_H
#include "CINE/picture.h"
#include "common/blob.h"

/* Each file names us with this near its start, so that we can tell it from the user's own pictures. */
#define PNG_WRITER_MARK "lba2cine frame"

/* The bytes of the file, without the picture's alpha. They are absent if libpng fails. */
Blob PngWriter_Encode(CinePicture picture);

#endif
