#include "common/files.h"

#include "CINE/mod_path.h"
#include "CINE/whole_file.h"
#include "common/memory.h"
#include "common/system.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    MARK_WITHIN = 256
};

/* Where the last name of a path starts. */
static size_t name_start(const char *path) {
    size_t at = strlen(path);
    while (at > 0 && System_IsSeparator(path[at - 1]))
        at--;
    while (at > 0 && !System_IsSeparator(path[at - 1]))
        at--;
    return at;
}

char *Files_Join(const char *folder, const char *name) {
    size_t length = strlen(folder);
    return Memory_Format("%s%s%s", folder, !length || System_IsSeparator(folder[length - 1]) ? "" : "/",
                         name);
}

char *Files_Parent(const char *path) {
    size_t length = name_start(path);
    while (length > 1 && System_IsSeparator(path[length - 1]))
        length--;
    return length ? Memory_Format("%.*s", (int)length, path) : Memory_Format(".");
}

bool Files_IsFile(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

bool Files_IsFolder(const char *path) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISDIR(about.st_mode);
}

bool Files_IsRealFolder(const char *path) {
    return !ModPath_IsLink(path) && Files_IsFolder(path);
}

bool Files_HasMark(const char *path, const char *mark) {
    char start[MARK_WITHIN];
    FILE *file = Files_IsFile(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    const size_t size = fread(start, 1, sizeof start, file), length = strlen(mark);
    fclose(file);
    for (size_t at = 0; at + length <= size; at++)
        if (memcmp(start + at, mark, length) == 0)
            return true;
    return false;
}

bool Files_IsForeign(const char *path, const char *mark) {
    struct stat about;
    return stat(path, &about) == 0 && S_ISREG(about.st_mode) && about.st_size > 0 &&
           !Files_HasMark(path, mark);
}

char *Files_Read(const char *path, size_t limit, size_t *size) {
    size_t unwanted;
    const char *why;
    errno = 0;
    char *bytes = WholeFile_Read(path, limit, size ? size : &unwanted, &why);
    if (why == WHOLE_FILE_TOO_LARGE)
        errno = EFBIG;
    else if (!bytes && errno == 0)
        errno = Files_IsFolder(path) ? EISDIR : EINVAL;
    return bytes;
}

static char *draft_of(const char *path) {
    size_t name = name_start(path);
    return Memory_Format("%.*s.%s.part", (int)name, path, path + name);
}

void Files_DropDraft(const char *path) {
    char *draft = draft_of(path);
    unlink(draft);
    free(draft);
}

static bool write_in_place(const char *path, const void *bytes, size_t size) {
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    const bool whole = size == 0 || fwrite(bytes, 1, size, file) == size;
    return fclose(file) == 0 && whole;
}

static bool replace_file(const char *path, const void *bytes, size_t size) {
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) { /* a rename would replace a device or a pipe itself */
        errno = S_ISDIR(old.st_mode) ? EISDIR : EINVAL;
        return false;
    }
    char *draft = draft_of(path);
    unlink(draft); /* what an interrupted run left may be read-only */
    bool done = write_in_place(draft, bytes, size);
    if (done && exists) { /* either may fail on a file system that has no such thing to keep */
        System_CopyOwner(path, draft);
        chmod(draft, old.st_mode & 0777);
    }
    done = done && System_Replace(draft, path);
    int cause = errno;
    if (!done)
        unlink(draft);
    free(draft);
    errno = cause;
    return done;
}

bool Files_Write(const char *path, const void *bytes, size_t size) {
    if (!ModPath_IsLink(path))
        return replace_file(path, bytes, size);
    char *target = System_RealPath(path);
    const bool done = target && replace_file(target, bytes, size);
    free(target);
    return done;
}

bool Files_WriteOutput(const char *path, const void *bytes, size_t size) {
    struct stat about;
    const bool is_stream = stat(path, &about) == 0 && (S_ISFIFO(about.st_mode) || S_ISCHR(about.st_mode));
    return is_stream ? write_in_place(path, bytes, size) : Files_Write(path, bytes, size);
}

bool Files_Copy(const char *from, const char *to) {
    char block[BUFSIZ];
    FILE *in = fopen(from, "rb"), *out = in ? fopen(to, "wb") : NULL;
    bool whole = out != NULL;
    while (whole && !feof(in)) {
        const size_t size = fread(block, 1, sizeof block, in);
        whole = !ferror(in) && fwrite(block, 1, size, out) == size;
    }
    if (in)
        fclose(in);
    return out && fclose(out) == 0 && whole;
}

bool Files_MakeFolders(const char *path) {
    if (Files_IsFolder(path) || System_MakeFolder(path))
        return true;
    if (errno == ENOENT && name_start(path) > 0) {
        char *parent = Files_Parent(path);
        bool made = Files_MakeFolders(parent) && System_MakeFolder(path);
        free(parent);
        if (made)
            return true;
    }
    if (errno != EEXIST)
        return false;
    if (Files_IsFolder(path))
        return true;
    errno = ENOTDIR;
    return false;
}

bool Files_RemoveTree(const char *path) {
    if (!Files_IsRealFolder(path))
        return unlink(path) == 0 || errno == ENOENT;
    FileList list;
    bool done = Files_List(path, &list);
    for (size_t i = 0; done && i < list.count; i++) {
        char *child = Files_Join(path, list.names[i]);
        done = Files_RemoveTree(child);
        free(child);
    }
    Files_FreeList(&list);
    return done && rmdir(path) == 0;
}

char *Files_TempFolder(void) {
    return System_TempFolder();
}

static int by_name(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool Files_List(const char *folder, FileList *list) {
    *list = (FileList){NULL, 0};
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            Files_AddToList(list, Memory_Format("%s", entry->d_name));
    closedir(listing);
    if (list->count > 1)
        qsort(list->names, list->count, sizeof *list->names, by_name);
    return true;
}

void Files_AddToList(FileList *list, char *name) {
    list->names = Memory_Grow(list->names, list->count, sizeof *list->names);
    list->names[list->count++] = name;
}

bool Files_IsListed(const FileList *list, const char *name) {
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->names[i], name) == 0)
            return true;
    return false;
}

void Files_FreeList(FileList *list) {
    for (size_t i = 0; i < list->count; i++)
        free(list->names[i]);
    free(list->names);
    *list = (FileList){NULL, 0};
}

bool Files_Complain(const char *path) {
    fprintf(stderr, "%s: %s\n", path, strerror(errno));
    return false;
}
