#include "check/checked_mod.h"

#include "check/plot_texts.h"
#include "check/plot_variables.h"
#include "check/plot_ways.h"
#include "check/unread.h"
#include "common/memory.h"

#include <stdlib.h>

bool CheckedMod_Open(CheckedMod *mod, Checker *checker, const char *beside) {
    *mod = (CheckedMod){.checker = checker,
                        .prefix = Memory_Format("%.*s", (int)ModPath_FolderLength(beside), beside),
                        .plot = {.mod = &mod->info, .faults = &mod->faults},
                        .faults = Checker_Faults(checker, beside)};
    const bool has_info = ModInfo_ReadBeside(&mod->info, beside, &mod->faults);
    if (!has_info || !Languages_Read(&mod->languages, beside, &mod->faults))
        checker->has_failed = true;
    return has_info;
}

bool CheckedMod_IsStory(const CheckedMod *mod) {
    return *mod->info.name || mod->languages.file_count;
}

void CheckedMod_AddScene(CheckedMod *mod, const char *path) {
    if (!Plot_Add(&mod->plot, path, mod->languages.plain))
        mod->has_gaps = true;
}

static void check_story(CheckedMod *mod) {
    Plot_Finish(&mod->plot);
    PlotVariables_CheckConditions(&mod->plot);
    PlotWays_Check(&mod->plot);
    PlotTexts_Check(&mod->plot, &mod->languages);
}

static void pass_files(const CheckedMod *mod, const char *info_path) {
    if (*mod->info.name)
        Checker_PrintFine(info_path, mod->info.variable_count, "variable");
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        if (mod->languages.has_file[i] && !mod->languages.is_faulty[i])
            Checker_PrintFine(mod->languages.of[i].path, mod->languages.of[i].count, "line");
}

void CheckedMod_CheckWhole(CheckedMod *mod, bool are_loose) {
    char info_path[MOD_PATH_SIZE] = MOD_INFO_FILE;
    ModPath_Resolve(mod->prefix, ModPath_FolderLength(mod->prefix), MOD_INFO_FILE, info_path);
    if (mod->checker->at < 0)
        pass_files(mod, info_path);
    if (mod->has_gaps)
        return;
    mod->plot.is_asked_for = true;
    PlotVariables_CheckUse(&mod->plot, info_path);
    check_story(mod);
    if (are_loose)
        return;
    Unread_CheckScenes(&mod->plot);
    Unread_CheckSubfolders(&mod->plot, mod->prefix);
}

void CheckedMod_AskFor(CheckedMod *mod, const char *path) {
    const PlotScene *first = Plot_Find(&mod->plot, path);
    int32_t scenes[CHAIN_MAX_SCENES];
    if (mod->has_gaps || !first)
        return;
    for (int32_t i = Plot_ListChain(&mod->plot, (int32_t)(first - mod->plot.scenes), scenes); i-- > 0;)
        mod->plot.scenes[scenes[i]].is_asked_for = true;
    mod->has_asked_scenes = true;
}

void CheckedMod_Close(CheckedMod *mod) {
    if (mod->has_asked_scenes)
        check_story(mod);
    Plot_Free(&mod->plot);
    Languages_Free(&mod->languages);
    ModInfo_Free(&mod->info);
    free(mod->prefix);
}
