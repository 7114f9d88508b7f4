/* The one walk of a mod folder, for the game and for `lba2cine check`. Each subfolder is a mod. A mod's files
   are those at its top or, where it holds one folder and no .ini file, those of that folder. */
#ifndef CINE_MOD_FOLDER_H
#define CINE_MOD_FOLDER_H
#include "CINE/rules.h"
#include "CINE/timeline.h"

#include <stdbool.h>

/* A mod that would pass one of these is left out with an error, and the others stay. */
enum {
    MOD_FOLDER_MAX_SCENES = 16384,
    MOD_FOLDER_MAX_RULES_FILES = 256,
    MOD_FOLDER_MAX_BYTES = 32 << 20 /* of timelines and rules together */
};

/* `name` and `mod` are UTF-8 with no control character, so they can be printed. */
typedef struct {
    char *path;
    char *name;           /* as `cine play` takes it, such as "lute/song" */
    char *mod;            /* "lute"; "" for a scene at the top */
    TimelineTrigger when; /* of a faulty file, what could be read */
    bool faulty;          /* its own text has an error; the files that it names are not looked at */
} ModScene;

typedef struct {
    char *path;
    char *name;        /* "rules.ini" or "lute/rules.ini" */
    BlendRules *rules; /* NULL if the file has a fault */
} ModRulesFile;

typedef struct {
    ModScene *scenes; /* in the order of the bytes of "NAME.ini" */
    int32_t scene_count;
    ModRulesFile
        *rules_files; /* the strongest first: the top one, then the mods' in the order of the alphabet */
    int32_t rules_count;
    uint32_t hash; /* of every scene's name and text, whatever the line endings; never 0 */
} ModFolder;

/* Reports what it leaves out, each fault of a rules file, and the first error of each faulty scene. A folder
   that is not there is empty. Returns false if it reported an error; call ModFolder_Free either way. */
bool ModFolder_Read(ModFolder *mods, const char *folder, Faults *faults);
void ModFolder_Free(ModFolder *mods);
/* Letter case counts only to choose between two. NULL if there is none. */
const ModScene *ModFolder_Find(const ModFolder *mods, const char *name);
/* Whether its trigger has a condition. */
bool ModScene_StartsItself(const ModScene *scene);

#endif
