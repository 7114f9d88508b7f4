#include "check/plot_variables.h"

#include "check/value_set.h"
#include "check/var_name.h"
#include "common/memory.h"

#include <stdlib.h>

enum {
    ALL_VARS = VAR_FIRST_NAMED + MOD_MAX_VARIABLES
};

/* Number 0 is the trigger's, and the others are numbered as in an act. NULL for a trigger that is not
 * read. */
static const Condition *condition_of(const PlotScene *scene, int32_t number) {
    if (number == 0)
        return scene->has_trigger ? &scene->timeline.trigger.condition : NULL;
    return Timeline_Condition(&scene->timeline, number);
}

/* ---- Never set, never read ---- */

void PlotVariables_CheckUse(const Plot *plot, const char *path) {
    bool is_set[ALL_VARS] = {false}, is_read[ALL_VARS] = {false};
    for (const PlotScene *scene = plot->scenes; scene < plot->scenes + plot->count; scene++) {
        const Timeline *timeline = &scene->timeline;
        for (int32_t i = 0; i < timeline->act_count; i++)
            if (Timeline_Written(timeline, &timeline->acts[i]) != TIMELINE_NONE)
                is_set[Timeline_Written(timeline, &timeline->acts[i])] = true;
        for (int32_t number = 0; number <= timeline->condition_count; number++) {
            const Condition *condition = condition_of(scene, number);
            for (int32_t i = 0; condition && i < condition->count; i++)
                is_read[condition->tests[i].var] = true;
        }
    }
    plot->faults->file = path;
    for (int32_t var = VAR_FIRST_NAMED; var < VAR_FIRST_NAMED + plot->mod->variable_count; var++) {
        const ModVariable *variable = ModInfo_Variable(plot->mod, var);
        if (!is_set[var] && !is_read[var])
            Faults_Warning(plot->faults, variable->line, "'%s' is never set and never read", variable->name);
        else if (!is_set[var])
            Faults_Warning(plot->faults, variable->line, "'%s' is never set, so it is always %d",
                           variable->name, (int)variable->value);
        else if (!is_read[var])
            Faults_Warning(plot->faults, variable->line, "'%s' is never read: no condition tests it",
                           variable->name);
    }
}

/* ---- The values that the mod can give ---- */

typedef struct {
    bool can_play;
    bool *is_open;    /* by condition: it can hold, or has been reported and so causes no further warning */
    bool *is_counted; /* by act: its write is among the values */
} Progress;

typedef struct {
    const Plot *plot;
    ValueSet any, values[ALL_VARS];
    Progress *scenes;
    bool has_grown;
} Survey;

static void start_values(Survey *survey) {
    const ModInfo *mod = survey->plot->mod;
    for (int32_t var = 0; var < VAR_FIRST_NAMED + mod->variable_count; var++) {
        ValueSet_Free(&survey->values[var]);
        if (var >= VAR_FIRST_NAMED)
            ValueSet_Give(&survey->values[var], ModInfo_Variable(mod, var)->value);
        else
            ValueSet_GiveFrom(&survey->values[var], var >= VAR_MONEY ? 0 : VAR_LOWEST);
    }
}

static void count_write(Survey *survey, const PlotScene *scene, const TimelineAct *act) {
    if ((act->verb != VERB_SET && act->verb != VERB_ADD) || act->as.set.var < VAR_FIRST_NAMED)
        return;
    if (act->verb == VERB_SET)
        ValueSet_Give(&survey->values[act->as.set.var], act->as.set.value);
    else
        ValueSet_Add(&survey->values[act->as.set.var], act->as.set.value, scene->most_plays);
}

/* The variable for which the condition fails, or TIMELINE_NONE. `values` NULL lets each have any. */
static int32_t find_obstacle(const Survey *survey, const PlotScene *scene, int32_t number,
                             const ValueSet *values) {
    const Condition *condition = condition_of(scene, number);
    const TimelineTrigger *trigger = &scene->timeline.trigger;
    ConditionTest tests[CONDITION_MAX_TESTS + 1];
    int32_t count = 0;
    for (; condition && count < condition->count; count++)
        tests[count] = condition->tests[count];
    if (condition && number == 0 && trigger->var != TIMELINE_NONE)
        tests[count++] = (ConditionTest){trigger->var, IF_EQUAL, trigger->value};
    for (int32_t i = 0; i < count; i++)
        if (!ValueSet_CanPass(values ? &values[tests[i].var] : &survey->any, tests[i].var, tests, count))
            return tests[i].var;
    return TIMELINE_NONE;
}

static bool opens(Survey *survey, int32_t index, int32_t number) {
    bool *is_open = &survey->scenes[index].is_open[number];
    if (!*is_open &&
        find_obstacle(survey, &survey->plot->scenes[index], number, survey->values) == TIMELINE_NONE)
        *is_open = survey->has_grown = true;
    return *is_open;
}

static void let_play(Survey *survey, int32_t index) {
    survey->has_grown = survey->has_grown || !survey->scenes[index].can_play;
    survey->scenes[index].can_play = true;
}

/* `takes_all` passes over the conditions. */
static void count_scene(Survey *survey, int32_t index, bool takes_all) {
    const PlotScene *scene = &survey->plot->scenes[index];
    for (int32_t i = 0; i < scene->timeline.act_count; i++) {
        const TimelineAct *act = &scene->timeline.acts[i];
        if (!takes_all && act->condition && !opens(survey, index, act->condition))
            continue;
        if (!survey->scenes[index].is_counted[i])
            count_write(survey, scene, act);
        survey->scenes[index].is_counted[i] = !takes_all;
        if (!takes_all && Plot_Next(scene, act) != TIMELINE_NONE)
            let_play(survey, Plot_Next(scene, act));
        int32_t count;
        const TimelineAnswer *answers = Plot_Answers(&scene->timeline, act, &count);
        for (int32_t row = 0; row < count; row++)
            if (takes_all || !answers[row].condition || opens(survey, index, answers[row].condition))
                ValueSet_Give(&survey->values[Timeline_Written(&scene->timeline, act)], answers[row].value);
    }
}

/* From a new game, until nothing more can happen. */
static void count_what_can_happen(Survey *survey) {
    do {
        survey->has_grown = false;
        for (int32_t i = 0; i < survey->plot->count; i++) {
            if (survey->plot->scenes[i].is_start && opens(survey, i, 0))
                let_play(survey, i);
            if (survey->scenes[i].can_play)
                count_scene(survey, i, false);
        }
    } while (survey->has_grown);
}

/* ---- Conditions ---- */

/* Returns false if the condition can hold. */
static bool warn_of(Survey *survey, int32_t index, int32_t number, const char *limit) {
    const Plot *plot = survey->plot;
    const PlotScene *scene = &plot->scenes[index];
    const int32_t clash = find_obstacle(survey, scene, number, NULL);
    const int32_t var = clash != TIMELINE_NONE ? clash : find_obstacle(survey, scene, number, survey->values);
    if (var == TIMELINE_NONE)
        return false;
    const Condition *condition = condition_of(scene, number);
    const ConditionText text = VarName_InCondition(plot->mod, condition);
    const VarName name = VarName_Of(plot->mod, var);
    char *values = ValueSet_Text(&survey->values[var]);
    if (clash != TIMELINE_NONE)
        Plot_Warn(plot, scene, condition->line, "'%s' can never hold: no value of %s passes all %s",
                  text.text, name.text, number ? "its tests" : "the trigger's tests");
    else
        Plot_Warn(plot, scene, condition->line, "'%s' can never hold: %s can only be %s%s", text.text,
                  name.text, values, limit);
    free(values);
    return survey->scenes[index].is_open[number] = true;
}

/* Only the first, since the others may wait for it. Returns false if there is none. */
static bool warn_of_deadlock(Survey *survey) {
    for (int32_t i = 0; i < survey->plot->count; i++) {
        const PlotScene *scene = &survey->plot->scenes[i];
        const int32_t last = survey->scenes[i].can_play ? scene->timeline.condition_count : 0;
        for (int32_t number = 0; number <= last; number++)
            if (!survey->scenes[i].is_open[number] &&
                warn_of(survey, i, number, ", since the other acts that set it are never reached"))
                return true;
    }
    return false;
}

void PlotVariables_CheckConditions(const Plot *plot) {
    Survey *survey = Memory_Zeroed(1, sizeof *survey);
    survey->plot = plot;
    survey->scenes = Memory_Zeroed(plot->count, sizeof *survey->scenes);
    ValueSet_GiveFrom(&survey->any, VAR_LOWEST);
    start_values(survey);
    for (int32_t i = 0; i < plot->count; i++) {
        survey->scenes[i].is_open = Memory_Zeroed(plot->scenes[i].timeline.condition_count + 1, sizeof(bool));
        survey->scenes[i].is_counted = Memory_Zeroed(plot->scenes[i].timeline.act_count, sizeof(bool));
        count_scene(survey, i, true);
    }
    for (int32_t i = 0; i < plot->count; i++)
        for (int32_t number = 0; number <= plot->scenes[i].timeline.condition_count; number++)
            warn_of(survey, i, number, "");
    start_values(survey);
    count_what_can_happen(survey);
    for (int told = 0; told <= FAULT_MAX_SHOWN && warn_of_deadlock(survey); told++)
        count_what_can_happen(survey);
    for (int32_t i = 0; i < plot->count; i++) {
        free(survey->scenes[i].is_open);
        free(survey->scenes[i].is_counted);
    }
    for (int32_t var = 0; var < ALL_VARS; var++)
        ValueSet_Free(&survey->values[var]);
    ValueSet_Free(&survey->any);
    free(survey->scenes);
    free(survey);
}
