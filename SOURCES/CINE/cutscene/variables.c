#include "CINE/cutscene/variables.h"

#include "CINE/cutscene/game_vars.h"
#include "CINE/cutscene/story.h"
#include "CINE/cutscene/writes.h"
#include "CINE/fixed.h"
#include "CINE/items.h"

#include <ctype.h>
#include <stdio.h>

typedef struct {
    char text[2 * MOD_NAME_SIZE];
} FullName;

static FullName full_name(const ModInfo *mod, int32_t var) {
    FullName name;
    snprintf(name.text, sizeof name.text, "%s.%s", mod->name, ModInfo_Variable(mod, var)->name);
    for (char *c = name.text; *c; c++)
        *c = (char)tolower((unsigned char)*c);
    return name;
}

static int32_t number_for_writes(const ModInfo *mod, int32_t var) {
    if (var < VAR_FIRST_NAMED)
        return var;
    const FullName name = full_name(mod, var);
    return VAR_FIRST_NAMED + (int32_t)(TextHash_Add(TEXT_HASH_START, name.text) >> 2);
}

bool Variables_IsOfTheCube(int32_t var) {
    return var >= TIMELINE_GAME_VARS && var < TIMELINE_GAME_VARS + TIMELINE_CUBE_VARS;
}

int32_t Variables_Get(const ModInfo *mod, int32_t var) {
    if (var < VAR_FIRST_NAMED)
        return GameVars_Get(var);
    const FullName name = full_name(mod, var);
    const Note *note = SavedState_Find(Story_Notes(), (Note){.kind = NOTE_VARIABLE, .name = name.text});
    return note ? Fixed_Clamp(note->numbers[0], VAR_LOWEST, VAR_HIGHEST) : ModInfo_Variable(mod, var)->value;
}

static void set_named(const ModInfo *mod, int32_t var, int32_t value, WriteKind kind) {
    const FullName name = full_name(mod, var);
    const Note before = {NOTE_BEFORE, name.text, {Variables_Get(mod, var)}};
    if (kind == WRITE_AHEAD && Story_Rest().name && !SavedState_Find(Story_Notes(), before))
        Story_Note(before);
    Story_Note((Note){NOTE_VARIABLE, name.text, {value}});
    if (kind == WRITE_SEEN)
        Writes_Note(number_for_writes(mod, var), value);
}

void Variables_Set(const ModInfo *mod, int32_t var, int32_t value, WriteKind kind) {
    const bool is_of_the_cube = Variables_IsOfTheCube(var);
    value = is_of_the_cube ? Fixed_Clamp(value, 0, UINT8_MAX) : Fixed_Clamp(value, VAR_LOWEST, VAR_HIGHEST);
    if (var >= VAR_FIRST_NAMED)
        set_named(mod, var, value, kind);
    else if (kind == WRITE_SEEN)
        GameVars_Set(var, value);
    else if (kind == WRITE_UNSEEN)
        GameVars_SetUnseen(var, value);
    else if (!is_of_the_cube)
        Story_SetAhead(var, value);
}

int32_t Variables_Tested(int32_t var, int32_t value) {
    return var == VAR_LIFE || var == VAR_MAGIC ? value / Item_InVar(var)->unit : value;
}

bool Variables_FailedInBetween(const ModInfo *mod, const Condition *condition) {
    for (int32_t i = 0; Writes_Count() > 0 && i < condition->count; i++) {
        ConditionTest test = condition->tests[i];
        test.var = number_for_writes(mod, test.var);
        if (test.var != VAR_LIFE && test.var != VAR_MAGIC && Writes_Failed(test))
            return true;
    }
    return false;
}

void Variables_Note(const ModInfo *mod, VariableValues *values) {
    for (int32_t var = 0; var < VAR_FIRST_NAMED + mod->variable_count; var++)
        values->of[var] = Variables_Get(mod, var);
}

void Variables_PutBack(const ModInfo *mod, const VariableValues *values, const Timeline *timeline,
                       int32_t act_count, bool is_same_cube) {
    for (int32_t i = 0; i < act_count; i++) {
        const int32_t var = Timeline_Written(timeline, &timeline->acts[i]);
        if (var != TIMELINE_NONE && (is_same_cube || !Variables_IsOfTheCube(var)) &&
            Variables_Get(mod, var) != values->of[var])
            Variables_Set(mod, var, values->of[var], WRITE_UNSEEN);
    }
}
