/* Paths that a mod names. A mod is a stranger's work, so none may lead out of its folder. */
#ifndef CINE_MOD_PATH_H
#define CINE_MOD_PATH_H
#include "CINE/faults.h"

#include <stdbool.h>

enum {
    MOD_PATH_SIZE = 1024
};

/* The length of a path's folder, with its closing slash; 0 for a bare name. */
size_t ModPath_FolderLength(const char *path);

/* Whether a name ends in .ini, in any case, and is not hidden, as editors' and archivers' leftovers are. */
bool ModPath_IsIni(const char *name);
/* A symbolic link, or on Windows also a junction. */
bool ModPath_IsLink(const char *path);

/* Finds `name` beside the file `from`, whose first `root` bytes are the mod's folder. Returns NULL, or a
   constant text that says why the name is refused. The file need not exist. Letter case counts only to
   choose between two names, and `path` gets the spelling of the disk. */
const char *ModPath_Resolve(const char *from, size_t root, const char *name, char path[MOD_PATH_SIZE]);

/* For a file that is missing: offers the nearest name in its folder. Returns hint->text. */
const char *ModPath_Hint(const char *path, Hint *hint);

#endif
