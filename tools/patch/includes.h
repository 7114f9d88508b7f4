/* The line that declares our calls in a hooked file, which a hooks file need not ask for. */
#ifndef CINE_PATCH_INCLUDES_H
#define CINE_PATCH_INCLUDES_H
#include "patch/hooks.h"

/* Adds a hook that includes CINE/ENGINE/hooks.h to each C++ file in which a hook names something of ours,
 * unless one of that file's hooks includes it already. The new hooks come first. */
void Includes_Add(Hooks *hooks);

#endif
