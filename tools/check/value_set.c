#include "check/value_set.h"

#include "CINE/fixed.h"
#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    WHOLE_RANGE = VAR_HIGHEST - VAR_LOWEST
};

/* They are kept in order. */
void ValueSet_Give(ValueSet *set, int32_t value) {
    int32_t at = 0;
    for (int32_t end = set->count; at < end;) {
        const int32_t middle = (at + end) / 2;
        at = set->given[middle] < value ? middle + 1 : at;
        end = set->given[middle] < value ? end : middle;
    }
    if (at < set->count && set->given[at] == value)
        return;
    set->given = Memory_Grow(set->given, (size_t)set->count, sizeof value);
    memmove(set->given + at + 1, set->given + at, (size_t)(set->count++ - at) * sizeof value);
    set->given[at] = value;
}

void ValueSet_Add(ValueSet *set, int32_t amount, int32_t times) {
    int32_t *reach = amount > 0 ? &set->rise : &set->fall;
    const int64_t further = *reach + (int64_t)abs(amount) * times;
    *reach = further < WHOLE_RANGE ? (int32_t)further : WHOLE_RANGE;
    for (int32_t other = abs(amount); other;) {
        const int32_t rest = set->step % other;
        set->step = other;
        other = rest;
    }
}

void ValueSet_GiveFrom(ValueSet *set, int32_t least) {
    ValueSet_Give(set, least);
    ValueSet_Add(set, 1, WHOLE_RANGE);
}

void ValueSet_Free(ValueSet *set) {
    free(set->given);
    *set = (ValueSet){.given = NULL};
}

static bool passes(int32_t value, int32_t var, const ConditionTest *tests, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (tests[i].var == var && !Condition_Passes(tests[i], value))
            return false;
    return true;
}

/* An add stops at the end of the range, and one that turns back from there is out of step. */
static int32_t step_of(const ValueSet *set) {
    return set->step == 0 || (set->rise && set->fall) ? 1 : set->step;
}

static int32_t within_range(int32_t value) {
    return Fixed_Clamp(value, VAR_LOWEST, VAR_HIGHEST);
}

/* The least value that passes is the least of all, or the first step at or past one that is tested. */
static bool can_pass_from(const ValueSet *set, int32_t given, int32_t var, const ConditionTest *tests,
                          int32_t count) {
    const int32_t step = step_of(set), low = given - set->fall / step * step, high = given + set->rise;
    bool can_pass = passes(within_range(low), var, tests, count);
    for (int32_t i = 0; i < 2 * count && !can_pass; i++) {
        const int32_t mark = tests[i / 2].value + i % 2, value = low + (mark - low + step - 1) / step * step;
        can_pass = mark > low && value - step < high &&
                   passes(within_range(value < high ? value : high), var, tests, count);
    }
    return can_pass;
}

bool ValueSet_CanPass(const ValueSet *set, int32_t var, const ConditionTest *tests, int32_t count) {
    for (int32_t i = 0; i < set->count; i++)
        if (can_pass_from(set, set->given[i], var, tests, count))
            return true;
    return false;
}

static char *list_given(const ValueSet *set) {
    char *text = Memory_Format("%d", (int)set->given[0]);
    for (int32_t i = 1; i < set->count; i++) {
        char *longer = Memory_Format("%s%s%d", text, i + 1 < set->count ? ", " : " or ", (int)set->given[i]);
        free(text);
        text = longer;
    }
    return text;
}

char *ValueSet_Text(const ValueSet *set) {
    enum {
        MOST_LISTED = 20
    };
    const int low = within_range(set->given[0] - set->fall);
    const int high = within_range(set->given[set->count - 1] + set->rise);
    if (!set->rise && !set->fall && set->count <= MOST_LISTED)
        return list_given(set);
    if (set->count > 1)
        return Memory_Format("some values from %d to %d", low, high);
    return step_of(set) > 1 ? Memory_Format("%d to %d in steps of %d", low, high, (int)step_of(set))
                            : Memory_Format("%d to %d", low, high);
}
