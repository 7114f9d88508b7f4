/* The [part NAME] sections of a hooks file: the files and hooks that `--only NAME` takes. docs/patching.md
 * gives the format. */
#ifndef CINE_PATCH_PARTS_H
#define CINE_PATCH_PARTS_H
#include "CINE/faults.h"
#include "common/files.h"

typedef struct {
    char *name;
    FileList files; /* paths in the engine's folder. One that ends in ".*" stands for every ending */
    FileList hooks;
} Part;

typedef struct {
    Part *all;
    int count;
} Parts;

/* Adds a hooks file's parts to those already there; sections of one name add up. Returns false after any
 * fault. */
bool Parts_Parse(Parts *parts, const char *text, size_t size, Faults *faults);
void Parts_Free(Parts *parts);
/* NULL if there is none of that name. */
Part *Parts_Find(const Parts *parts, const char *name);

/* Whether one of a part's `files` stands for this path. */
bool Part_Names(const char *pattern, const char *path);
bool Part_HasFile(const Part *part, const char *path);
bool Part_HasHook(const Part *part, const char *name);

#endif
