#include "CINE/cutscene/writes.h"

enum {
    MOST_WRITES = 2048,
    MOST_VALUES = 64 /* of one variable, so that a counter does not crowd the others out */
};

static struct {
    struct {
        int32_t var, value;
    } list[MOST_WRITES];
    int32_t count;
} s_writes;

void Writes_Note(int32_t var, int32_t value) {
    int32_t others = 0;
    for (int32_t i = 0; i < s_writes.count; i++) {
        if (s_writes.list[i].var != var)
            continue;
        if (s_writes.list[i].value == value)
            return;
        others++;
    }
    if (s_writes.count == MOST_WRITES || others == MOST_VALUES)
        return;
    s_writes.list[s_writes.count].var = var;
    s_writes.list[s_writes.count++].value = value;
}

bool Writes_Failed(ConditionTest test) {
    for (int32_t i = 0; i < s_writes.count; i++)
        if (s_writes.list[i].var == test.var && !Condition_Passes(test, s_writes.list[i].value))
            return true;
    return false;
}

int32_t Writes_Count(void) {
    return s_writes.count;
}

void Writes_CutBack(int32_t count) {
    s_writes.count = count;
}
