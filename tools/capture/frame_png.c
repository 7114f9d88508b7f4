#include "capture/frame_png.h"

#include "capture/digest.h"
#include "common/files.h"
#include "common/memory.h"
#include "png/png_writer.h"

#include <png.h>
#include <stdlib.h>

enum {
    CHANNELS = 3
};

char *FramePng_Path(const char *capture, int32_t frame) {
    return Memory_Format("%s/" FRAME_PNG_FOLDER "/%06d.png", capture, frame);
}

bool FramePng_Write(const char *capture, int32_t frame, CinePicture picture) {
    char *path = FramePng_Path(capture, frame), *folder = Files_Parent(path);
    Blob file = PngWriter_Encode(picture);
    const bool ok = file.data && Files_MakeFolders(folder) && Files_Write(path, file.data, file.size);
    Blob_Free(&file);
    free(folder);
    free(path);
    return ok;
}

static CinePicture decode(png_image *image) {
    const size_t count = (size_t)image->width * image->height;
    CinePicture picture = {NULL, (int32_t)image->width, (int32_t)image->height, (int32_t)image->width};
    uint8_t *colours = Memory_Resize(NULL, count, CHANNELS);
    image->format = PNG_FORMAT_RGB;
    if (png_image_finish_read(image, &(png_color){0, 0, 0}, colours, 0, NULL)) {
        picture.pixels = Memory_Resize(NULL, count, sizeof *picture.pixels);
        for (size_t i = 0; i < count; i++) {
            const uint8_t *colour = colours + i * CHANNELS;
            picture.pixels[i] =
                0xFF000000u | (uint32_t)colour[0] << 16 | (uint32_t)colour[1] << 8 | colour[2];
        }
    }
    free(colours);
    return picture;
}

CinePicture FramePng_Read(const char *capture, int32_t frame) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    CinePicture picture = {0};
    char *path = FramePng_Path(capture, frame);
    if (Files_IsFile(path) && png_image_begin_read_from_file(&image, path) &&
        image.width <= DIGEST_MAX_WIDTH && image.height <= DIGEST_MAX_WIDTH)
        picture = decode(&image);
    png_image_free(&image);
    free(path);
    return picture;
}
