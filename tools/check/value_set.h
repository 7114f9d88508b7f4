/* The values that a variable may come to have. It errs only by holding too many. */
#ifndef CINE_CHECK_VALUE_SET_H
#define CINE_CHECK_VALUE_SET_H
#include "CINE/condition.h"

typedef struct { /* all zero is empty */
    int32_t *given;
    int32_t count;
    int32_t rise, fall; /* how far from one of those all the adds together can take it */
    int32_t step;       /* divides every add */
} ValueSet;

void ValueSet_Give(ValueSet *set, int32_t value);
void ValueSet_Add(ValueSet *set, int32_t amount, int32_t times);
/* Every value from `least` up. */
void ValueSet_GiveFrom(ValueSet *set, int32_t least);
void ValueSet_Free(ValueSet *set);

/* Whether one of its values passes all those of the tests that are of `var`. */
bool ValueSet_CanPass(const ValueSet *set, int32_t var, const ConditionTest *tests, int32_t count);
/* Such as "0, 1 or 5", or "0 to 6 in steps of 2". The caller frees it. */
char *ValueSet_Text(const ValueSet *set);

#endif
