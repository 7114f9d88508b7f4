#include "CINE/cutscene/acts.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/answers.h"
#include "CINE/cutscene/variables.h"
#include "CINE/fixed.h"
#include "CINE/items.h"

#include <string.h>

/* ---- Variables ---- */

/* A cube's variables are 0 when it is entered. */
static int32_t read_var(Acts acts, int32_t var) {
    return acts.how == FIRE_AHEAD && Variables_IsOfTheCube(var) ? 0 : Variables_Get(acts.mod, var);
}

static void write_var(Acts acts, int32_t var, int32_t value) {
    Variables_Set(acts.mod, var, value, acts.how == FIRE_AHEAD ? WRITE_AHEAD : WRITE_SEEN);
}

static bool holds(Acts acts, int32_t number) {
    const Condition *condition = Timeline_Condition(acts.head->timeline, number);
    for (int32_t i = 0; condition && i < condition->count; i++) {
        const ConditionTest test = condition->tests[i];
        if (!Condition_Passes(test, Variables_Tested(test.var, read_var(acts, test.var))))
            return false;
    }
    return true;
}

/* A gift never takes away what is over the limit already, and wakes no dead hero. */
static void give(Acts acts, const Item *item, int32_t count) {
    const int32_t before = read_var(acts, item->var), room = Hosts_Cutscene()->room_in_var(item->var);
    const int32_t most = room < item->most ? room : item->most;
    if (before < item->least && item->var == VAR_LIFE)
        return;
    const int32_t after =
        Fixed_Clamp(before + count * item->unit, item->least, before > most ? before : most);
    write_var(acts, item->var, after);
    if (after != before && (acts.how == FIRE_WATCHED || acts.how == FIRE_SKIPPED))
        Hosts_Cutscene()->show_gift(item->var, before);
}

/* ---- Choices ---- */

const TimelineAnswer *Acts_AnswerOf(const Timeline *timeline, const TimelineAct *ask, int32_t answer) {
    return &timeline->answers[timeline->elements[ask->element].choice.first + answer];
}

Menu Acts_Menu(Acts acts, const TimelineAct *ask) {
    const TimelineElement *choice = &acts.head->timeline->elements[ask->element];
    Menu menu = {.count = 0};
    for (int32_t i = 0; i < choice->choice.count; i++) {
        const TimelineAnswer *answer = Acts_AnswerOf(acts.head->timeline, ask, i);
        if (!holds(acts, answer->condition))
            continue;
        if ((choice->given & GIVEN_VALUE) && answer->value == choice->choice.fallback)
            menu.fallback = menu.count;
        menu.answers[menu.count++] = i;
    }
    return menu;
}

int32_t Acts_TakeGivenRow(const Timeline *timeline, const TimelineAct *ask, const Menu *menu) {
    const char *name = Timeline_Text(timeline, timeline->elements[ask->element].name);
    int32_t value;
    if (!Answers_Take(name, &value))
        return TIMELINE_NONE;
    for (int32_t row = 0; row < menu->count; row++)
        if (Acts_AnswerOf(timeline, ask, menu->answers[row])->value == value)
            return row;
    Message_Log("cine: '%s' offers no answer %d now, so it takes its default", name, (int)value);
    return menu->fallback;
}

static void keep_answer(Acts acts, const TimelineAct *ask, int32_t answer) {
    const Timeline *timeline = acts.head->timeline;
    acts.head->start.decisions[ask->decision] = (uint8_t)(DECISION_FIRST_ANSWER + answer);
    write_var(acts, Timeline_Written(timeline, ask), Acts_AnswerOf(timeline, ask, answer)->value);
}

void Acts_Answer(Acts acts, const TimelineAct *ask, int32_t answer) {
    memset(acts.head->start.decisions + ask->decision, DECISION_OPEN,
           (size_t)(TIMELINE_MAX_DECISIONS - ask->decision));
    keep_answer(acts, ask, answer);
}

void Acts_AnswerUnasked(Acts acts, const TimelineAct *ask) {
    const int32_t decided = acts.head->start.decisions[ask->decision];
    if (decided >= DECISION_FIRST_ANSWER) {
        keep_answer(acts, ask, decided - DECISION_FIRST_ANSWER);
        return;
    }
    const Menu menu = Acts_Menu(acts, ask);
    const int32_t given =
        acts.how == FIRE_SOUGHT ? Acts_TakeGivenRow(acts.head->timeline, ask, &menu) : TIMELINE_NONE;
    Acts_Answer(acts, ask, menu.answers[given == TIMELINE_NONE ? menu.fallback : given]);
}

/* ---- Firing ---- */

/* A choice with every answer hidden is passed over. */
static void decide(Acts acts, const TimelineAct *act) {
    uint8_t *decision = &acts.head->start.decisions[act->decision];
    if ((!act->condition && act->verb != VERB_ASK) || *decision != DECISION_OPEN)
        return;
    const bool is_taken =
        holds(acts, act->condition) && (act->verb != VERB_ASK || Acts_Menu(acts, act).count > 0);
    *decision = is_taken ? DECISION_TAKEN : DECISION_PASSED_OVER;
}

bool Acts_IsStop(const Playhead *head, const TimelineAct *act) {
    if (act->verb == VERB_ASK)
        return head->start.decisions[act->decision] >= DECISION_TAKEN;
    return (act->verb == VERB_WAIT || Timeline_IsBoxed(act)) && Playhead_Takes(head, act);
}

const TimelineAct *Acts_FireOne(Acts acts, int32_t time) {
    const TimelineAct *act = Playhead_Due(acts.head, time);
    if (act)
        decide(acts, act);
    Playhead_Step(acts.head, time);
    if (!act || !Playhead_Takes(acts.head, act))
        return act;
    if (act->verb == VERB_SET)
        write_var(acts, act->as.set.var, act->as.set.value);
    else if (act->verb == VERB_ADD)
        write_var(acts, act->as.set.var, read_var(acts, act->as.set.var) + act->as.set.value);
    else if (act->verb == VERB_GIVE)
        give(acts, Item_InVar(act->as.set.var), act->as.set.value);
    return act;
}

const TimelineAct *Acts_Fire(Acts acts, int32_t time) {
    for (const TimelineAct *act; (act = Acts_FireOne(acts, time)) != NULL;) {
        if (!Acts_IsStop(acts.head, act))
            continue;
        if (acts.how == FIRE_WATCHED || (acts.how == FIRE_SKIPPED && act->verb == VERB_ASK)) {
            Playhead_Settle(acts.head);
            return act;
        }
        if (act->verb == VERB_ASK)
            Acts_AnswerUnasked(acts, act);
    }
    return NULL;
}
