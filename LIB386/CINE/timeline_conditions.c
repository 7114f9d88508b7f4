/* Variables, items and conditions, as a timeline writes them. */
#include "CINE/items.h"
#include "CINE/scan.h"
#include "CINE/timeline_reader.h"
#include "CINE/typed_text.h"

#include <string.h>

enum {
    FIRST_FREE_VAR = 200,
    LAST_FREE_VAR = 230
};

void Reader_WarnOfWrite(TimelineReader *reader, int32_t var) {
    if (var == VAR_OTHER_MONEY)
        Faults_Warning(
            reader->faults, reader->line,
            "variable 8 is the other planet's money, so this pays nobody; use 'game give item=money'");
    else if (var >= 0 && var < TIMELINE_GAME_VARS && (var < FIRST_FREE_VAR || var > LAST_FREE_VAR))
        Faults_Warning(
            reader->faults, reader->line,
            "the game may use variable %d itself; a variable that mod.ini declares is the mod's own", var);
}

bool Reader_Variable(TimelineReader *reader, const char *text, int32_t *var) {
    *var = TIMELINE_NONE;
    if (!ModInfo_IsVariableName(text))
        return Scan_IntegerIn(text, 0, TIMELINE_GAME_VARS - 1, var);
    *var = reader->context ? ModInfo_FindVariable(reader->context->mod, text) : VAR_FIRST_NAMED;
    if (*var < 0) {
        Hint hint;
        READER_ERROR(reader, "the variable '%s' is not declared%s", text,
                     *ModInfo_Hint(reader->context->mod, text, &hint)
                         ? hint.text
                         : "; give it a line under [variables] in mod.ini, after a [mod] section");
    }
    return true;
}

int32_t Reader_Item(TimelineReader *reader, const char *name) {
    const Item *item = Item_Named(name);
    if (item)
        return item->var;
    Hint hint;
    Hint_Start(&hint, name);
    for (item = ITEMS; item->name; item++)
        Hint_Offer(&hint, item->name);
    READER_ERROR(reader, "there is no item '%.60s'%s", name,
                 *hint.text ? hint.text
                            : "; try money, keys, hearts, magic, clover or one of the inventory's");
    return VAR_MONEY;
}

/* Returns the IF_ bits, or 0. */
static int32_t scan_sign(const char **text) {
    static const struct {
        const char *sign;
        int32_t passes;
    } SIGNS[] = {
        {"!=", IF_LESS | IF_MORE},
        {"<=", IF_LESS | IF_EQUAL},
        {">=", IF_MORE | IF_EQUAL},
        {"==", IF_EQUAL},
        {"=", IF_EQUAL},
        {"<", IF_LESS},
        {">", IF_MORE},
    };
    for (size_t i = 0; i < sizeof SIGNS / sizeof *SIGNS; i++) {
        if (strncmp(*text, SIGNS[i].sign, strlen(SIGNS[i].sign)) == 0) {
            *text += strlen(SIGNS[i].sign);
            return SIGNS[i].passes;
        }
    }
    return 0;
}

static bool read_tested(TimelineReader *reader, const char *name, int32_t *var) {
    const char *rest = name;
    if (Scan_Word(&rest, "item") && Scan_Symbol(&rest, '.')) {
        *var = Reader_Item(reader, rest);
        return true;
    }
    if (!Reader_Variable(reader, name, var))
        return false;
    if (*var == VAR_OTHER_MONEY)
        Faults_Warning(reader->faults, reader->line, "variable 8 is not the hero's money; test item.money");
    return true;
}

static bool read_test(TimelineReader *reader, char *text, ConditionTest *test) {
    char *sign = text + strcspn(text, "!<=>");
    const char *rest = sign;
    test->passes = scan_sign(&rest);
    *sign = '\0';
    return test->passes && Scan_IntegerIn(rest, VAR_LOWEST, VAR_HIGHEST, &test->value) &&
           read_tested(reader, TypedText_PlainSpaces(text), &test->var);
}

bool Reader_Condition(TimelineReader *reader, const char *text, Condition *condition) {
    char test[2 * READER_MAX_NAME];
    *condition = (Condition){.line = reader->line};
    for (bool has_more = true; has_more; condition->count++) {
        const size_t length = strcspn(text, ",");
        if (condition->count == CONDITION_MAX_TESTS || length >= sizeof test)
            return false;
        memcpy(test, text, length);
        test[length] = '\0';
        if (!read_test(reader, test, &condition->tests[condition->count]))
            return false;
        has_more = text[length] == ',';
        text += length + has_more;
    }
    return true;
}

bool Reader_AddCondition(TimelineReader *reader, const char *text, int32_t *condition) {
    Condition read;
    if (!Reader_Condition(reader, text, &read))
        return false;
    if (reader->conditions.used == TIMELINE_MAX_DECISIONS * sizeof read) {
        READER_ERROR(reader, "more than the limit of %d conditions", TIMELINE_MAX_DECISIONS);
        reader->stopped = true;
        return true;
    }
    Reader_Append(reader, &reader->conditions, &read, sizeof read);
    *condition = (int32_t)(reader->conditions.used / sizeof read);
    return true;
}
