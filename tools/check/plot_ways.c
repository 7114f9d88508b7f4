#include "check/plot_ways.h"

#include "check/playthrough.h"
#include "check/var_name.h"
#include "common/memory.h"

#include <stdlib.h>

typedef struct {
    bool has_no_answer[TIMELINE_MAX_ELEMENTS];
    bool is_in_told_loop;
    bool heeds_the_game; /* it tests what a script or the player may change while a loop goes round */
} SceneNotes;

typedef struct {
    const Plot *plot;
    Playthrough playthrough;
    SceneNotes *notes;
} Ways;

/* ---- Choices ---- */

/* Names a test that fails for each answer. */
static void warn_of_no_answer(void *user, const PlotScene *scene, const TimelineAct *ask,
                              const int32_t *values) {
    Ways *ways = user;
    bool *is_told = &ways->notes[scene - ways->plot->scenes].has_no_answer[ask->element];
    Condition state = {.count = 0};
    int32_t count;
    const TimelineAnswer *answers = Plot_Answers(&scene->timeline, ask, &count);
    if (*is_told)
        return;
    *is_told = true;
    for (int32_t row = 0; row < count; row++) {
        const Condition *condition = Timeline_Condition(&scene->timeline, answers[row].condition);
        ConditionTest found = {0, IF_EQUAL, 0};
        for (int32_t i = condition->count; i-- > 0;) {
            const int32_t var = condition->tests[i].var,
                          value = values[ways->playthrough.slots->vars[var].slot];
            if (value != SLOT_UNKNOWN && !Condition_Passes(condition->tests[i], value))
                found = (ConditionTest){var, IF_EQUAL, value};
        }
        int32_t at = 0;
        while (at < state.count && state.tests[at].var != found.var)
            at++;
        state.tests[at] = found;
        state.count += at == state.count;
    }
    const ConditionText text = VarName_InCondition(ways->plot->mod, &state);
    Plot_Warn(ways->plot, scene, ask->line,
              "'%s' has no answer to show when %s, and is then passed over; give it an answer with no if, or "
              "give this ask one",
              Timeline_Text(&scene->timeline, scene->timeline.elements[ask->element].name), text.text);
}

static bool may_lack_answers(const Timeline *timeline) {
    for (int32_t i = 0; i < timeline->act_count; i++) {
        int32_t count, hidden = 0;
        const TimelineAnswer *answers = Plot_Answers(timeline, &timeline->acts[i], &count);
        while (hidden < count && answers[hidden].condition)
            hidden++;
        if (count && hidden == count)
            return true;
    }
    return false;
}

/* ---- Loops ---- */

static bool heeds_the_game(const Timeline *timeline) {
    for (int32_t i = 0; i < timeline->condition_count; i++)
        for (int32_t j = 0; j < timeline->conditions[i].count; j++)
            if (timeline->conditions[i].tests[j].var < VAR_FIRST_NAMED)
                return true;
    return false;
}

/* One that was not played to the end may get out, and a loop with no act that leads out has been told. */
static bool counts_as_way_out(const Ways *ways, const PlaythroughState *state, bool has_player) {
    return state->ends || !state->is_played || !ways->plot->scenes[state->scene].can_end ||
           (has_player && ways->notes[state->scene].heeds_the_game);
}

/* For each state, whether the chain can end from it. The caller frees that. */
static bool *find_ways_out(const Ways *ways, bool has_player) {
    const Playthrough *playthrough = &ways->playthrough;
    bool *gets_out = Memory_Zeroed(playthrough->state_count, sizeof(bool));
    /* The steps into each state, as lists of 1 more than their places. */
    int32_t *first = Memory_Zeroed(playthrough->state_count, sizeof(int32_t));
    int32_t *next = Memory_Zeroed(playthrough->step_count, sizeof(int32_t));
    int32_t *found = Memory_Zeroed(playthrough->state_count, sizeof(int32_t)), count = 0;
    for (int32_t i = 0; i < playthrough->step_count; i++) {
        next[i] = first[playthrough->steps[i].to];
        first[playthrough->steps[i].to] = i + 1;
    }
    for (int32_t i = 0; i < playthrough->state_count; i++)
        if ((gets_out[i] = counts_as_way_out(ways, &playthrough->states[i], has_player)))
            found[count++] = i;
    for (int32_t i = 0; i < count; i++) {
        for (int32_t into = first[found[i]]; into; into = next[into - 1]) {
            const PlaythroughStep *step = &playthrough->steps[into - 1];
            if (gets_out[step->from] || (step->needs_player && !has_player))
                continue;
            gets_out[step->from] = true;
            found[count++] = step->from;
        }
    }
    free(first);
    free(next);
    free(found);
    return gets_out;
}

static int32_t next_by_default(const Playthrough *playthrough, int32_t state) {
    const PlaythroughStep *step = &playthrough->steps[playthrough->states[state].first_step];
    while (step->needs_player)
        step++;
    return step->to;
}

static void warn_of_act(const Ways *ways, const PlaythroughState *state) {
    const PlotScene *scene = &ways->plot->scenes[state->scene];
    const TimelineAct *act = &scene->timeline.acts[state->last];
    const TimelineElement *choice = &scene->timeline.elements[act->element];
    if (act->verb == VERB_ASK)
        Plot_Warn(ways->plot, scene, choice->line,
                  "where nobody can answer, as for a save in mid-scene, '%s' takes %d, which never leads out "
                  "of its loop; give it a default that does",
                  Timeline_Text(&scene->timeline, choice->name), (int)state->answer);
    else
        Plot_Warn(ways->plot, scene, act->line,
                  "a player can come into this loop with no way out: no condition that leads out of it holds "
                  "from then on");
}

/* Goes once round from `start`. The blame falls on the last change of scene, or on the first real choice. */
static void warn_of_loop(Ways *ways, int32_t start, bool has_player) {
    const Playthrough *playthrough = &ways->playthrough;
    const PlaythroughState *blamed = NULL;
    bool is_told = false;
    int32_t at = start;
    do {
        const PlaythroughState *state = &playthrough->states[at];
        const Timeline *timeline = &ways->plot->scenes[state->scene].timeline;
        const ActVerb verb = state->last == TIMELINE_NONE ? VERB_COUNT : timeline->acts[state->last].verb;
        if (has_player ? verb == VERB_CHANGE_SCENE && (!blamed || state->scene > blamed->scene)
                       : verb == VERB_ASK && state->step_count > 1 && !blamed)
            blamed = state;
        is_told = is_told || ways->notes[state->scene].is_in_told_loop;
        at = next_by_default(playthrough, at);
    } while (at != start);
    if (!blamed || is_told)
        return;
    warn_of_act(ways, blamed);
    do {
        ways->notes[playthrough->states[at].scene].is_in_told_loop = true;
        at = next_by_default(playthrough, at);
    } while (at != start);
}

/* Each state with no way out leads only to others, and so into a loop. */
static void warn_of_loops(Ways *ways, bool has_player) {
    const Playthrough *playthrough = &ways->playthrough;
    bool *gets_out = find_ways_out(ways, has_player);
    int32_t *seen_from = Memory_Zeroed(playthrough->state_count, sizeof(int32_t));
    for (int32_t start = 0; start < playthrough->state_count; start++) {
        int32_t at = start;
        for (; !gets_out[at] && !seen_from[at]; at = next_by_default(playthrough, at))
            seen_from[at] = start + 1;
        if (seen_from[at] == start + 1)
            warn_of_loop(ways, at, has_player);
    }
    free(gets_out);
    free(seen_from);
}

void PlotWays_Check(const Plot *plot) {
    Ways ways = {.plot = plot, .notes = Memory_Zeroed(plot->count, sizeof(SceneNotes))};
    bool needs_playthrough = false;
    for (int32_t i = 0; i < plot->count; i++) {
        const PlotScene *scene = &plot->scenes[i];
        ways.notes[i].heeds_the_game = heeds_the_game(&scene->timeline);
        needs_playthrough = needs_playthrough || scene->is_in_loop || may_lack_answers(&scene->timeline);
        if (scene->closes_a_trap)
            Plot_Warn(plot, scene, scene->timeline.acts[scene->timeline.change].line,
                      "this loop has no way out: each of its change_scene acts leads round again");
    }
    if (needs_playthrough) {
        PlotSlots *slots = PlotSlots_Make(plot);
        ways.playthrough =
            (Playthrough){.plot = plot, .slots = slots, .no_answer = warn_of_no_answer, .user = &ways};
        Playthrough_Run(&ways.playthrough);
        warn_of_loops(&ways, true);
        warn_of_loops(&ways, false);
        Playthrough_Free(&ways.playthrough);
        PlotSlots_Free(slots);
    }
    free(ways.notes);
}
