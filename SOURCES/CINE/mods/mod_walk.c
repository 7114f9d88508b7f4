#include "CINE/mods/mod_walk.h"

#include "CINE/mod_path.h"
#include "CINE/mods/first_fault.h"
#include "CINE/mods/mod_listing.h"
#include "CINE/scan.h"
#include "CINE/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_ENTRIES = 10 * MOD_LISTING_MAX_ENTRIES /* in all the folders that are listed */
};

typedef struct {
    ModFolder *mods;
    Faults *faults;
    bool (*is_off)(const char *mod);
    Mod *mod; /* whose files are being added */
    int32_t cutscene_room;
    int32_t entries;
    uint64_t bytes;
} Walk;

static void refuse(Walk *walk, const char *path, const char *why) {
    walk->faults->file = path;
    Faults_Error(walk->faults, 0, "not read: %s", why);
}

static bool may_open(Walk *walk, const ListedFile *file) {
    const char *why = NULL;
    if (Utf8_FindControl(file->name))
        why = "its name holds a control character; rename it";
    else if (ModPath_IsLink(file->path))
        why = "it is a link, which could lead outside the mod folder";
    if (why)
        refuse(walk, file->path, why);
    return !why;
}

/* "MOD/FILE", or whichever of the two is given, from malloc. An old zip tool leaves names that are not UTF-8:
   their stray bytes are written as %E9, so that such names can be typed and stay apart. */
static char *make_name(const char *mod, const char *file) {
    char joined[2 * MOD_PATH_SIZE], name[6 * MOD_PATH_SIZE] = "", *out = name;
    snprintf(joined, sizeof joined, "%s%s%s", mod, *mod && *file ? "/" : "", file);
    for (const char *next = joined; *next;) {
        const char *start = next;
        if (Utf8_Next(&next) == UTF8_INVALID)
            out += snprintf(out, 4, "%%%02X", (unsigned char)*start);
        else
            out += snprintf(out, 5, "%.*s", (int)(next - start), start);
    }
    return strdup(name);
}

/* A file over its own limit is refused unread, and so costs nothing. */
static uint64_t bytes_to_read(const ListedFile *file) {
    if (file->kind == LISTED_TIMELINE && file->size <= TIMELINE_MAX_BYTES)
        return file->size;
    return file->kind == LISTED_RULES && file->size <= RULES_MAX_BYTES ? file->size : 0;
}

static bool fits(Walk *walk, const char *path, int32_t cutscenes, uint64_t bytes) {
    const char *why = NULL;
    if (walk->mods->cutscene_count + cutscenes > MOD_FOLDER_MAX_CUTSCENES)
        why = "with it, the mod folder holds more than the limit of 16384 scenes";
    else if (walk->bytes + bytes > MOD_FOLDER_MAX_BYTES)
        why = "with it, the mod folder's .ini files are over the limit of 32 MiB";
    if (why)
        refuse(walk, path, why);
    return !why;
}

static bool make_room_for_cutscene(Walk *walk) {
    if (walk->mods->cutscene_count < walk->cutscene_room)
        return true;
    const int32_t room = 2 * walk->cutscene_room + 16;
    ModCutscene *grown = realloc(walk->mods->cutscenes, (size_t)room * sizeof *grown);
    if (!grown)
        return false;
    walk->mods->cutscenes = grown;
    walk->cutscene_room = room;
    return true;
}

static void add_cutscene(Walk *walk, const char *mod, const ListedFile *file) {
    if (!may_open(walk, file) || !fits(walk, file->path, 1, bytes_to_read(file)))
        return;
    const ModCutscene cutscene = {
        .path = strdup(file->path),
        .name = make_name(mod, file->name),
        .mod = walk->mod->folder,
        .story_name = make_name(*walk->mod->info.name ? walk->mod->info.name : mod, file->name),
        .owner = walk->mod};
    if (cutscene.path && cutscene.name && cutscene.story_name && make_room_for_cutscene(walk)) {
        *strrchr(cutscene.name, '.') = *strrchr(cutscene.story_name, '.') = '\0';
        walk->mods->cutscenes[walk->mods->cutscene_count++] = cutscene;
        walk->bytes += bytes_to_read(file);
        return;
    }
    free(cutscene.path);
    free(cutscene.name);
    free(cutscene.story_name);
    refuse(walk, file->path, "out of memory");
}

static void add_rules(Walk *walk, const char *mod, const ListedFile *file, const ModListing *beside) {
    ModFolder *mods = walk->mods;
    if (beside->count_of[LISTED_RULES] > 1 && strcmp(file->name, "rules.ini") != 0) {
        refuse(walk, file->path, "another file here differs from it only in letter case; keep one rules.ini");
        return;
    }
    if (!may_open(walk, file) || !fits(walk, file->path, 0, bytes_to_read(file)))
        return;
    if (mods->rules_count == MOD_FOLDER_MAX_RULES_FILES) {
        refuse(walk, file->path, "the mod folder holds more than the limit of 256 rules files");
        return;
    }
    if (!mods->rules_files)
        mods->rules_files = calloc(MOD_FOLDER_MAX_RULES_FILES, sizeof *mods->rules_files);
    const ModRulesFile rules = {strdup(file->path), make_name(mod, "rules.ini"), walk->mod, NULL};
    if (mods->rules_files && rules.path && rules.name) {
        mods->rules_files[mods->rules_count++] = rules;
        walk->bytes += bytes_to_read(file);
        return;
    }
    free(rules.path);
    free(rules.name);
    refuse(walk, file->path, "out of memory");
}

static bool has_ini_file(const ModListing *listing) {
    return listing->count_of[LISTED_TIMELINE] > 0 || listing->count_of[LISTED_RULES] > 0 ||
           listing->count_of[LISTED_MOD_INFO] > 0;
}

static void read_info(Walk *walk, const ListedFile *file) {
    FirstFault first;
    FirstFault_Start(&first, file->path, walk->faults, &walk->mod->fault, true);
    walk->mod->has_faulty_info = !ModInfo_ReadBeside(&walk->mod->info, file->path, &first.own);
    FirstFault_Finish(&first);
}

/* Returns false if its files are to be left out. */
static bool open_mod(Walk *walk, const char *name, const ModListing *listing) {
    ModFolder *mods = walk->mods;
    Mod **grown = (Mod **)realloc((void *)mods->mods, ((size_t)mods->mod_count + 1) * sizeof(Mod *));
    mods->mods = grown ? grown : mods->mods;
    Mod *mod = grown ? calloc(1, sizeof *mod) : NULL;
    if (!mod || !(mod->folder = make_name(name, ""))) {
        free(mod);
        refuse(walk, listing->files[0].path, "out of memory");
        return false;
    }
    walk->mod = mods->mods[mods->mod_count++] = mod;
    mod->is_off = *name && walk->is_off && walk->is_off(mod->folder);
    for (int32_t i = 0; i < listing->count && !mod->is_off; i++) {
        if (listing->files[i].kind == LISTED_MOD_INFO) {
            read_info(walk, &listing->files[i]);
            break;
        }
    }
    return !mod->is_off;
}

static void add_files(Walk *walk, const char *mod, const ModListing *listing) {
    walk->mod = NULL;
    if (has_ini_file(listing) && !open_mod(walk, mod, listing))
        return;
    for (int32_t i = 0; i < listing->count; i++) {
        const ListedFile *file = &listing->files[i];
        if (walk->mod && file->kind == LISTED_TIMELINE) {
            add_cutscene(walk, mod, file);
        } else if (walk->mod && file->kind == LISTED_RULES) {
            add_rules(walk, mod, file, listing);
        } else if (file->kind == LISTED_MISNAMED) {
            const char *ending = strrchr(file->name, '.');
            walk->faults->file = file->path;
            Faults_Warning(walk->faults, 0,
                           "not read, since its name ends in %s; save it as plain text named '%.*s'", ending,
                           (int)(ending - file->name), file->name);
        }
    }
}

static void list_folder(Walk *walk, ModListing *listing, const char *folder, Faults *faults) {
    *listing = (ModListing){.files = NULL};
    if (walk->entries > MOST_ENTRIES) {
        faults->file = folder;
        Faults_Error(faults, 0, "not read: the mod folder holds more than the limit of 200000 files");
        return;
    }
    ModListing_Read(listing, folder, faults);
    walk->entries += listing->entries;
}

/* A pack of several mods that was unpacked into a folder of its own. */
static void warn_if_too_deep(Walk *walk, const ListedFile *folder) {
    Faults unheard = {NULL, NULL, NULL, 0, 0};
    ModListing listing = {.files = NULL};
    if (!ModPath_IsLink(folder->path))
        list_folder(walk, &listing, folder->path, &unheard);
    walk->faults->file = folder->path;
    if (has_ini_file(&listing))
        Faults_Warning(walk->faults, 0,
                       "not read, since it is one of several folders within a mod; "
                       "if it is a mod, move it to the top of the mod folder");
    ModListing_Free(&listing);
}

/* The length of a path bounds the depth, and no link is followed. */
static void add_mod(Walk *walk, const char *mod, const ListedFile *folder) {
    ModListing listing;
    uint64_t bytes = 0;
    if (!may_open(walk, folder))
        return;
    list_folder(walk, &listing, folder->path, walk->faults);
    for (int32_t i = 0; i < listing.count; i++)
        bytes += bytes_to_read(&listing.files[i]);
    if (fits(walk, folder->path, listing.count_of[LISTED_TIMELINE], bytes))
        add_files(walk, mod, &listing);
    for (int32_t i = 0; i < listing.count && !has_ini_file(&listing); i++) {
        if (listing.files[i].kind != LISTED_FOLDER)
            continue;
        if (listing.count_of[LISTED_FOLDER] == 1)
            add_mod(walk, mod, &listing.files[i]);
        else
            warn_if_too_deep(walk, &listing.files[i]);
    }
    ModListing_Free(&listing);
}

/* Once any mod has been unpacked, archives are more likely to be what was left behind. */
static void warn_of_archives(Walk *walk, const ModListing *top) {
    for (int32_t i = 0; i < top->count && walk->mods->cutscene_count == 0 && walk->mods->rules_count == 0;
         i++) {
        walk->faults->file = top->files[i].path;
        if (top->files[i].kind == LISTED_ARCHIVE)
            Faults_Warning(walk->faults, 0, "not read, since it is an archive; unpack it here");
    }
}

/* Where the mod folder is itself a mod, its translations are no second one. */
static bool holds_translations(Walk *walk, const ListedFile *folder) {
    ModListing listing = {.files = NULL};
    bool holds_one = false;
    if (Scan_Is(folder->name, TRANSLATION_FOLDER) && !ModPath_IsLink(folder->path))
        list_folder(walk, &listing, folder->path, &(Faults){.file = folder->path});
    for (int32_t i = 0; i < listing.count; i++)
        holds_one = holds_one || Language_IsFileName(listing.files[i].name, ".ini");
    ModListing_Free(&listing);
    return holds_one;
}

void ModWalk_FindFiles(ModFolder *mods, const char *folder, bool (*is_off)(const char *mod), Faults *faults) {
    Walk walk = {.mods = mods, .faults = faults, .is_off = is_off};
    ModListing top;
    list_folder(&walk, &top, folder, faults);
    add_files(&walk, "", &top);
    for (int32_t i = 0; i < top.count; i++)
        if (top.files[i].kind == LISTED_FOLDER &&
            !(has_ini_file(&top) && holds_translations(&walk, &top.files[i])))
            add_mod(&walk, top.files[i].name, &top.files[i]);
    warn_of_archives(&walk, &top);
    ModListing_Free(&top);
    faults->file = folder;
}
