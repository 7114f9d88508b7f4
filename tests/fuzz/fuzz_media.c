/* A mod's pictures, the headers of its sounds, and the paths that name them. */
#include "CINE/media_file.h"
#include "CINE/mod_path.h"
#include "CINE/png_picture.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static void try_picture(const uint8_t *data, size_t size) {
    MediaInfo info;
    CinePicture picture;
    if (MediaFile_Picture(data, size, &info))
        return;
    if (info.w > MEDIA_MAX_SIDE || info.h > MEDIA_MAX_SIDE)
        abort();
    if (!PngPicture_Decode(data, size, &picture))
        return;
    if (picture.w != info.w || picture.h != info.h)
        abort();
    free(picture.pixels);
}

static void try_sound(const uint8_t *data, size_t size) {
    MediaInfo info, mended;
    if (MediaFile_Sound(data, size, &info))
        return;
    uint8_t *copy = malloc(size);
    if (!copy || info.length < 1 || info.length > MEDIA_MAX_SECONDS * 1000)
        abort();
    memcpy(copy, data, size);
    MediaFile_MendWave(copy, size);
    if (MediaFile_Sound(copy, size, &mended) || mended.length != info.length)
        abort();
    free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char name[256] = "", path[MOD_PATH_SIZE];
    try_picture(data, size);
    try_sound(data, size);
    if (size)
        memcpy(name, data, size < sizeof name ? size : sizeof name - 1);
    if (!ModPath_Resolve("no-mod/sub/a.ini", 7, name, path) &&
        (strncmp(path, "no-mod/", 7) != 0 || strstr(path, "/../")))
        abort();
    return 0;
}
