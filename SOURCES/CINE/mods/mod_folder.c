#include "CINE/mods/mod_folder.h"

#include "CINE/ini_file.h"
#include "CINE/mod_path.h"
#include "CINE/mods/first_fault.h"
#include "CINE/mods/text_hash.h"
#include "CINE/scan.h"
#include "CINE/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The name as the disk has it, before any byte was written as %E9. */
typedef struct {
    char text[2 * MOD_PATH_SIZE];
} DiskName;

static void get_disk_name(const ModCutscene *cutscene, size_t root, DiskName *name) {
    const char *below = cutscene->path + root;
    const int mod_length = *cutscene->mod ? (int)strcspn(below, "/") + 1 : 0;
    snprintf(name->text, sizeof name->text, "%.*s%s", mod_length, below, strrchr(cutscene->path, '/') + 1);
}

/* The folder owns its mods, and shows them to others as constant. */
static char **fault_of(const Mod *owner) {
    Mod *mod;
    memcpy((void *)&mod, (const void *)&owner, sizeof(Mod *));
    return &mod->fault;
}

static void read_cutscene(ModFolder *mods, ModCutscene *cutscene, size_t root, Faults *faults) {
    const Mod *mod = cutscene->owner;
    const TimelineContext context = {.mod = &mod->info};
    FirstFault first;
    Timeline timeline;
    DiskName name;
    size_t size;
    /* All that is wrong with it may come of its mod.ini, which has been told. */
    Faults unheard = {.file = cutscene->path};
    FirstFault_Start(&first, cutscene->path, mod->has_faulty_info ? &unheard : faults, fault_of(mod), false);
    char *text = IniFile_Load(cutscene->path, TIMELINE_MAX_BYTES, &size, &first.own);
    cutscene->faulty =
        !Timeline_ParseIn(&timeline, text ? text : "", text ? size : 0, &context, &first.own) || !text ||
        mod->has_faulty_info;
    cutscene->when = timeline.trigger;
    if (!text)
        cutscene->when.half_read = true;
    FirstFault_Finish(&first);
    get_disk_name(cutscene, root, &name);
    *strrchr(name.text, '.') = '\0';
    /* Recordings state this hash, so what goes into it must not change. */
    mods->hash = TextHash_Add(TextHash_Add(mods->hash, name.text), text ? text : "");
    cutscene->text_hash = (int32_t)(TextHash_Add(TEXT_HASH_START, text ? text : "") >> 2);
    Timeline_Free(&timeline);
    free(text);
}

static void read_rules(ModRulesFile *file, Faults *faults) {
    FirstFault first;
    FirstFault_Start(&first, file->path, faults, fault_of(file->owner), true);
    file->rules = malloc(sizeof *file->rules);
    if (!file->rules) {
        Faults_Error(&first.own, 0, "out of memory");
    } else if (!BlendRules_Read(file->rules, file->path, &first.own)) {
        free(file->rules);
        file->rules = NULL;
    }
    FirstFault_Finish(&first);
}

/* ---- Two copies of one mod ---- */

static const char *name_in_saves(const Mod *mod) {
    return *mod->info.name ? mod->info.name : mod->folder;
}

/* A mod with no mod.ini may be from a release that had none, and keeps its name. Otherwise the last folder
 * stays, which is mostly the newer version. */
static const Mod *find_stronger_copy(const ModFolder *mods, int32_t index) {
    const Mod *mod = mods->mods[index];
    for (int32_t i = mods->mod_count - 1; *mod->info.name && i >= 0; i--) {
        const Mod *other = mods->mods[i];
        if (!other->is_off && !other->has_faulty_info && (i > index || !*other->info.name) &&
            Scan_Is(name_in_saves(other), mod->info.name))
            return other;
    }
    return NULL;
}

static void free_cutscene(ModCutscene *cutscene) {
    free(cutscene->path);
    free(cutscene->name);
    free(cutscene->story_name);
}

/* They would share their variables, and each scene would play twice. */
static void leave_out_copies(ModFolder *mods, const char *folder, Faults *faults) {
    for (int32_t i = 0; i < mods->mod_count; i++) {
        Mod *mod = mods->mods[i];
        const Mod *stronger = find_stronger_copy(mods, i);
        FirstFault first;
        int32_t kept = 0;
        if (!stronger)
            continue;
        FirstFault_Start(&first, folder, faults, &mod->fault, true);
        Faults_Error(&first.own, 0,
                     "the scenes of '%.100s' are left out, since '%.100s' is also the mod '%s'; keep one",
                     mod->folder, stronger->folder, mod->info.name);
        FirstFault_Finish(&first);
        for (int32_t scene = 0; scene < mods->cutscene_count; scene++) {
            if (mods->cutscenes[scene].owner == mod)
                free_cutscene(&mods->cutscenes[scene]);
            else
                mods->cutscenes[kept++] = mods->cutscenes[scene];
        }
        mods->cutscene_count = kept;
    }
}

/* ---- The folder ---- */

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
    return ModFolder_ReadChosen(mods, folder, NULL, faults);
}

bool ModFolder_ReadChosen(ModFolder *mods, const char *folder, bool (*is_off)(const char *mod),
                          Faults *faults) {
    const int errors = faults->errors;
    *mods = (ModFolder){.hash = TEXT_HASH_START};
    ModWalk_FindFiles(mods, folder, is_off, faults);
    leave_out_copies(mods, folder, faults);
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
    for (int32_t i = 0; i < mods->cutscene_count; i++)
        free_cutscene(&mods->cutscenes[i]);
    for (int32_t i = 0; i < mods->mod_count; i++) {
        ModInfo_Free(&mods->mods[i]->info);
        free(mods->mods[i]->folder);
        free(mods->mods[i]->fault);
        free(mods->mods[i]);
    }
    free((void *)mods->mods);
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
        if (Utf8_CompareFolded(name, mods->cutscenes[i].name) == 0 ||
            (!alike && Utf8_CompareFolded(name, mods->cutscenes[i].story_name) == 0))
            alike = &mods->cutscenes[i];
    }
    return alike;
}

bool ModCutscene_StartsItself(const ModCutscene *cutscene) {
    const TimelineTrigger *when = &cutscene->when;
    return when->cube != TIMELINE_NONE || when->zone != TIMELINE_NONE || when->var != TIMELINE_NONE ||
           when->life != TIMELINE_NONE || when->condition.count > 0;
}
