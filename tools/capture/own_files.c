#include "capture/own_files.h"

#include "CINE/mod_path.h"
#include "common/blob.h"
#include "common/files.h"
#include "common/memory.h"
#include "common/system.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    LARGEST_LIST = 256 << 20,
    BLOCK_SIZE = 16 << 10
};

static const char HEADING[] = "lba2cine capture files 1\n";

/* A file is read in blocks, since a long route's sound may be larger than memory. */
static bool hash_file(const char *path, uint64_t *hash) {
    FILE *file = Files_IsFile(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    char block[BLOCK_SIZE];
    *hash = 0;
    for (size_t size; (size = fread(block, 1, sizeof block, file)) > 0;)
        *hash = XXH3_64bits_withSeed(block, size, *hash);
    const bool whole = !ferror(file);
    fclose(file);
    return whole;
}

/* The line that lists `path` under `name`, for free(), or NULL if it cannot be read. */
static char *describe(const char *path, const char *name) {
    uint64_t hash;
    if (Files_IsRealFolder(path))
        return Memory_Format("folder %s", name);
    if (ModPath_IsLink(path)) {
        char *target = System_LinkTarget(path);
        char *line =
            target ? Memory_Format("link %016" PRIx64 " %s", Blob_Hash(target, strlen(target)), name) : NULL;
        free(target);
        return line;
    }
    return hash_file(path, &hash) ? Memory_Format("file %016" PRIx64 " %s", hash, name) : NULL;
}

/* `inner` is a folder within `folder`, or "" for that itself. */
static bool list_folder(Blob *list, const char *folder, const char *inner) {
    char *here = Files_Join(folder, inner);
    FileList entries;
    bool ok = Files_List(here, &entries);
    for (size_t i = 0; ok && i < entries.count; i++) {
        char *name = Files_Join(inner, entries.names[i]), *path = Files_Join(folder, name);
        char *line = describe(path, name);
        if (line && !strchr(line, '\n')) {
            Blob_AddText(list, line);
            Blob_AddText(list, "\n");
        }
        ok = !Files_IsRealFolder(path) || list_folder(list, folder, name);
        free(line);
        free(path);
        free(name);
    }
    Files_FreeList(&entries);
    free(here);
    return ok;
}

bool OwnFiles_WriteList(const char *folder) {
    char *path = Files_Join(folder, OWN_FILES_LIST);
    Blob list = {0};
    Blob_AddText(&list, HEADING);
    const bool ok = list_folder(&list, folder, "") && Files_Write(path, list.data, list.size);
    Blob_Free(&list);
    free(path);
    return ok;
}

bool OwnFiles_HasList(const char *folder) {
    char *path = Files_Join(folder, OWN_FILES_LIST);
    const bool found = !ModPath_IsLink(path) && Files_HasMark(path, HEADING);
    free(path);
    return found;
}

/* The name that a line lists, or NULL for a line that is none of ours. */
static const char *name_in(const char *line) {
    const char *space = strchr(line, ' ');
    if (space && strncmp(line, "folder ", strlen("folder ")) != 0)
        space = strchr(space + 1, ' ');
    return space ? space + 1 : NULL;
}

/* Whether `name` is reached from `folder` only by going down through real folders. */
static bool stays_inside(const char *folder, const char *name) {
    char *padded = Memory_Format("/%s/", name);
    bool inside = !strstr(padded, "/../") && !strstr(padded, "//");
    for (const char *letter = name; inside && *letter; letter++)
        inside = *letter == '/' || !System_IsSeparator(*letter);
    for (const char *slash = strchr(name, '/'); inside && slash; slash = strchr(slash + 1, '/')) {
        char *above = Memory_Format("%s/%.*s", folder, (int)(slash - name), name);
        inside = Files_IsRealFolder(above);
        free(above);
    }
    free(padded);
    return inside;
}

static bool remove_if_unchanged(const char *folder, const char *line) {
    const char *name = name_in(line);
    if (!name || !stays_inside(folder, name))
        return true;
    char *path = Files_Join(folder, name), *now = describe(path, name);
    const bool ok = !now || strcmp(now, line) != 0 ||
                    (Files_IsRealFolder(path) ? rmdir(path) : remove(path)) == 0 || errno == ENOTEMPTY;
    free(now);
    free(path);
    return ok;
}

bool OwnFiles_Remove(const char *folder) {
    if (!OwnFiles_HasList(folder))
        return true;
    char *path = Files_Join(folder, OWN_FILES_LIST), *list = Files_Read(path, LARGEST_LIST, NULL);
    bool ok = list != NULL;
    /* From the last line up, so that a folder comes after all that is in it. */
    for (size_t end = ok ? strlen(list) : 0; ok && end-- > 0;) {
        if (list[end] == '\n') {
            ok = remove_if_unchanged(folder, list + end + 1);
            list[end] = '\0';
        }
    }
    ok = ok && remove(path) == 0;
    free(list);
    free(path);
    return ok;
}
