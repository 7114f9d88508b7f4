/* Variables and conditions, spelt as a timeline spells them. */
#ifndef CINE_CHECK_VAR_NAME_H
#define CINE_CHECK_VAR_NAME_H
#include "CINE/mod_info.h"

typedef struct {
    char text[MOD_NAME_SIZE];
} VarName;

typedef struct {
    char text[CONDITION_MAX_TESTS * (MOD_NAME_SIZE + sizeof ", <= -32768")];
} ConditionText;

/* Such as "paid", "201" or "item.money". */
VarName VarName_Of(const ModInfo *mod, int32_t var);
/* Such as "paid = 1, item.money >= 5". */
ConditionText VarName_InCondition(const ModInfo *mod, const Condition *condition);

#endif
