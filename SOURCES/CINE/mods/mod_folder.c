#include "CINE/mods/mod_folder.h"

#include "CINE/ini_file.h"
#include "CINE/mods/text_hash.h"
#include "CINE/mod_path.h"
#include "CINE/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The hash is FNV-1a. Recordings state it, so neither it nor what goes into it may change. */
static const uint32_t HASH_START = TEXT_HASH_START;

/* The name as the disk has it, before any byte was written as %E9. */
typedef struct {
    char text[2 * MOD_PATH_SIZE];
} DiskName;

static void get_disk_name(const ModCutscene *cutscene, size_t root, DiskName *name) {
    const char *below = cutscene->path + root;
    const int mod_length = *cutscene->mod ? (int)strcspn(below, "/") + 1 : 0;
    snprintf(name->text, sizeof name->text, "%.*s%s", mod_length, below, strrchr(cutscene->path, '/') + 1);
}

typedef struct {
    Faults own, *outer;
    bool has_told;
} FirstError;

static void pass_first_error(void *user, const char *message) {
    FirstError *first = user;
    if (first->own.errors > 0 && !first->has_told && first->outer->report &&
        first->outer->errors < FAULT_MAX_SHOWN)
        first->outer->report(first->outer->user, message);
    first->has_told = first->own.errors > 0;
}

static void read_cutscene(ModFolder *mods, ModCutscene *cutscene, size_t root, Faults *faults) {
    FirstError first = {{pass_first_error, &first, cutscene->path, 0, 0}, faults, false};
    Timeline timeline;
    DiskName name;
    size_t size;
    char *text = IniFile_Load(cutscene->path, TIMELINE_MAX_BYTES, &size, &first.own);
    cutscene->faulty = !Timeline_Parse(&timeline, text ? text : "", text ? size : 0, &first.own) || !text;
    cutscene->when = timeline.trigger;
    if (!text)
        cutscene->when.half_read = true;
    if (cutscene->faulty)
        faults->errors++;
    get_disk_name(cutscene, root, &name);
    *strrchr(name.text, '.') = '\0';
    mods->hash = TextHash_Add(TextHash_Add(mods->hash, name.text), text ? text : "");
    Timeline_Free(&timeline);
    free(text);
}

static void read_rules(ModRulesFile *file, Faults *faults) {
    faults->file = file->path;
    file->rules = malloc(sizeof *file->rules);
    if (!file->rules) {
        Faults_Error(faults, 0, "out of memory");
    } else if (!BlendRules_Read(file->rules, file->path, faults)) {
        free(file->rules);
        file->rules = NULL;
    }
}

/* A mod's files share a folder, so this is also the order of "NAME.ini", however deep the mod lies. */
static int by_path(const void *a, const void *b) {
    return strcmp(((const ModCutscene *)a)->path, ((const ModCutscene *)b)->path);
}

/* The mod's name of "MOD/rules.ini"; "" for the top file, which so comes first. */
static void get_owner(const ModRulesFile *file, DiskName *owner) {
    const size_t length = ModPath_FolderLength(file->name);
    snprintf(owner->text, sizeof owner->text, "%.*s", length ? (int)length - 1 : 0, file->name);
}

static int by_strength(const void *a, const void *b) {
    DiskName first, second;
    get_owner(a, &first);
    get_owner(b, &second);
    const int order = Utf8_CompareFolded(first.text, second.text);
    return order ? order : strcmp(first.text, second.text);
}

bool ModFolder_Read(ModFolder *mods, const char *folder, Faults *faults) {
    const int errors = faults->errors;
    *mods = (ModFolder){.hash = HASH_START};
    ModWalk_FindFiles(mods, folder, faults);
    if (mods->cutscenes)
        qsort(mods->cutscenes, (size_t)mods->cutscene_count, sizeof *mods->cutscenes, by_path);
    if (mods->rules_files)
        qsort(mods->rules_files, (size_t)mods->rules_count, sizeof *mods->rules_files, by_strength);
    for (int32_t i = 0; mods->rules_files && i < mods->rules_count; i++)
        read_rules(&mods->rules_files[i], faults);
    for (int32_t i = 0; mods->cutscenes && i < mods->cutscene_count; i++)
        read_cutscene(mods, &mods->cutscenes[i], strlen(folder) + 1, faults);
    if (mods->hash == 0)
        mods->hash = 1;
    faults->file = folder;
    return faults->errors == errors;
}

void ModFolder_Free(ModFolder *mods) {
    for (int32_t i = 0; i < mods->cutscene_count; i++) {
        free(mods->cutscenes[i].path);
        free(mods->cutscenes[i].name);
        free(mods->cutscenes[i].mod);
    }
    for (int32_t i = 0; i < mods->rules_count; i++) {
        free(mods->rules_files[i].path);
        free(mods->rules_files[i].name);
        free(mods->rules_files[i].rules);
    }
    free(mods->cutscenes);
    free(mods->rules_files);
    *mods = (ModFolder){.cutscenes = NULL};
}

const ModCutscene *ModFolder_Find(const ModFolder *mods, const char *name) {
    const ModCutscene *alike = NULL;
    for (int32_t i = 0; i < mods->cutscene_count; i++) {
        if (strcmp(mods->cutscenes[i].name, name) == 0)
            return &mods->cutscenes[i];
        if (Utf8_CompareFolded(name, mods->cutscenes[i].name) == 0)
            alike = &mods->cutscenes[i];
    }
    return alike;
}

bool ModCutscene_StartsItself(const ModCutscene *cutscene) {
    const TimelineTrigger *when = &cutscene->when;
    return when->cube != TIMELINE_NONE || when->zone != TIMELINE_NONE || when->var != TIMELINE_NONE ||
           when->life != TIMELINE_NONE;
}
