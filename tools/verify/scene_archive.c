#include "verify/scene_archive.h"

#include "CINE/scan.h"
#include "common/files.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_BYTES = 64 << 20,
    OFFSET_BYTES = 4,
    ENTRY_HEADER = 10 /* the plain size, the stored size and the method of packing */
};

static uint32_t read32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

/* The file starts with its entries' offsets, so the first of them is the table's size. Entry 0 is no scene,
 * and cube N is entry N + 1. An unused entry is 0, and the table's last offset is the file's end. */
bool SceneArchive_Parse(SceneArchive *archive, const uint8_t *bytes, size_t size, Faults *faults) {
    *archive = (SceneArchive){.hash = Blob_Hash(bytes, size)};
    const size_t table = size < OFFSET_BYTES ? 0 : read32(bytes);
    if (!table || table % OFFSET_BYTES || table > size) {
        Faults_Error(faults, 0, "it does not start with an archive's table");
        return false;
    }
    if (table / OFFSET_BYTES > ARCHIVE_MAX_CUBES + 1) {
        Faults_Error(faults, 0, "its table has more than %d cubes", ARCHIVE_MAX_CUBES);
        return false;
    }
    bool has_any = false;
    for (size_t cube = 0; cube + 1 < table / OFFSET_BYTES; cube++) {
        const size_t start = read32(bytes + (cube + 1) * OFFSET_BYTES);
        if (!start || (start == size && (cube + 2) * OFFSET_BYTES == table))
            continue;
        if (start < table || start > size || size - start < ENTRY_HEADER ||
            read32(bytes + start + 4) > size - start - ENTRY_HEADER) {
            Faults_Error(faults, 0, "cube %d lies outside the file, which is damaged or cut short",
                         (int)cube);
            return false;
        }
        archive->has[cube] = read32(bytes + start) != 0;
        has_any = has_any || archive->has[cube];
    }
    if (!has_any)
        Faults_Error(faults, 0, "it holds no cube");
    return has_any;
}

/* For free(), or NULL. */
static char *find_in_any_case(const char *folder, const char *name) {
    FileList list = {0};
    char *path = NULL;
    if (folder)
        Files_List(folder, &list);
    for (size_t i = 0; !path && i < list.count; i++)
        if (Scan_Is(list.names[i], name))
            path = Files_Join(folder, list.names[i]);
    Files_FreeList(&list);
    return path;
}

bool SceneArchive_Read(SceneArchive *archive, const char *game_dir, Faults *faults) {
    char *common = find_in_any_case(game_dir, "common"), *path = find_in_any_case(game_dir, "scene.hqr");
    if (!path)
        path = find_in_any_case(common, "scene.hqr");
    Faults in_file = {.report = faults->report, .user = faults->user, .file = path ? path : game_dir};
    Blob file = path ? Blob_Read(path, MAX_BYTES) : (Blob){0};
    if (!path)
        Faults_Error(&in_file, 0, "there is no scene.hqr here: name the folder with the game's HQR files");
    else if (!file.data)
        Faults_Error(&in_file, 0, "%s", strerror(errno));
    const bool ok = file.data && SceneArchive_Parse(archive, file.data, file.size, &in_file);
    faults->errors += in_file.errors;
    Blob_Free(&file);
    free(path);
    free(common);
    return ok;
}
