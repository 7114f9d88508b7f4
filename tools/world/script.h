/* The actors' scripts, as lists of steps that end with {0}. steps.h has the steps and their operands.

   A Life script runs from the top on every tick. It is a list of rules: some IF steps, then the DO steps
   that run when all of them hold. A Track script, of TRACK steps, resumes where it stopped.

       {IF_DISTANCE, SLOT_HERO, 2000, LESS}, {EITHER}, {IF_KEYS, 1}, {IF_MONEY, 5, AT_LEAST},
           {DO_TRACK, OPEN},
       {OTHERWISE},
           {DO_TRACK, SHUT},
*/
#ifndef WORLD_SCRIPT_H
#define WORLD_SCRIPT_H
#include <stdint.h>

/* A row of the world's tables gives only the fields and operands that it needs, and the rest are zero. */
#pragma GCC diagnostic ignored "-Wmissing-braces"
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

typedef enum {
    STEP_END,

    /* Each of these changes the condition after it. */
    ONCE,      /* it holds only the first time */
    EACH_TIME, /* it holds only in the tick in which it becomes true */
    EITHER,    /* where it holds, the next condition is not asked */

    OTHERWISE, /* starts the DO steps that run when a condition of the rule fails */
    ALWAYS,    /* ends a rule, so that the DO steps after it have no condition */
    STATE,     /* number. A tick runs one state, at first the steps before any STATE */

    SWITCH,  /* the condition after it gives a value, and leaves out its own value and comparison */
    CASE,    /* value, comparison; then the DO steps of the first case that fits */
    OR_CASE, /* the same, and it shares the steps of the next case */

#define CONDITION(name, opcode, operands) name,
#define STEP(name, opcode, operands) name,
#include "world/steps.h"

    STEP_KIND_COUNT
} StepKind;

/* The engine's own numbers. */
typedef enum {
    EQUAL,
    MORE,
    LESS,
    AT_LEAST,
    AT_MOST,
    DIFFERENT
} StepComparison;

enum {
    STEP_MAX_OPERANDS = 10
};

typedef struct {
    StepKind kind;
    int32_t operands[STEP_MAX_OPERANDS];
} Step;

#endif
