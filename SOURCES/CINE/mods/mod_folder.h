/* The one walk of a mod folder, for the game and for `lba2cine check`. Each subfolder is a mod. A mod's files
   are those at its top or, where it holds one folder and no .ini file, those of that folder. */
#ifndef CINE_MOD_FOLDER_H
#define CINE_MOD_FOLDER_H
#include "CINE/mods/mod_walk.h"

/* Reports what it leaves out, each fault of a rules file, and the first error of each faulty cutscene. A
 * folder that is not there is empty. Returns false if it reported an error; call ModFolder_Free either
 * way. */
bool ModFolder_Read(ModFolder *mods, const char *folder, Faults *faults);
/* The same, but lists the mods for which `is_off` is true without their files. */
bool ModFolder_ReadChosen(ModFolder *mods, const char *folder, bool (*is_off)(const char *mod),
                          Faults *faults);
void ModFolder_Free(ModFolder *mods);
/* By either of its names. Letter case counts only to choose between two. NULL if there is none. */
const ModCutscene *ModFolder_Find(const ModFolder *mods, const char *name);
/* Whether its trigger has a condition. */
bool ModCutscene_StartsItself(const ModCutscene *cutscene);

#endif
