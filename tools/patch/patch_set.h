/* What `apply` puts into an engine: the hooks, and the files that are copied. */
#ifndef CINE_PATCH_SET_H
#define CINE_PATCH_SET_H
#include "common/blob.h"
#include "patch/hooks.h"
#include "patch/parts.h"
#include "patch/requirements.h"

/* The hooks are copied with the sources, so that the hash in `cine version` covers them, and so that a later
 * release knows which lines this one wrote. */
#define HOOKS_COPY "SOURCES/CINE/hooks.ini"

enum {
    MAX_FILE_SIZE = 8 << 20
};

typedef struct {
    char *path; /* within the engine's folder */
    Blob text;
} Copy;

typedef struct {
    Hooks hooks;
    Requirements requirements;
    Parts parts;
    const char *only; /* the part that it was cut down to, or NULL */
    Copy *copies;
    int copy_count;
} PatchSet;

/* The two folders that are copied, then NULL. */
extern const char *const COPIED_FOLDERS[];

/* Reads the set in `folder`, with its cfg/hooks.ini unless `hook_files` (ended by NULL) names others.
 * Returns false, having said why, on a fault. Free the set in either case. */
bool PatchSet_Load(PatchSet *set, const char *folder, const char *const *hook_files);
void PatchSet_Free(PatchSet *set);
bool PatchSet_IsCopiedPath(const char *path);

#endif
