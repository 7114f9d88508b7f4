#include "CINE/cutscene/variable_command.h"

#include "CINE/cutscene/answers.h"
#include "CINE/cutscene/playback.h"
#include "CINE/cutscene/variables.h"
#include "CINE/mods/mods.h"
#include "CINE/scan.h"

#include <stdio.h>
#include <string.h>

enum {
    WORD_SIZE = 80
};

/* "lute.helped = 1", as the list has it, is taken for "lute helped 1". */
static void take_word(const char **text, char word[WORD_SIZE]) {
    *text += strspn(*text, " \t");
    const size_t length = strcspn(*text, " \t.=");
    snprintf(word, WORD_SIZE, "%.*s", (int)length, *text);
    *text += length;
    (void)(Scan_Symbol(text, '.') || Scan_Symbol(text, '='));
}

static void print(const ModInfo *mod, int32_t var) {
    Message_Print("%s.%s = %d", mod->name, ModInfo_Variable(mod, var)->name, (int)Variables_Get(mod, var));
}

/* Of two copies of a mod, the last is the one that plays. NULL if there is none. */
static const ModInfo *find_mod(const char *name) {
    const ModFolder *mods = Mods_Get();
    for (int32_t i = mods->mod_count - 1; *name && i >= 0; i--)
        if (Scan_Is(mods->mods[i]->info.name, name))
            return &mods->mods[i]->info;
    return NULL;
}

bool VariableCommand_List(const char *rest) {
    const ModFolder *mods = Mods_Get();
    int32_t count = 0;
    (void)rest;
    for (int32_t i = 0; i < mods->mod_count; i++) {
        const ModInfo *mod = &mods->mods[i]->info;
        for (int32_t at = 0; at < mod->variable_count && find_mod(mod->name) == mod; at++, count++)
            print(mod, VAR_FIRST_NAMED + at);
    }
    if (count == 0)
        Message_Print("cine: no mod declares a variable");
    return true;
}

bool VariableCommand_Set(const char *rest) {
    char mod_name[WORD_SIZE], name[WORD_SIZE];
    int32_t value;
    Hint hint;
    take_word(&rest, mod_name);
    take_word(&rest, name);
    const ModInfo *mod = find_mod(mod_name);
    const int32_t var = mod ? ModInfo_FindVariable(mod, name) : -1;
    if (!Scan_IntegerIn(rest, VAR_LOWEST, VAR_HIGHEST, &value)) {
        Message_Print("usage: cine set MOD NAME VALUE, with a value from %d to %d", VAR_LOWEST, VAR_HIGHEST);
        return false;
    }
    if (var < 0) {
        Message_Print("cine: there is no variable %s.%s%s", mod_name, name,
                      mod && *ModInfo_Hint(mod, name, &hint) ? hint.text : "; cine vars lists them");
        return false;
    }
    Variables_Set(mod, var, value, WRITE_SEEN);
    Playback_ForgetConditions();
    print(mod, var);
    return true;
}

bool VariableCommand_Answer(const char *rest) {
    char choice[WORD_SIZE];
    int32_t value;
    rest += strspn(rest, " \t");
    const size_t length = strcspn(rest, " \t=");
    snprintf(choice, sizeof choice, "%.*s", (int)length, rest);
    rest += length;
    (void)Scan_Symbol(&rest, '=');
    if (!Scan_IntegerIn(rest, VAR_LOWEST, VAR_HIGHEST, &value)) {
        Message_Print("usage: cine answer CHOICE NUMBER");
        return false;
    }
    const bool is_kept = Answers_Give(choice, value);
    if (!is_kept)
        Message_Print("cine: too many answers are waiting for their choices");
    return is_kept;
}
