#include "check/plot_slots.h"

#include "CINE/fixed.h"
#include "CINE/items.h"
#include "common/memory.h"

#include <stdlib.h>

int32_t PlotSlots_TriggerTests(const PlotScene *scene, ConditionTest tests[CONDITION_MAX_TESTS + 2]) {
    const TimelineTrigger *trigger = &scene->timeline.trigger;
    int32_t count = 0;
    if (!scene->has_trigger)
        return 0;
    for (; count < trigger->condition.count; count++)
        tests[count] = trigger->condition.tests[count];
    if (trigger->var != TIMELINE_NONE)
        tests[count++] = (ConditionTest){trigger->var, IF_EQUAL, trigger->value};
    if (trigger->once && trigger->done_var != TIMELINE_NONE)
        tests[count++] = (ConditionTest){trigger->done_var, IF_EQUAL, 0};
    return count;
}

bool PlotSlots_FiresUnasked(const PlotScene *scene) {
    const TimelineTrigger *trigger = &scene->timeline.trigger;
    return scene->has_trigger && !trigger->action && trigger->life == TIMELINE_NONE;
}

/* The hero can have any number of an item. Of a script's variable we know only the values that the mod
 * expects, and that of a new game. */
static void note_test(PlotSlots *slots, ConditionTest test) {
    PlotVar *var = &slots->vars[test.var];
    const Item *item = Item_InVar(test.var);
    if (!var->slot) {
        var->slot = slots->count++;
        var->lowest = var->highest = test.value;
        ValueSet_Give(&var->guesses, 0);
    }
    var->lowest = test.value < var->lowest ? test.value : var->lowest;
    var->highest = test.value > var->highest ? test.value : var->highest;
    for (int32_t value = test.value - 1; item && value <= test.value + 1; value++)
        ValueSet_Give(&var->guesses, Fixed_Clamp(value, 0, item->most / item->unit));
    if (!item && (test.passes & IF_EQUAL))
        ValueSet_Give(&var->guesses, test.value);
}

static void note_writes(PlotSlots *slots, const PlotScene *scene) {
    const Timeline *timeline = &scene->timeline;
    if (scene->is_start && timeline->trigger.done_var != TIMELINE_NONE)
        slots->vars[timeline->trigger.done_var].is_raised = true;
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++) {
        if (Timeline_Written(timeline, act) == TIMELINE_NONE)
            continue;
        PlotVar *var = &slots->vars[Timeline_Written(timeline, act)];
        const bool adds = act->verb == VERB_ADD || act->verb == VERB_GIVE;
        var->is_raised = var->is_raised || act->verb == VERB_ASK || act->as.set.value != 0;
        var->rises = var->rises || (adds && act->as.set.value > 0);
        var->falls = var->falls || (adds && act->as.set.value < 0);
    }
}

static void note_scene(PlotSlots *slots, const PlotScene *scene) {
    ConditionTest tests[CONDITION_MAX_TESTS + 2];
    for (int32_t i = PlotSlots_TriggerTests(scene, tests); i-- > 0;)
        note_test(slots, tests[i]);
    for (int32_t i = 0; i < scene->timeline.condition_count; i++)
        for (int32_t j = 0; j < scene->timeline.conditions[i].count; j++)
            note_test(slots, scene->timeline.conditions[i].tests[j]);
    note_writes(slots, scene);
}

/* A variable of the game that the mod raises is taken to be its own. What can be spent is the game's. */
static void start_variable(PlotSlots *slots, const Plot *plot, int32_t number) {
    PlotVar *var = &slots->vars[number];
    const Item *item = Item_InVar(number);
    var->is_the_games = number < VAR_FIRST_NAMED && (!var->is_raised || (item && item->most > 1));
    if (number >= VAR_FIRST_NAMED)
        slots->new_game[var->slot] = ModInfo_Variable(plot->mod, number)->value;
    else if (var->is_the_games || item)
        slots->new_game[var->slot] = SLOT_UNKNOWN;
}

static bool needs_a_spot(const TimelineTrigger *trigger) {
    return trigger->zone != TIMELINE_NONE || trigger->box.is_given || trigger->near_to.slot != TIMELINE_NONE;
}

PlotSlots *PlotSlots_Make(const Plot *plot) {
    PlotSlots *slots = Memory_Zeroed(1, sizeof *slots);
    slots->count = SLOT_OF_DONE_VAR + 1;
    slots->of_trigger = Memory_Zeroed(plot->count, sizeof(int32_t));
    for (int32_t i = 0; i < plot->count; i++) {
        const PlotScene *scene = &plot->scenes[i];
        note_scene(slots, scene);
        const bool has_state =
            PlotSlots_FiresUnasked(scene) || (scene->has_trigger && scene->timeline.trigger.once);
        slots->of_trigger[i] = has_state ? slots->count++ : 0;
    }
    slots->new_game = Memory_Zeroed(slots->count, sizeof(int32_t));
    for (int32_t var = 0; var < VAR_FIRST_NAMED + plot->mod->variable_count; var++)
        if (slots->vars[var].slot)
            start_variable(slots, plot, var);
    for (int32_t i = 0; i < plot->count; i++)
        if (PlotSlots_FiresUnasked(&plot->scenes[i]) && !needs_a_spot(&plot->scenes[i].timeline.trigger))
            slots->new_game[slots->of_trigger[i]] = TRIGGER_DUE;
    return slots;
}

void PlotSlots_Free(PlotSlots *slots) {
    for (size_t i = 0; i < sizeof slots->vars / sizeof *slots->vars; i++)
        ValueSet_Free(&slots->vars[i].guesses);
    free(slots->of_trigger);
    free(slots->new_game);
    free(slots);
}
