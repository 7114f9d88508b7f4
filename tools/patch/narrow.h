/* Cuts a patch set down to one of its parts. */
#ifndef CINE_PATCH_NARROW_H
#define CINE_PATCH_NARROW_H
#include "patch/patch_set.h"

/* Returns false, having said why, if there is no such part, or it names what the set lacks. */
bool Narrow_ToPart(PatchSet *set, const char *name);
/* The part of the set that the engine was last patched with, or NULL for the whole or for none. */
const char *Narrow_InstalledPart(const PatchSet *set, const char *engine);

#endif
