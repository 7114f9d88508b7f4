/* Which files of a mod folder count, and under what names. */
#ifndef CINE_MOD_WALK_H
#define CINE_MOD_WALK_H
#include "CINE/rules.h"
#include "CINE/timeline.h"

#include <stdbool.h>

/* A mod that would pass one of these is left out with an error, and the others stay. */
enum {
    MOD_FOLDER_MAX_CUTSCENES = 16384,
    MOD_FOLDER_MAX_RULES_FILES = 256,
    MOD_FOLDER_MAX_BYTES = 32 << 20 /* of timelines and rules together */
};

typedef struct {  /* a subfolder that holds a scene or rules, or the top of the mod folder */
    char *folder; /* its name; "" for the top */
    ModInfo info; /* empty without a mod.ini */
    bool is_off;  /* the player has switched it off, so none of its files is read */
    bool has_faulty_info;
    char *fault; /* its first error, or NULL */
} Mod;

/* `name` and `mod` are UTF-8 with no control character, so they can be printed. */
typedef struct {
    char *path;
    char *name;       /* as `cine play` takes it, such as "lute/song" */
    const char *mod;  /* "lute"; "" for a cutscene at the top */
    char *story_name; /* by which saves know it: `name`, but with the mod's name from its mod.ini */
    const Mod *owner;
    int32_t text_hash;    /* never negative */
    TimelineTrigger when; /* of a faulty file, what could be read */
    bool faulty;          /* its own text has an error; the files that it names are not looked at */
} ModCutscene;

typedef struct {
    char *path;
    char *name; /* "rules.ini" or "lute/rules.ini" */
    const Mod *owner;
    BlendRules *rules; /* NULL if the file has a fault */
} ModRulesFile;

typedef struct {
    Mod **mods; /* the top first, then in the order of their folders' bytes */
    int32_t mod_count;
    ModCutscene *cutscenes; /* in the order of the bytes of "NAME.ini" */
    int32_t cutscene_count;
    ModRulesFile
        *rules_files; /* the strongest first: the top one, then the mods' in the order of the alphabet */
    int32_t rules_count;
    uint32_t hash; /* of every cutscene's name and text, whatever the line endings; never 0 */
} ModFolder;

/* The first half of ModFolder_Read. Gives each cutscene and rules file its path and names, and reads only
 * each mod.ini. `is_off` is asked about each subfolder, unless it is NULL. */
void ModWalk_FindFiles(ModFolder *mods, const char *folder, bool (*is_off)(const char *mod), Faults *faults);

#endif
