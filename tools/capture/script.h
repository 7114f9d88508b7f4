/* A route's timed console lines and key presses. */
#ifndef CINE_SCRIPT_H
#define CINE_SCRIPT_H
#include "CINE/faults.h"
#include "CINE/core/core.h"

enum {
    SCRIPT_MAX_TICKS = 2000000
};
enum {
    SCRIPT_MAX_STEPS = 100000
};

typedef struct {
    ScriptStep *steps;
    size_t count;
} Script;

/* `when` is TICK or TICK+POLLS; `what` is commands joined by semicolons. */
void Script_Add(Script *script, const char *when, const char *what, int line, Faults *faults);
/* By tick, ties in the order in which they were added. */
void Script_Sort(Script *script);

#endif
