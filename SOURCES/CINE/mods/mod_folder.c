#include "CINE/mods/mod_folder.h"

#include "CINE/ini_file.h"
#include "CINE/mod_path.h"
#include "CINE/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The hash is FNV-1a. Recordings state it, so neither it nor what goes into it may change. */
static const uint32_t HASH_START = 2166136261u;

static uint32_t hash_text(uint32_t hash, const char *text) {
    for (; *text; text++)
        if (*text != '\r')
            hash = (hash ^ (unsigned char)*text) * 16777619;
    return hash;
}

/* The name as the disk has it, before any byte was written as %E9. */
typedef struct {
    char text[2 * MOD_PATH_SIZE];
} DiskName;

static void get_disk_name(const ModScene *scene, size_t root, DiskName *name) {
    const char *below = scene->path + root;
    const int mod_length = *scene->mod ? (int)strcspn(below, "/") + 1 : 0;
    snprintf(name->text, sizeof name->text, "%.*s%s", mod_length, below, strrchr(scene->path, '/') + 1);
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

static void read_scene(ModFolder *mods, ModScene *scene, size_t root, Faults *faults) {
    FirstError first = {{pass_first_error, &first, scene->path, 0, 0}, faults, false};
    Timeline timeline;
    DiskName name;
    size_t size;
    char *text = IniFile_Load(scene->path, TIMELINE_MAX_BYTES, &size, &first.own);
    scene->faulty = !Timeline_Parse(&timeline, text ? text : "", text ? size : 0, &first.own) || !text;
    scene->when = timeline.trigger;
    if (!text)
        scene->when.half_read = true;
    if (scene->faulty)
        faults->errors++;
    get_disk_name(scene, root, &name);
    *strrchr(name.text, '.') = '\0';
    mods->hash = hash_text(hash_text(mods->hash, name.text), text ? text : "");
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
    return strcmp(((const ModScene *)a)->path, ((const ModScene *)b)->path);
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
    if (mods->scenes)
        qsort(mods->scenes, (size_t)mods->scene_count, sizeof *mods->scenes, by_path);
    if (mods->rules_files)
        qsort(mods->rules_files, (size_t)mods->rules_count, sizeof *mods->rules_files, by_strength);
    for (int32_t i = 0; mods->rules_files && i < mods->rules_count; i++)
        read_rules(&mods->rules_files[i], faults);
    for (int32_t i = 0; mods->scenes && i < mods->scene_count; i++)
        read_scene(mods, &mods->scenes[i], strlen(folder) + 1, faults);
    if (mods->hash == 0)
        mods->hash = 1;
    faults->file = folder;
    return faults->errors == errors;
}

void ModFolder_Free(ModFolder *mods) {
    for (int32_t i = 0; i < mods->scene_count; i++) {
        free(mods->scenes[i].path);
        free(mods->scenes[i].name);
        free(mods->scenes[i].mod);
    }
    for (int32_t i = 0; i < mods->rules_count; i++) {
        free(mods->rules_files[i].path);
        free(mods->rules_files[i].name);
        free(mods->rules_files[i].rules);
    }
    free(mods->scenes);
    free(mods->rules_files);
    *mods = (ModFolder){.scenes = NULL};
}

const ModScene *ModFolder_Find(const ModFolder *mods, const char *name) {
    const ModScene *alike = NULL;
    for (int32_t i = 0; i < mods->scene_count; i++) {
        if (strcmp(mods->scenes[i].name, name) == 0)
            return &mods->scenes[i];
        if (Utf8_CompareFolded(name, mods->scenes[i].name) == 0)
            alike = &mods->scenes[i];
    }
    return alike;
}

bool ModScene_StartsItself(const ModScene *scene) {
    const TimelineTrigger *when = &scene->when;
    return when->cube != TIMELINE_NONE || when->zone != TIMELINE_NONE || when->var != TIMELINE_NONE ||
           when->life != TIMELINE_NONE;
}
