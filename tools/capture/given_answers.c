#include "capture/given_answers.h"

#include "CINE/scan.h"

#include <stdio.h>
#include <string.h>

/* The name becomes one word of a console line, so it has nothing that would end that. */
bool GivenAnswers_Parse(GivenAnswers *answers, const char *text) {
    GivenAnswer answer = {"", 0};
    text += strspn(text, " \t");
    const size_t length = strcspn(text, "=; \t\r\n");
    const char *rest = text + length;
    if (answers->count == GIVEN_ANSWERS_MAX || length == 0 || length >= sizeof answer.choice ||
        !Scan_Symbol(&rest, '=') || !Scan_IntegerIn(rest, INT16_MIN, INT16_MAX, &answer.value))
        return false;
    memcpy(answer.choice, text, length);
    answers->all[answers->count++] = answer;
    return true;
}

static bool has_answer(const Timeline *timeline, const TimelineElement *choice, int32_t value) {
    for (int32_t i = 0; i < choice->choice.count; i++)
        if (timeline->answers[choice->choice.first + i].value == value)
            return true;
    return false;
}

static void check(const GivenAnswer *answer, const SceneChain *chain, Faults *faults) {
    bool is_named = false;
    Hint hint;
    Hint_Start(&hint, answer->choice);
    for (int32_t scene = 0; scene < chain->scene_count; scene++) {
        const Timeline *timeline = &chain->scenes[scene].timeline;
        for (int32_t i = 0; i < timeline->element_count; i++) {
            const TimelineElement *element = &timeline->elements[i];
            if (element->kind != ELEMENT_CHOICE)
                continue;
            const char *name = Timeline_Text(timeline, element->name);
            if (Scan_Is(name, answer->choice) && has_answer(timeline, element, answer->value))
                return;
            is_named = is_named || Scan_Is(name, answer->choice);
            Hint_Offer(&hint, name);
        }
    }
    if (is_named)
        Faults_Error(faults, 0, "--answer: the choice '%s' has no answer %d", answer->choice,
                     (int)answer->value);
    else
        Faults_Error(faults, 0, "--answer: this chain has no choice '%s'%s", answer->choice, hint.text);
}

void GivenAnswers_CheckAgainst(const GivenAnswers *answers, const SceneChain *chain, Faults *faults) {
    for (int i = 0; i < answers->count; i++)
        check(&answers->all[i], chain, faults);
}

bool GivenAnswers_AddTo(const GivenAnswers *answers, Route *route, int32_t tick, Faults *faults) {
    bool ok = true;
    for (int i = 0; ok && i < answers->count; i++) {
        char line[SCRIPT_LINE_SIZE];
        snprintf(line, sizeof line, "cine answer %s %d", answers->all[i].choice, (int)answers->all[i].value);
        ok = Route_AddLinesAt(route, tick, line, faults);
    }
    return ok;
}
