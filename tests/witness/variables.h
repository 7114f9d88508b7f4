/* The writable static data of the running program, from the symbol table in its file. */
#ifndef CINE_WITNESS_VARIABLES_H
#define CINE_WITNESS_VARIABLES_H
#include "witness/region.h"

#include <stdbool.h>

void Variables_Read(void);
/* Told apart by their names. */
Regions Variables_OfEngine(void);
Regions Variables_OfPatchSet(void);
/* NULL if there is none. */
const Region *Variables_Named(const char *name);
const Region *Variables_Function(const char *name); /* one of the patch set's */
const Region *Variables_At(const void *address);
bool Variables_WereOptimisedAtLinking(void);
bool Variables_IsInProgram(const void *address);

#endif
