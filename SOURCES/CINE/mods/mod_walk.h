/* The first half of ModFolder_Read: which files count, and under what names. */
#ifndef CINE_MOD_WALK_H
#define CINE_MOD_WALK_H
#include "CINE/mods/mod_folder.h"

/* Gives each scene and rules file its path and names, in no order, and reads none. */
void ModWalk_FindFiles(ModFolder *mods, const char *folder, Faults *faults);

#endif
