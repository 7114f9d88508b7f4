#include "patch/narrow.h"

#include "common/memory.h"
#include "patch/excerpt.h"
#include "patch/includes.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The first line of a part's HOOKS_COPY. It is not in the manifest, which an older release could then not
 * read. */
static const char TITLE[] = "; Written by lba2cine patch --only ";

static void check_names(const PatchSet *set, const Part *part, Faults *faults) {
    for (size_t i = 0; i < part->files.count; i++) {
        bool found = false;
        for (int j = 0; j < set->copy_count && !found; j++)
            found = Part_Names(part->files.names[i], set->copies[j].path);
        if (!found)
            Faults_Error(faults, 0, "part %s: there is no file %s", part->name, part->files.names[i]);
    }
    for (size_t i = 0; i < part->hooks.count; i++)
        if (!Hooks_Has(&set->hooks, part->hooks.names[i]))
            Faults_Error(faults, 0, "part %s: there is no hook %s", part->name, part->hooks.names[i]);
}

/* Returns the text of a hooks file with those that stay. */
static Blob narrow_hooks(Hooks *hooks, const Part *part) {
    Blob text = {0};
    Blob_AddText(&text, TITLE);
    Blob_AddText(&text, part->name);
    Blob_AddText(&text, "\n");
    int kept = 0;
    for (int i = 0; i < hooks->count; i++) {
        if (!hooks->all[i].is_implied && Part_HasHook(part, hooks->all[i].name)) {
            Hook_Write(&hooks->all[i], &text);
            hooks->all[kept++] = hooks->all[i];
        } else {
            Hook_Free(&hooks->all[i]);
        }
    }
    hooks->count = kept;
    Includes_Add(hooks);
    return text;
}

/* Returns the names by which the dropped files would be included. */
static FileList drop_other_files(PatchSet *set, const Part *part) {
    FileList dropped = {NULL, 0};
    int kept = 0;
    for (int i = 0; i < set->copy_count; i++) {
        Copy *copy = &set->copies[i];
        if (Part_HasFile(part, copy->path) || strcmp(copy->path, HOOKS_COPY) == 0) {
            set->copies[kept++] = *copy;
            continue;
        }
        Files_AddToList(&dropped, Memory_Format("%s", strchr(copy->path, '/') + 1));
        free(copy->path);
        Blob_Free(&copy->text);
    }
    set->copy_count = kept;
    return dropped;
}

static bool refuse_name(const Parts *parts, const char *name, Faults *faults) {
    Hint hint;
    Hint_Start(&hint, name);
    for (int i = 0; i < parts->count; i++)
        Hint_Offer(&hint, parts->all[i].name);
    Faults_Error(faults, 0, "the hooks file has no [part %.60s]%s", name, hint.text);
    return false;
}

bool Narrow_ToPart(PatchSet *set, const char *name) {
    Faults faults = {.report = Faults_Print, .user = stderr, .file = "lba2cine patch"};
    const Part *part = Parts_Find(&set->parts, name);
    if (!part)
        return refuse_name(&set->parts, name, &faults);
    check_names(set, part, &faults);
    FileList absent = drop_other_files(set, part);
    for (Copy *copy = set->copies; copy < set->copies + set->copy_count; copy++) {
        Blob whole = copy->text;
        faults.file = copy->path;
        copy->text = strcmp(copy->path, HOOKS_COPY) == 0 ? narrow_hooks(&set->hooks, part)
                                                         : Excerpt_Make(whole, part->name, &absent, &faults);
        Blob_Free(&whole);
    }
    Files_FreeList(&absent);
    set->only = part->name;
    return faults.errors == 0;
}

const char *Narrow_InstalledPart(const PatchSet *set, const char *engine) {
    char *path = Files_Join(engine, HOOKS_COPY);
    Blob installed = Blob_Read(path, MAX_FILE_SIZE);
    const Part *part = NULL;
    if (installed.data && strncmp(Blob_Text(installed), TITLE, strlen(TITLE)) == 0) {
        installed.data[strcspn(Blob_Text(installed), "\r\n")] = '\0';
        part = Parts_Find(&set->parts, Blob_Text(installed) + strlen(TITLE));
    }
    Blob_Free(&installed);
    free(path);
    return part ? part->name : NULL;
}
