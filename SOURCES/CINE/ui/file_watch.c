#include "CINE/ui/file_watch.h"

#include "CINE/mods/mods.h"
#include "CINE/scene_chain.h"
#include "CINE/whole_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

enum {
    WATCH_MS = 100,
    SMALL_FILE = 1 << 16
};

bool FileWatch_Has(const FileWatch *watch, const char *path) {
    for (int32_t i = 0; i < watch->count; i++)
        if (strcmp(watch->paths[i], path) == 0)
            return true;
    return false;
}

static void add_path(FileWatch *watch, const char *path) {
    if (FileWatch_Has(watch, path))
        return;
    char **paths = (char **)realloc((void *)watch->paths, ((size_t)watch->count + 1) * sizeof *paths);
    if (!paths)
        return;
    watch->paths = paths;
    paths[watch->count] = strdup(path);
    if (paths[watch->count])
        watch->count++;
}

static void add_chain(FileWatch *watch, const char *first) {
    SceneChain *chain = malloc(sizeof *chain);
    char path[MOD_PATH_SIZE];
    add_path(watch, first);
    if (!chain)
        return;
    SceneChain_LoadIn(chain, first, Hosts_Language(), NULL, &(Faults){.file = first});
    add_path(watch, chain->translation.path);
    if (!ModPath_Resolve(first, ModPath_FolderLength(first), MOD_INFO_FILE, path))
        add_path(watch, path);
    for (const ChainScene *scene = chain->scenes; scene < chain->scenes + chain->scene_count; scene++)
        for (int32_t i = 0; i < scene->timeline.asset_count; i++)
            if (!SceneChain_Resolve(chain, scene, i, path))
                add_path(watch, path);
    SceneChain_Free(chain);
    free(chain);
}

/* Times are in whole seconds, so a small timeline, which may be saved twice in one, is also read. */
static uint32_t add_stamp(uint32_t stamp, const char *path) {
    struct stat status = {0};
    char facts[80];
    const char *why;
    size_t size;
    const bool is_text = stat(path, &status) == 0 && ModPath_IsIni(path + ModPath_FolderLength(path));
    char *text = is_text ? WholeFile_Read(path, SMALL_FILE, &size, &why) : NULL;
    snprintf(facts, sizeof facts, "%lu %lu %lu", (unsigned long)status.st_mtime,
             (unsigned long)status.st_size, (unsigned long)status.st_ino);
    stamp = TextHash_Add(TextHash_Add(stamp, facts), text ? text : "");
    free(text);
    return stamp;
}

static uint32_t stamp_files(const FileWatch *watch) {
    uint32_t stamp = TEXT_HASH_START;
    for (int32_t i = 0; i < watch->count; i++)
        stamp = add_stamp(stamp, watch->paths[i]);
    return stamp;
}

void FileWatch_Stop(FileWatch *watch) {
    for (int32_t i = 0; i < watch->count; i++)
        free(watch->paths[i]);
    free((void *)watch->paths);
    *watch = (FileWatch){.paths = NULL};
}

void FileWatch_Start(FileWatch *watch, const char *path) {
    const ModFolder *mods = Mods_Get();
    char new_rules[MOD_PATH_SIZE + sizeof "rules.ini"];
    FileWatch_Stop(watch);
    add_chain(watch, path);
    for (int32_t i = 0; i < mods->rules_count; i++)
        add_path(watch, mods->rules_files[i].path);
    snprintf(new_rules, sizeof new_rules, "%.*srules.ini", (int)ModPath_FolderLength(path), path);
    add_path(watch, new_rules);
    watch->loaded = watch->seen = stamp_files(watch);
}

bool FileWatch_Step(FileWatch *watch, int32_t elapsed_ms) {
    watch->unwatched_ms += watch->count ? elapsed_ms : 0;
    if (watch->unwatched_ms < WATCH_MS)
        return false;
    const uint32_t stamp = stamp_files(watch);
    const bool stands_still = stamp == watch->seen;
    watch->unwatched_ms = 0;
    watch->seen = stamp;
    return stands_still && stamp != watch->loaded;
}
