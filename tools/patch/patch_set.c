#include "patch/patch_set.h"

#include "CINE/ini_file.h"
#include "common/files.h"
#include "common/memory.h"
#include "patch/includes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_HOOKS_FILE_SIZE = 256 << 10
};

const char *const COPIED_FOLDERS[] = {"LIB386/CINE", "SOURCES/CINE", NULL};

bool PatchSet_IsCopiedPath(const char *path) {
    for (const char *const *folder = COPIED_FOLDERS; *folder; folder++)
        if (strncmp(path, *folder, strlen(*folder)) == 0 && path[strlen(*folder)] == '/')
            return true;
    return false;
}

static void add_copy(PatchSet *set, const char *path, Blob text) {
    set->copies = Memory_Grow(set->copies, (size_t)set->copy_count, sizeof(Copy));
    set->copies[set->copy_count++] = (Copy){Memory_Format("%s", path), text};
}

static bool add_tree(PatchSet *set, const char *root, const char *path) {
    char *full = Files_Join(root, path);
    FileList list = {NULL, 0};
    Blob text = {0};
    if (!Files_IsFolder(full))
        text = Blob_Read(full, MAX_FILE_SIZE);
    bool fine = text.data || (Files_IsFolder(full) && Files_List(full, &list)) || Files_Complain(full);
    if (text.data)
        add_copy(set, path, text);
    for (size_t i = 0; fine && i < list.count; i++) {
        char *child = Files_Join(path, list.names[i]);
        if (Hooks_IsInnerPath(child) && strcmp(child, HOOKS_COPY) != 0)
            fine = add_tree(set, root, child);
        free(child);
    }
    Files_FreeList(&list);
    free(full);
    return fine;
}

static bool add_hooks(PatchSet *set, const char *path, Blob *joined) {
    Faults faults = {.report = Faults_Print, .user = stderr};
    int first = set->hooks.count;
    size_t size;
    char *text = IniFile_Load(path, MAX_HOOKS_FILE_SIZE, &size, &faults);
    if (text && Hooks_Parse(&set->hooks, text, size, &faults) &&
        Requirements_Parse(&set->requirements, text, size, &faults) &&
        Parts_Parse(&set->parts, text, size, &faults)) {
        if (joined->size && joined->data[joined->size - 1] != '\n')
            Blob_AddText(joined, "\n");
        Blob_Add(joined, text, size);
        if (set->hooks.count == first)
            Faults_Error(&faults, 0, "there is no hook in this file");
        for (int i = first; i < set->hooks.count; i++)
            if (PatchSet_IsCopiedPath(set->hooks.all[i].file))
                Faults_Error(&faults, 0, "hook %s is in a file of the patch set itself",
                             set->hooks.all[i].name);
    }
    free(text);
    return faults.errors == 0;
}

bool PatchSet_Load(PatchSet *set, const char *folder, const char *const *hook_files) {
    *set = (PatchSet){0};
    char *standard = Files_Join(folder, "cfg/hooks.ini");
    Blob joined = {0};
    bool fine = *hook_files || add_hooks(set, standard, &joined);
    for (; *hook_files; hook_files++)
        fine = add_hooks(set, *hook_files, &joined) && fine;
    free(standard);
    Includes_Add(&set->hooks);
    for (const char *const *copied = COPIED_FOLDERS; fine && *copied; copied++)
        fine = add_tree(set, folder, *copied);
    add_copy(set, HOOKS_COPY, joined);
    return fine;
}

void PatchSet_Free(PatchSet *set) {
    for (int i = 0; i < set->copy_count; i++) {
        free(set->copies[i].path);
        Blob_Free(&set->copies[i].text);
    }
    free(set->copies);
    Hooks_Free(&set->hooks);
    Requirements_Free(&set->requirements);
    Parts_Free(&set->parts);
}
