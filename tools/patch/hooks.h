/* Hooks files: which line goes where. docs/patching.md gives the format. */
#ifndef CINE_PATCH_HOOKS_H
#define CINE_PATCH_HOOKS_H
#include "CINE/faults.h"
#include "common/blob.h"

#include <stdbool.h>

enum {
    MAX_HOOKS = 1000
};

typedef enum {
    HOOK_BEFORE,
    HOOK_AFTER,
    HOOK_START,
    HOOK_END, /* of the function, or with none, of the file */
    HOOK_TOP
} HookSide;

typedef struct {
    char *name, *file, *line;
    char *function, *anchor, *following; /* each may be NULL */
    HookSide side;
    bool every;
    int out;         /* how many enclosing statements to climb out of first */
    bool is_implied; /* no hooks file gives it: see includes.h */
} Hook;

typedef struct {
    Hook *all;
    int count;
} Hooks;

/* Adds a file's hooks to those already there. Returns false after any fault. */
bool Hooks_Parse(Hooks *hooks, const char *text, size_t size, Faults *faults);
void Hooks_Free(Hooks *hooks);
bool Hooks_Has(const Hooks *hooks, const char *name);
/* Appends a section that reads back as the same hook. */
void Hook_Write(const Hook *hook, Blob *text);
void Hook_Free(Hook *hook);

/* Whether the hook goes into the file at `path`. One that was read with a fault may lack its file or line. */
bool Hooks_IsFor(const Hook *hook, const char *path);
/* Whether a path is written as a hook's must be: relative, with forward slashes, and staying inside. */
bool Hooks_IsInnerPath(const char *path);
bool Hooks_IsCMake(const char *path);
bool Hooks_IsIdentifier(const char *text);
/* Whether a heading starts an [engine NAME] section, which Hooks_Parse leaves to Requirements_Parse. */
bool Hooks_IsEngineHeading(const char *heading);

#endif
