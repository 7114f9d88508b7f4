#include "check/var_name.h"

#include "CINE/items.h"

#include <stdio.h>
#include <string.h>

VarName VarName_Of(const ModInfo *mod, int32_t var) {
    VarName name;
    if (var >= VAR_FIRST_NAMED)
        snprintf(name.text, sizeof name.text, "%s", ModInfo_Variable(mod, var)->name);
    else if (Item_InVar(var))
        snprintf(name.text, sizeof name.text, "item.%s", Item_InVar(var)->name);
    else
        snprintf(name.text, sizeof name.text, "%d", (int)var);
    return name;
}

ConditionText VarName_InCondition(const ModInfo *mod, const Condition *condition) {
    static const char *const SIGNS[] = {[IF_LESS] = "<",
                                        [IF_EQUAL] = "=",
                                        [IF_MORE] = ">",
                                        [IF_LESS | IF_EQUAL] = "<=",
                                        [IF_LESS | IF_MORE] = "!=",
                                        [IF_MORE | IF_EQUAL] = ">="};
    ConditionText whole = {""};
    for (int32_t i = 0; i < condition->count; i++) {
        const ConditionTest test = condition->tests[i];
        const VarName name = VarName_Of(mod, test.var);
        const size_t used = strlen(whole.text);
        snprintf(whole.text + used, sizeof whole.text - used, "%s%s %s %d", i ? ", " : "", name.text,
                 SIGNS[test.passes], (int)test.value);
    }
    return whole;
}
