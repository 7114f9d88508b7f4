#include "CINE/cutscene/answers.h"

#include "CINE/scan.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_GIVEN = 64,
    NAME_SIZE = 65
};

static struct {
    struct {
        char choice[NAME_SIZE];
        int32_t value;
    } given[MOST_GIVEN];
    int32_t count;
    bool uses_defaults;
} s_answers;

bool Answers_Give(const char *choice, int32_t value) {
    if (s_answers.count == MOST_GIVEN)
        return false;
    snprintf(s_answers.given[s_answers.count].choice, NAME_SIZE, "%s", choice);
    s_answers.given[s_answers.count++].value = value;
    return true;
}

void Answers_UseDefaults(void) {
    s_answers.uses_defaults = true;
}

int32_t Answers_Waiting(void) {
    return s_answers.count;
}

void Answers_Reset(void) {
    s_answers.count = 0;
    s_answers.uses_defaults = false;
}

bool Answers_Take(const char *choice, int32_t *value) {
    for (int32_t i = 0; i < s_answers.count; i++) {
        if (!Scan_Is(s_answers.given[i].choice, choice))
            continue;
        *value = s_answers.given[i].value;
        memmove(&s_answers.given[i], &s_answers.given[i + 1],
                (size_t)(--s_answers.count - i) * sizeof *s_answers.given);
        return true;
    }
    return false;
}

bool Answers_UsesDefaults(void) {
    return s_answers.uses_defaults;
}
