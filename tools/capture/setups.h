/* How the runs behind two captures were set up differently. */
#ifndef CINE_SETUPS_H
#define CINE_SETUPS_H
#include "capture/index.h"

/* A "note:" for each thing that differs, or an empty text. `names` are what to call the two. For free(). */
char *Setups_Describe(const Index *const sides[2], const char *const names[2]);
/* The first lines that were given to one side alone, each between `before` and a newline. For free(). */
char *Setups_OnlyIn(const Index *const sides[2], int side, const char *before);
/* Whether both sides tell what their routes gave, as one of 0.1 does not. */
bool Setups_AreKnown(const Index *const sides[2]);

#endif
