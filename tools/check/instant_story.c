#include "check/instant_story.h"

#include "CINE/fixed.h"
#include "CINE/items.h"
#include "check/var_name.h"
#include "common/memory.h"

#include <stdio.h>
#include <stdlib.h>

/* ---- Following the acts ---- */

/* A script may change a variable of the game at any time, so only the mod's own settle anything. */
static uint8_t decide(const InstantStory *story, int32_t number) {
    const Condition *condition = Timeline_Condition(story->timeline, number);
    uint8_t decision = DECISION_TAKEN;
    for (int32_t i = 0; condition && i < condition->count; i++) {
        const ConditionTest test = condition->tests[i];
        if (test.var < VAR_FIRST_NAMED || story->vars[test.var].kind != KNOWN_VALUE)
            decision = DECISION_OPEN;
        else if (!Condition_Passes(test, story->vars[test.var].value))
            return DECISION_PASSED_OVER;
    }
    return decision;
}

static void set(Known *known, int32_t value, const TimelineAct *act, bool is_sure) {
    if (is_sure)
        *known = (Known){KNOWN_VALUE, value, 0};
    else if (known->kind != KNOWN_VALUE || known->value != value)
        *known = (Known){KNOWN_BY_CONDITION, 0, act->line};
}

static void add(Known *known, const TimelineAct *act, bool is_sure) {
    enum {
        MOST_CHANGE = 1 << 30
    };
    const int32_t sum = known->value + act->as.set.value;
    const bool is_of_the_cube = act->as.set.var >= TIMELINE_GAME_VARS && act->as.set.var < VAR_MONEY;
    if (!is_sure)
        *known = (Known){KNOWN_BY_CONDITION, 0, act->line};
    else if (known->kind == KNOWN_VALUE)
        known->value =
            is_of_the_cube ? Fixed_Clamp(sum, 0, UINT8_MAX) : Fixed_Clamp(sum, VAR_LOWEST, VAR_HIGHEST);
    else if (known->kind == KNOWN_NOTHING || known->kind == KNOWN_CHANGE)
        *known = (Known){KNOWN_CHANGE, Fixed_Clamp(sum, -MOST_CHANGE, MOST_CHANGE), 0};
}

static void follow(InstantStory *story, const TimelineAct *act, bool is_sure) {
    const int32_t var = Timeline_Written(story->timeline, act);
    if (act->verb == VERB_ASK)
        story->vars[var] = (Known){KNOWN_BY_ANSWER, 0, act->line};
    else if (act->verb == VERB_SET)
        set(&story->vars[var], act->as.set.value, act, is_sure);
    else if (act->verb == VERB_ADD)
        add(&story->vars[var], act, is_sure);
    else if (act->verb == VERB_GIVE)
        add(&story->gifts[var], act, is_sure);
    else if (act->element == ELEMENT_GAME && (act->verb == VERB_ENABLE || act->verb == VERB_DISABLE))
        set(&story->controls, act->verb == VERB_ENABLE, act, is_sure);
    if (act->verb == VERB_GIVE && story->vars[var].kind != KNOWN_NOTHING)
        story->vars[var].kind = KNOWN_BY_GAME;
}

InstantStory *InstantStory_Make(const Timeline *timeline, const ModInfo *mod, int32_t time) {
    InstantStory *story = Memory_Zeroed(1, sizeof *story);
    story->timeline = timeline;
    story->mod = mod;
    story->controls = (Known){KNOWN_VALUE, timeline->controls, 0};
    time = time < timeline->duration ? time : timeline->duration;
    while (story->fired < timeline->act_count && timeline->acts[story->fired].time <= time) {
        const TimelineAct *act = &timeline->acts[story->fired++];
        const uint8_t decision = decide(story, act->condition);
        if (act->condition)
            story->decisions[act->decision] = decision;
        if (decision != DECISION_PASSED_OVER)
            follow(story, act, decision == DECISION_TAKEN);
        if (decision == DECISION_TAKEN && Timeline_IsBranch(act))
            break;
    }
    return story;
}

/* ---- Printing ---- */

void InstantStory_PrintText(const char *text) {
    for (; *text; text++)
        if (*text == '\n')
            fputs("\\n", stdout);
        else
            putchar(*text);
}

static uint8_t decision_of(const InstantStory *story, const TimelineAct *act) {
    return act->condition ? story->decisions[act->decision] : DECISION_TAKEN;
}

static void end_line(const InstantStory *story, const TimelineAct *act) {
    if (decision_of(story, act) == DECISION_OPEN) {
        const ConditionText text =
            VarName_InCondition(story->mod, Timeline_Condition(story->timeline, act->condition));
        printf(" (if %s)", text.text);
    }
    putchar('\n');
}

void InstantStory_PrintBranches(const InstantStory *story) {
    const Timeline *timeline = story->timeline;
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + story->fired; act++) {
        if (!Timeline_IsBranch(act) || decision_of(story, act) == DECISION_PASSED_OVER)
            continue;
        const int32_t asset = act->as.change.asset;
        printf("branch = to %s at %d.%03d",
               asset == TIMELINE_NONE ? "the game" : Timeline_Text(timeline, timeline->assets[asset].path),
               act->time / 1000, act->time % 1000);
        end_line(story, act);
    }
}

static void print_known(Known known) {
    if (known.kind == KNOWN_VALUE)
        printf("%d\n", known.value);
    else if (known.kind == KNOWN_CHANGE)
        printf("(as before) %c %d\n", known.value < 0 ? '-' : '+', abs(known.value));
    else if (known.kind == KNOWN_BY_GAME)
        puts("(depends on the game)");
    else
        printf("(depends on the %s on line %d)\n", known.kind == KNOWN_BY_ANSWER ? "answer" : "condition",
               known.line);
}

void InstantStory_PrintGame(const InstantStory *story) {
    fputs("game.active = ", stdout);
    if (story->controls.kind == KNOWN_VALUE)
        puts(story->controls.value ? "yes" : "no");
    else
        print_known(story->controls);
    for (int32_t var = 0; var < VAR_FIRST_NAMED + story->mod->variable_count; var++) {
        if (story->vars[var].kind == KNOWN_NOTHING)
            continue;
        if (var >= VAR_FIRST_NAMED)
            printf("game.var.%s = ", ModInfo_Variable(story->mod, var)->name);
        else
            printf("game.%s.%d = ", var < TIMELINE_GAME_VARS ? "var" : "cube_var", var % TIMELINE_GAME_VARS);
        print_known(story->vars[var]);
    }
    for (const Item *item = ITEMS; item->name; item++) {
        Known gift = story->gifts[item->var];
        if (gift.kind == KNOWN_NOTHING)
            continue;
        gift.kind = gift.kind == KNOWN_CHANGE ? KNOWN_VALUE : gift.kind;
        printf("game.gift.%s = ", item->name);
        print_known(gift);
    }
}

/* Each line of a speaker takes the place of his last. */
void InstantStory_PrintSubtitles(const InstantStory *story, int32_t element, int32_t time) {
    const Timeline *timeline = story->timeline;
    const TimelineAct *rival = NULL;
    for (int32_t i = story->fired; i-- > 0;) {
        const TimelineAct *act = &timeline->acts[i];
        if (act->element != element || act->verb != VERB_SAY ||
            decision_of(story, act) == DECISION_PASSED_OVER)
            continue;
        if (!Timeline_IsBoxed(act) && time < act->time + act->length) {
            printf("%s.says = ", Timeline_Text(timeline, timeline->elements[element].name));
            InstantStory_PrintText(Timeline_Text(timeline, act->as.thing.text));
            if (rival)
                printf(" (unless line %d is said)", rival->line);
            end_line(story, act);
        }
        if (decision_of(story, act) == DECISION_TAKEN)
            return;
        rival = act;
    }
}
