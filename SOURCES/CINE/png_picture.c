#include "CINE/png_picture.h"

#ifdef CINE_HAVE_PNG
#include <png.h>
#include <stdlib.h>

int PngPicture_Works(void) {
    return 1;
}

int PngPicture_Decode(const void *bytes, size_t size, CinePicture *picture) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    if (!png_image_begin_read_from_memory(&image, bytes, size))
        return 0;
    const size_t count = (size_t)image.width * image.height;
    uint32_t *pixels = malloc(count * sizeof *pixels);
    image.format = PNG_FORMAT_RGBA;
    image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB; /* as paint programs mean it; libpng would take it for linear */
    if (!pixels || !png_image_finish_read(&image, NULL, pixels, 0, NULL)) {
        png_image_free(&image);
        free(pixels);
        return 0;
    }
    for (size_t i = 0; i < count; i++) {
        const uint8_t *rgba = (const uint8_t *)&pixels[i];
        pixels[i] = (uint32_t)rgba[3] << 24 | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
    }
    *picture = (CinePicture){pixels, (int32_t)image.width, (int32_t)image.height, (int32_t)image.width};
    return 1;
}
#else
int PngPicture_Works(void) {
    return 0;
}

int PngPicture_Decode(const void *bytes, size_t size, CinePicture *picture) {
    (void)bytes;
    (void)size;
    (void)picture;
    return 0;
}
#endif
