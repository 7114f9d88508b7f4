#include "CINE/trigger_list.h"

#include "CINE/ini_file.h"
#include "CINE/mod_path.h"
#include "CINE/scan.h"

#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    TriggerList *list;
    Faults *faults;
    size_t root; /* the length of the folder, with its slash */
    int32_t entries;
    uint64_t bytes;
    const char *why; /* it gave up */
} Search;

static void add_scene(Search *search, const char *path, uint64_t size) {
    TriggerList *list = search->list;
    search->bytes += size > TIMELINE_MAX_BYTES ? 0 : size; /* which is refused unread */
    if (list->count == TRIGGER_LIST_MAX_SCENES) {
        search->why = "it holds more than the limit of 1024 scenes";
    } else if (search->bytes > TRIGGER_LIST_MAX_BYTES) {
        search->why = "its timelines are over the limit of 32 MiB in all";
    } else {
        Trigger *scene = &list->scenes[list->count++];
        *scene =
            (Trigger){.path = strdup(path), .name = strdup(path + search->root), .armed = 1, .cooled = 1};
        if (scene->path && scene->name)
            *strrchr(scene->name, '.') = '\0';
        else
            search->why = "out of memory";
    }
}

static void search_folder(Search *search, const char *folder, int depth) {
    DIR *listing = opendir(folder);
    for (const struct dirent *entry; listing && !search->why && (entry = readdir(listing)) != NULL;) {
        char path[MOD_PATH_SIZE];
        struct stat status;
        if (++search->entries > TRIGGER_LIST_MAX_ENTRIES)
            search->why = "it holds more than the limit of 20000 files";
        if (entry->d_name[0] == '.' ||
            snprintf(path, sizeof path, "%s/%s", folder, entry->d_name) >= (int)sizeof path ||
            stat(path, &status) != 0)
            continue;
        const int is_mod = depth > 0 && S_ISDIR(status.st_mode);
        if (!is_mod && (!ModPath_IsIni(entry->d_name) || Scan_Is(entry->d_name, "rules.ini")))
            continue;
        search->faults->file = path;
        if (ModPath_IsLink(path))
            Faults_Error(search->faults, 0,
                         "not read: it is a link, which could lead outside the mod folder");
        else if (is_mod)
            search_folder(search, path, depth - 1);
        else
            add_scene(search, path, (uint64_t)status.st_size);
        search->faults->file = NULL;
    }
    if (listing)
        closedir(listing);
}

static uint32_t hash_text(uint32_t hash, const char *text) {
    for (; *text; text++)
        if (*text != '\r')
            hash = (hash ^ (unsigned char)*text) * 16777619;
    return hash;
}

typedef struct {
    Faults own, *outer;
    int told;
} FirstError;

static void pass_first_error(void *user, const char *message) {
    FirstError *first = user;
    if (first->own.errors && !first->told && first->outer->report)
        first->outer->report(first->outer->user, message);
    first->told = first->own.errors > 0;
}

static void read_scene(TriggerList *list, Trigger *scene, Faults *faults) {
    FirstError first = {{pass_first_error, &first, scene->path, 0, 0}, faults, 0};
    Timeline timeline;
    size_t size;
    char *text = IniFile_Load(scene->path, TIMELINE_MAX_BYTES, &size, &first.own);
    scene->faulty = !Timeline_Parse(&timeline, text ? text : "", text ? size : 0, &first.own) || !text;
    scene->when = timeline.trigger;
    faults->errors += scene->faulty;
    list->hash = hash_text(hash_text(list->hash, scene->name), text ? text : "");
    Timeline_Free(&timeline);
    free(text);
}

static int by_name(const void *a, const void *b) {
    return strcmp(((const Trigger *)a)->path, ((const Trigger *)b)->path);
}

void TriggerList_Read(TriggerList *list, const char *folder, Faults *faults) {
    Search search = {list, faults, strlen(folder) + 1, 0, 0, "out of memory"};
    *list = (TriggerList){calloc(TRIGGER_LIST_MAX_SCENES, sizeof *list->scenes), 0, 2166136261u};
    if (list->scenes) {
        search.why = NULL;
        search_folder(&search, folder, 1);
    }
    if (search.why) {
        faults->file = folder;
        Faults_Error(faults, 0, "no trigger is read: %s", search.why);
        TriggerList_Free(list);
    } else {
        qsort(list->scenes, (size_t)list->count, sizeof *list->scenes, by_name);
    }
    for (int32_t i = 0; i < list->count; i++)
        read_scene(list, &list->scenes[i], faults);
    list->hash += !list->hash;
}

void TriggerList_Free(TriggerList *list) {
    for (int32_t i = 0; i < list->count; i++) {
        free(list->scenes[i].path);
        free(list->scenes[i].name);
    }
    free(list->scenes);
    *list = (TriggerList){NULL, 0, 0};
}

const Trigger *TriggerList_Find(const TriggerList *list, const char *name) {
    const Trigger *alike = NULL;
    for (int32_t i = 0; i < list->count; i++) {
        if (strcmp(list->scenes[i].name, name) == 0)
            return &list->scenes[i];
        if (Scan_Is(name, list->scenes[i].name))
            alike = &list->scenes[i];
    }
    return alike;
}

int TriggerList_StartsItself(const Trigger *scene) {
    const TimelineTrigger *when = &scene->when;
    return when->cube != TIMELINE_NONE || when->zone != TIMELINE_NONE || when->var != TIMELINE_NONE ||
           when->life != TIMELINE_NONE;
}
