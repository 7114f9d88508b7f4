#include "check/unread.h"

#include "CINE/language.h"
#include "CINE/scan.h"
#include "common/files.h"
#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

static const char UNREACHED[] = "nothing reaches this scene";
static const char TRIGGER_BELOW[] = "this trigger never fires: the game reads only the scenes at a mod's top";

/* The scenes that follow one of these are mended with it. */
void Unread_CheckScenes(const Plot *plot) {
    for (const PlotScene *scene = plot->scenes; scene < plot->scenes + plot->count; scene++)
        if (plot->has_triggers && scene->is_start && !scene->is_triggered)
            Plot_Warn(plot, scene, scene->timeline.trigger.line ? scene->timeline.trigger.line : 1,
                      "%s: no trigger starts it or leads to it, so only 'cine play' shows it", UNREACHED);
        else if (!scene->is_on_top && *plot->mod->name && Plot_StartsItself(&scene->timeline))
            Plot_Warn(plot, scene, scene->timeline.trigger.line, "%s", TRIGGER_BELOW);
}

static bool looks_like_translation(const char *name, bool is_in_lang) {
    if (!is_in_lang)
        return Language_IsFileName(name, ".ini");
    const char *dot = strchr(name, '.');
    return Language_IsFileName(name, ".txt") ||
           (!Language_IsFileName(name, ".ini") && !Scan_Is(name, "desktop.ini") &&
            (ModPath_IsIni(name) || (dot && Scan_Symbol(&dot, '.') && Scan_Word(&dot, "ini"))));
}

static void check_file(const Plot *plot, const char *path, bool is_in_lang, bool is_of_the_mod) {
    const char *name = path + ModPath_FolderLength(path);
    Timeline timeline = {.acts = NULL};
    if (ModPath_IsIni(name))
        Timeline_Read(&timeline, path, &(Faults){.file = path});
    const bool is_scene = timeline.act_count > 0;
    plot->faults->file = path;
    if (is_scene && *plot->mod->name && Plot_StartsItself(&timeline))
        Faults_Warning(plot->faults, timeline.trigger.line, "%s", TRIGGER_BELOW);
    else if (is_scene && is_of_the_mod && !Plot_StartsItself(&timeline))
        Faults_Warning(plot->faults, 1, "%s: no change_scene leads to it", UNREACHED);
    else if (!is_scene && (is_in_lang || is_of_the_mod) && looks_like_translation(name, is_in_lang))
        Faults_Warning(plot->faults, 1,
                       "the game never reads this file: a translation is lang/CODE.ini, where CODE is en, "
                       "fr, de, es, it or pt");
    Timeline_Free(&timeline);
}

static bool holds_a_scene(const Plot *plot, const char *prefix) {
    for (int32_t i = 0; i < plot->count; i++)
        if (strncmp(plot->scenes[i].path, prefix, strlen(prefix)) == 0)
            return true;
    return false;
}

static void check_folder(const Plot *plot, const char *prefix, int depth, bool is_lang) {
    FileList list;
    const bool is_of_the_mod = *plot->mod->name || holds_a_scene(plot, prefix);
    Files_List(*prefix ? prefix : ".", &list);
    for (size_t i = 0; i < list.count; i++) {
        const char *name = list.names[i];
        char *path = Memory_Format("%s%s", prefix, name), *inside = Memory_Format("%s/", path);
        const bool is_skipped = *name == '.' || *name == '~' || strlen(inside) >= MOD_PATH_SIZE ||
                                ModPath_IsLink(path) || (depth > 0 && Plot_Find(plot, path));
        if (!is_skipped && Files_IsFolder(path) && is_of_the_mod && !Plot_HasModInfo(inside))
            check_folder(plot, inside, depth + 1, depth == 0 && Scan_Is(name, TRANSLATION_FOLDER));
        else if (!is_skipped && depth > 0 && Files_IsFile(path))
            check_file(plot, path, is_lang, is_of_the_mod);
        free(path);
        free(inside);
    }
    Files_FreeList(&list);
}

void Unread_CheckSubfolders(const Plot *plot, const char *prefix) {
    check_folder(plot, prefix, 0, false);
}
