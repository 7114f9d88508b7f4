/* Picks the line for a hook, once its anchor is known. */
#ifndef CINE_PATCH_SPOT_H
#define CINE_PATCH_SPOT_H
#include "patch/hooks.h"
#include "patch/source.h"

typedef struct {
    const Hook *hook;
    int line;    /* the hook goes above this one */
    int model;   /* the line whose indentation it takes, or -1 for none */
    bool deeper; /* it is indented one level more than that line */
} Spot;

/* Each returns NULL, or why the hook cannot go there. `name` is the token that names the function, and
 * `anchor` the one that the hook goes before or after; for `at`, it is `name` again. */
const char *Spot_InFunction(Spot *spot, const Source *source, const Hook *hook, int name, int anchor);
const char *Spot_InFile(Spot *spot, const Source *source, const Hook *hook);

#endif
