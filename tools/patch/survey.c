#include "patch/survey.h"

#include "CINE/mod_path.h"
#include "common/memory.h"
#include "patch/includes.h"
#include "patch/manifest.h"
#include "patch/marked.h"
#include "patch/unhook.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Writing through a link would change files outside the engine, such as a checkout of lba2cine itself. */
static bool is_free_of_links(const char *engine, const char *path) {
    char *full = Files_Join(engine, path);
    bool fine = !ModPath_IsLink(full);
    if (!fine)
        fprintf(stderr, "%s: this is a link, and lba2cine writes through none\n", full);
    free(full);
    if (fine && PatchSet_IsCopiedPath(path)) {
        char *above = Files_Parent(path);
        fine = is_free_of_links(engine, above);
        free(above);
    }
    return fine;
}

static bool read_entry(const Survey *survey, Entry *entry, const char *path) {
    *entry = (Entry){.path = Memory_Format("%s", path), .is_copy = PatchSet_IsCopiedPath(path)};
    if (!is_free_of_links(survey->engine, path))
        return false;
    char *full = Files_Join(survey->engine, path);
    entry->now = Blob_Read(full, MAX_FILE_SIZE);
    const bool fine = entry->now.data || errno == ENOENT || Files_Complain(full);
    free(full);
    return fine;
}

static Entry *find_entry(const Survey *survey, const char *path) {
    for (int i = 0; i < survey->count; i++)
        if (strcmp(survey->entries[i].path, path) == 0)
            return &survey->entries[i];
    return NULL;
}

static bool add_entry(Survey *survey, const char *path) {
    if (find_entry(survey, path))
        return true;
    survey->entries = Memory_Grow(survey->entries, (size_t)survey->count, sizeof(Entry));
    Entry *entry = &survey->entries[survey->count++];
    if (!read_entry(survey, entry, path))
        return false;
    if (entry->now.data && entry->is_copy)
        entry->edited = !Manifest_Records(survey->manifest.now, path, entry->now);
    return true;
}

static bool read_entries(Survey *survey, const PatchSet *set) {
    char *full = Files_Join(survey->engine, MANIFEST_PATH);
    Faults faults = {.report = Faults_Print, .user = stderr, .file = full};
    FileList recorded = {NULL, 0};
    bool fine = read_entry(survey, &survey->manifest, MANIFEST_PATH) &&
                Manifest_Read(survey->manifest.now, &recorded, &faults);
    for (int i = 0; fine && i < set->copy_count; i++)
        fine = strcmp(set->copies[i].path, HOOKS_COPY) == 0 || add_entry(survey, set->copies[i].path);
    for (int i = 0; fine && i < set->hooks.count; i++)
        fine = add_entry(survey, set->hooks.all[i].file);
    for (size_t i = 0; fine && i < recorded.count; i++)
        fine = strcmp(recorded.names[i], HOOKS_COPY) == 0 || add_entry(survey, recorded.names[i]);
    fine = fine && add_entry(survey, HOOKS_COPY);
    for (size_t i = 0; fine && i < recorded.count; i++)
        find_entry(survey, recorded.names[i])->recorded = true;
    Files_FreeList(&recorded);
    free(full);
    return fine;
}

static void work_out_clean(Survey *survey, const PatchSet *set) {
    /* It is only read for its lines, so a fault in it does not matter. */
    const Blob installed = find_entry(survey, HOOKS_COPY)->now;
    Hooks_Parse(&survey->installed, Blob_Text(installed), installed.size, &(Faults){.file = HOOKS_COPY});
    Includes_Add(&survey->installed);
    for (Entry *entry = survey->entries; entry < survey->entries + survey->count; entry++) {
        if (entry->is_copy || !entry->now.data)
            continue;
        char *full = Files_Join(survey->engine, entry->path);
        Faults faults = {.report = Faults_Print, .user = stderr, .file = full};
        entry->clean =
            Unhook_Text(entry->now, &(WrittenHooks){entry->path, &survey->installed, &set->hooks}, &faults);
        survey->edited_hooks += faults.errors;
        free(full);
    }
}

static void seek_hooks(Survey *survey, Entry *entry, const Hooks *hooks) {
    char *full = Files_Join(survey->engine, entry->path);
    Faults faults = {.report = Faults_Print, .user = stderr, .file = full};
    for (int i = 0; i < hooks->count; i++) {
        if (!Hooks_IsFor(&hooks->all[i], entry->path))
            continue;
        Manifest_AddHooked(&survey->manifest.patched, entry->path);
        if (!entry->now.data)
            Faults_Error(&faults, 0, "hook %s: the file is missing", hooks->all[i].name);
    }
    if (entry->now.data)
        entry->patched = Marked_Insert(entry->clean, entry->path, hooks, &faults);
    survey->misfits += faults.errors;
    free(full);
}

static void work_out_patched(Survey *survey, const PatchSet *set) {
    survey->manifest.patched = Manifest_New();
    for (int i = 0; i < set->copy_count; i++) {
        const Copy *copy = &set->copies[i];
        find_entry(survey, copy->path)->patched = Blob_Copy(copy->text);
        Manifest_AddCopy(&survey->manifest.patched, copy->path, copy->text);
    }
    for (int i = 0; i < survey->count; i++)
        if (!survey->entries[i].is_copy)
            seek_hooks(survey, &survey->entries[i], &set->hooks);
}

static bool is_engine(const char *engine) {
    char *sources = Files_Join(engine, "SOURCES");
    char *library = Files_Join(engine, "LIB386");
    bool fine = *engine && Files_IsFolder(sources) && Files_IsFolder(library);
    if (!fine)
        fprintf(stderr, "%s: %s\n", engine,
                Files_IsFolder(engine) ? "not a checkout of the engine, which has SOURCES and LIB386 in it"
                                       : "no such folder");
    free(sources);
    free(library);
    return fine;
}

static bool meets(const char *engine, const Requirement *requirement) {
    char *full = Files_Join(engine, requirement->file);
    Blob text = Blob_Read(full, MAX_FILE_SIZE);
    const bool readable = text.data || errno == ENOENT || Files_Complain(full);
    const bool met = readable && Requirement_IsMet(requirement, text);
    if (readable && !met)
        Faults_Error(&(Faults){.report = Faults_Print, .user = stderr, .file = engine}, 0, "%s",
                     requirement->refusal);
    Blob_Free(&text);
    free(full);
    return met;
}

/* Only the first that fails is told of, and no hook is sought after it: one sentence says what to do. */
static bool meets_requirements(const char *engine, const Requirements *requirements) {
    for (int i = 0; i < requirements->count; i++)
        if (!meets(engine, &requirements->all[i]))
            return false;
    return true;
}

bool Survey_Take(Survey *survey, const char *engine, const PatchSet *set, bool seek) {
    *survey = (Survey){.engine = engine, .only = set->only};
    if (!is_engine(engine) || (seek && !meets_requirements(engine, &set->requirements)) ||
        !read_entries(survey, set))
        return false;
    work_out_clean(survey, set);
    if (seek)
        work_out_patched(survey, set);
    return true;
}

static void free_entry(Entry *entry) {
    free(entry->path);
    Blob_Free(&entry->now);
    Blob_Free(&entry->clean);
    Blob_Free(&entry->patched);
}

void Survey_Free(Survey *survey) {
    for (int i = 0; i < survey->count; i++)
        free_entry(&survey->entries[i]);
    free(survey->entries);
    free_entry(&survey->manifest);
    Hooks_Free(&survey->installed);
}
