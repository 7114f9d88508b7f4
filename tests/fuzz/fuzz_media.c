/* The headers of a mod's pictures and sounds, and the paths that name them. */
#include "CINE/media_file.h"
#include "CINE/mod_path.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char name[256] = "", path[MOD_PATH_SIZE];
    MediaInfo info;
    if (!MediaFile_Picture(data, size, &info) && (info.w > MEDIA_MAX_SIDE || info.h > MEDIA_MAX_SIDE))
        abort();
    if (!MediaFile_Sound(data, size, &info) && (info.length < 1 || info.length > MEDIA_MAX_SECONDS * 1000))
        abort();
    if (size)
        memcpy(name, data, size < sizeof name ? size : sizeof name - 1);
    if (!ModPath_Resolve("no-mod/sub/a.ini", 7, name, path) &&
        (strncmp(path, "no-mod/", 7) != 0 || strstr(path, "/../")))
        abort();
    return 0;
}
