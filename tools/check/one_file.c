#include "check/one_file.h"

#include "CINE/mods/mods.h"
#include "CINE/scan.h"
#include "check/folder.h"
#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

static void check_rules(Checker *checker, const char *path) {
    Faults faults = Checker_Faults(checker, path);
    BlendRules *rules = Memory_Resize(NULL, 1, sizeof *rules);
    if (BlendRules_Read(rules, path, &faults))
        Checker_Rules(checker, path, rules);
    else
        checker->has_failed = true;
    free(rules);
}

/* ---- A scene ---- */

static bool is_any(const char *mod) {
    (void)mod;
    return true;
}

static void add_scenes_on_top(CheckedMod *mod) {
    char *folder = Memory_Format("%s.", mod->prefix);
    ModFolder top;
    ModFolder_ReadChosen(&top, folder, is_any, &(Faults){.file = folder});
    for (const ModCutscene *scene = top.cutscenes; scene && scene < top.cutscenes + top.cutscene_count;
         scene++) {
        char *path = Memory_Format("%s%s", mod->prefix, scene->path + ModPath_FolderLength(scene->path));
        CheckedMod_AddScene(mod, path);
        free(path);
    }
    ModFolder_Free(&top);
    free(folder);
}

/* The length of the folder above the first `length` bytes of `path`, which end with a slash. */
static size_t folder_above(const char *path, size_t length) {
    char *folder = Memory_Format("%.*s", (int)length - 1, path);
    length = ModPath_FolderLength(folder);
    free(folder);
    return length;
}

static bool has_info_at(const char *path, size_t length) {
    char *prefix = Memory_Format("%.*s", (int)length, path);
    const bool has_one = Plot_HasModInfo(prefix);
    free(prefix);
    return has_one;
}

/* A scene in a subfolder has the variables and texts of the mod whose chain leads to it. Returns the first
 * scene of that chain, which the caller frees, or NULL. `found` gets its own path as that chain spells it. */
static char *find_chain_above(const char *path, char found[MOD_PATH_SIZE]) {
    size_t root = ModPath_FolderLength(path);
    if (has_info_at(path, root))
        return NULL;
    while (root > 0 && !has_info_at(path, root))
        root = folder_above(path, root);
    CheckedMod mod = {.prefix = Memory_Format("%.*s", (int)root, path)};
    char *first = NULL;
    if (has_info_at(path, root) && !ModPath_Resolve(mod.prefix, root, path + root, found)) {
        add_scenes_on_top(&mod);
        const PlotScene *scene = Plot_Find(&mod.plot, found);
        first = scene ? Memory_Format("%s", scene->chain) : NULL;
    }
    CheckedMod_Close(&mod);
    return first;
}

/* Without variables or translations the files beside a scene cannot matter, and may be anything. */
static bool open_mod_of(Checker *checker, const char *first, CheckedMod *mod) {
    const size_t length = ModPath_FolderLength(first);
    if (mod->plot.count && CheckedMod_IsStory(mod) && strlen(mod->prefix) == length &&
        strncmp(mod->prefix, first, length) == 0)
        return true;
    CheckedMod_Close(mod);
    if (!CheckedMod_Open(mod, checker, first))
        return false;
    if (CheckedMod_IsStory(mod))
        add_scenes_on_top(mod);
    return true;
}

static void check_scene(Checker *checker, const char *path, CheckedMod *mod) {
    char found[MOD_PATH_SIZE];
    char *above = find_chain_above(path, found);
    const char *first = above ? above : path, *shown = above ? found : path;
    if (open_mod_of(checker, first, mod) &&
        Checker_Chain(checker, (CheckedChain){first, shown, &mod->languages, NULL})) {
        CheckedMod_AddScene(mod, first);
        CheckedMod_AskFor(mod, shown);
    }
    free(above);
}

/* ---- The files that are for a whole mod ---- */

/* For a file in a mod's `lang`, the mod's folder, which the caller frees. Otherwise NULL. */
static char *find_translated_mod(const char *path) {
    const size_t length = ModPath_FolderLength(path), above = length ? folder_above(path, length) : 0;
    char *folder = Memory_Format("%.*s", length ? (int)(length - above - 1) : 0, path + above);
    char *mod = NULL;
    if (Scan_Is(folder, TRANSLATION_FOLDER)) {
        mod = above ? Memory_Format("%.*s", (int)above, path) : Memory_Format(".");
    } else if ((!*folder || strcmp(folder, ".") == 0) && Language_IsFileName(path + length, ".ini")) {
        char *again = Memory_Format("%.*s../" TRANSLATION_FOLDER "/%s", (int)length, path, path + length);
        mod = Files_IsFile(again) ? Memory_Format("%.*s..", (int)length, path) : NULL;
        free(again);
    }
    free(folder);
    return mod;
}

static bool has_acts(const char *path) {
    Timeline timeline;
    Timeline_Read(&timeline, path, &(Faults){.file = path});
    const bool has_one = timeline.act_count > 0;
    Timeline_Free(&timeline);
    return has_one;
}

static char *find_mod_of(const char *path) {
    if (Scan_Is(path + ModPath_FolderLength(path), MOD_INFO_FILE) && ModInfo_IsOne(path))
        return Files_Parent(path);
    char *mod = Files_IsFile(path) ? find_translated_mod(path) : NULL;
    if (!mod || !has_acts(path))
        return mod;
    free(mod);
    return NULL;
}

void OneFile_Check(Checker *checker, const char *path, CheckedMod *open) {
    char *mod = find_mod_of(path);
    if (mod)
        Folder_Check(checker, mod);
    else if (Scan_Is(path + ModPath_FolderLength(path), "rules.ini"))
        check_rules(checker, path);
    else
        check_scene(checker, path, open);
    free(mod);
}
