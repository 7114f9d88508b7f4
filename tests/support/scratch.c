#include "support/scratch.h"

#include "common/files.h"
#include "common/memory.h"
#include "support/test.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *root;
static FileList kept;

static void clean_up(void) {
    if (getenv("CINE_KEEP_SCRATCH"))
        fprintf(stderr, "kept %s\n", root);
    else
        Files_RemoveTree(root);
    Files_FreeList(&kept);
}

const char *Scratch_Keep(char *text) {
    if (!text)
        abort();
    Files_AddToList(&kept, text);
    return text;
}

const char *Scratch_Path(const char *format, ...) {
    if (!root) {
        root = Files_TempFolder();
        assert_non_null(root);
        atexit(clean_up);
    }
    char name[4096];
    va_list args;
    va_start(args, format);
    vsnprintf(name, sizeof name, format, args);
    va_end(args);
    return Scratch_Keep(name[0] == '/' ? Memory_Format("%s", name) : Files_Join(root, name));
}

const char *Scratch_Folder(void) {
    static int count;
    const char *path = Scratch_Path("folder-%d", ++count);
    assert_true(Files_MakeFolders(path));
    return path;
}

const char *Scratch_WriteBytes(const char *path, const void *bytes, size_t size) {
    path = Scratch_Path("%s", path);
    if (!Files_MakeFolders(Scratch_Keep(Files_Parent(path))) || !Files_Write(path, bytes, size))
        fail_msg("cannot write %s: %s", path, strerror(errno));
    return path;
}

const char *Scratch_Write(const char *path, const char *text) {
    return Scratch_WriteBytes(path, text, strlen(text));
}

const char *Scratch_ReadBytes(const char *path, size_t *size) {
    char *bytes = Files_Read(Scratch_Path("%s", path), SIZE_MAX, size);
    if (!bytes)
        fail_msg("cannot read %s: %s", path, strerror(errno));
    return Scratch_Keep(bytes);
}

const char *Scratch_Read(const char *path) {
    return Scratch_ReadBytes(path, NULL);
}
