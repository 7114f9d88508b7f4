/* Private to this folder: passes a mod's faults on, and keeps its first error for the menu. */
#ifndef CINE_FIRST_FAULT_H
#define CINE_FIRST_FAULT_H
#include "CINE/faults.h"

#include <stdbool.h>

typedef struct {
    Faults own; /* to be given to the reader */
    Faults *outer;
    char **kept;
    bool tells_all, has_error;
} FirstFault;

/* The first error goes to *kept, from malloc, unless that holds one. Only it goes on to `outer`, unless
 * `tells_all`. */
void FirstFault_Start(FirstFault *first, const char *file, Faults *outer, char **kept, bool tells_all);
/* Adds what was passed on to the counts of `outer`. */
void FirstFault_Finish(const FirstFault *first);

#endif
