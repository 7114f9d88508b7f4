/* A manifest decides what `revert` deletes, so no path that it yields may leave the engine's folder. */
#include "fuzz/fuzz.h"
#include "patch/manifest.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Blob manifest = {0};
    Blob_Add(&manifest, data, size);
    FileList paths = {NULL, 0};
    Faults faults = {.file = "manifest"};
    Manifest_Read(manifest, &paths, &faults);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.names[i];
        if (strchr("/.", *path) || strstr(path, "/../") || strpbrk(path, "\\:"))
            abort();
        Manifest_Records(manifest, path, manifest);
    }
    Files_FreeList(&paths);
    Blob_Free(&manifest);
    return 0;
}
