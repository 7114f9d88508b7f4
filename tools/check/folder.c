#include "check/folder.h"

#include "CINE/mods/mods.h"
#include "CINE/scan.h"
#include "check/checked_mod.h"
#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Checker *checker;
    const char *path;
    ModFolder mods;
    /* A folder with scenes at its top is most likely one mod. Its subfolders with no mod.ini then hold parts
     * of its chains, which may name files above them, and so are not checked a second time on their own. */
    bool is_one_mod;
    FileList reached;
} Folder;

/* The subfolders that are surely parts of one mod, and which the walk must not take for mods. */
static FileList s_parts;

static bool is_part(const char *name) {
    return Files_IsListed(&s_parts, name);
}

static bool has_mod_info(const char *folder) {
    char *prefix = Files_Join(folder, "");
    const bool has_one = Plot_HasModInfo(prefix);
    free(prefix);
    return has_one;
}

static bool is_the_games(const char *folder) {
    return Scan_Is(folder + ModPath_FolderLength(folder), "cine");
}

static void find_parts(const char *folder) {
    FileList list;
    const bool has_info = has_mod_info(folder);
    bool has_scene = false;
    Files_List(folder, &list);
    for (size_t i = 0; i < list.count; i++)
        has_scene = has_scene || ModPath_IsIni(list.names[i]);
    for (size_t i = 0; i < list.count && has_scene && !is_the_games(folder); i++) {
        char *path = Files_Join(folder, list.names[i]);
        if ((has_info || Scan_Is(list.names[i], TRANSLATION_FOLDER)) && Files_IsFolder(path) &&
            !has_mod_info(path))
            Files_AddToList(&s_parts, Memory_Format("%s", list.names[i]));
        free(path);
    }
    Files_FreeList(&list);
}

static void warn_of_trigger_below(const Folder *folder, const ModCutscene *scene) {
    Faults faults = Checker_Faults(folder->checker, scene->path);
    Faults_Warning(
        &faults, scene->when.line,
        "if '%.200s' is one mod, this trigger never fires: the game reads only the scenes at a mod's top",
        folder->path);
}

/* Returns true for a part of the top's chains, which is no scene of a mod of its own. */
static bool check_scene(Folder *folder, CheckedMod *mod, const ModCutscene *scene) {
    const bool has_trigger = ModCutscene_StartsItself(scene);
    const bool is_reached = *scene->mod && Files_IsListed(&folder->reached, scene->path);
    if (*scene->mod && folder->is_one_mod && has_trigger && !*mod->info.name)
        warn_of_trigger_below(folder, scene);
    if (has_trigger || !is_reached) {
        Checker_Chain(folder->checker, (CheckedChain){scene->path, scene->path, &mod->languages,
                                                      *scene->mod ? NULL : &folder->reached});
        CheckedMod_AddScene(mod, scene->path);
    }
    return is_reached;
}

static void check_mod(Folder *folder, const Mod *owner) {
    const ModCutscene *scenes = folder->mods.cutscenes, *end = scenes + folder->mods.cutscene_count;
    CheckedMod mod;
    bool is_a_part = false;
    while (scenes < end && scenes->owner != owner)
        scenes++;
    if (scenes == end)
        return;
    if (!*owner->folder)
        folder->is_one_mod = !is_the_games(folder->path);
    if (CheckedMod_Open(&mod, folder->checker, scenes->path)) {
        for (const ModCutscene *scene = scenes; scene < end; scene++)
            if (scene->owner == owner)
                is_a_part = check_scene(folder, &mod, scene) || is_a_part;
        if (!is_a_part)
            CheckedMod_CheckWhole(&mod, !*owner->folder && !folder->is_one_mod);
    }
    CheckedMod_Close(&mod);
}

static void check_contents(Folder *folder) {
    Faults faults = Checker_Faults(folder->checker, folder->path);
    const ModFolder *mods = &folder->mods;
    find_parts(folder->path);
    if (ModFolder_ReadChosen(&folder->mods, folder->path, is_part, &faults) && mods->cutscene_count == 0 &&
        mods->rules_count == 0)
        Faults_Error(&faults, 0, "this folder holds no %s", mods->mod_count ? "scene" : ".ini file");
    Files_FreeList(&s_parts);
    if (faults.errors > 0)
        folder->checker->has_failed = true;
    for (int32_t i = 0; mods->cutscenes && i < mods->mod_count; i++)
        check_mod(folder, mods->mods[i]);
    for (int32_t i = 0; i < mods->rules_count; i++)
        if (mods->rules_files[i].rules)
            Checker_Rules(folder->checker, mods->rules_files[i].path, mods->rules_files[i].rules);
}

static bool holds_translations(const char *folder) {
    FileList list = {NULL, 0};
    bool holds_one = false;
    if (Scan_Is(folder + ModPath_FolderLength(folder), TRANSLATION_FOLDER))
        Files_List(folder, &list);
    for (size_t i = 0; i < list.count; i++)
        holds_one = holds_one || Language_IsFileName(list.names[i], ".ini");
    Files_FreeList(&list);
    return holds_one;
}

void Folder_Check(Checker *checker, const char *path) {
    char *trimmed = Memory_Format("%s", path);
    for (size_t end = strlen(trimmed); end > 1 && ModPath_FolderLength(trimmed) == end; end--)
        trimmed[end - 1] = '\0';
    char *above = Files_Parent(trimmed);
    Folder folder = {.checker = checker, .path = holds_translations(trimmed) ? above : trimmed};
    check_contents(&folder);
    ModFolder_Free(&folder.mods);
    Files_FreeList(&folder.reached);
    free(above);
    free(trimmed);
}
