#include "check/playthrough.h"

#include "CINE/fixed.h"
#include "CINE/items.h"
#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_STATES = 200000,
    TABLE_SIZE = 1 << 19,
    MOST_VALUES = 8 << 20,
    MOST_WORK = 40 << 20 /* acts played, triggers tested and slots copied */
};

typedef struct { /* a state that is being played on */
    Playthrough *playthrough;
    int32_t from;
    int32_t scene, act;
    int32_t *values;
} Game;

typedef enum {
    FAILS,
    HOLDS,
    UNKNOWN
} Outcome;

/* ---- States ---- */

static size_t size_of_values(const Playthrough *playthrough) {
    return (size_t)playthrough->slots->count * sizeof(int32_t);
}

static int32_t *values_of(const Playthrough *playthrough, int32_t state) {
    return playthrough->values + (size_t)state * (size_t)playthrough->slots->count;
}

static int32_t *find_in_table(const Game *game) {
    const Playthrough *playthrough = game->playthrough;
    uint32_t hash = (uint32_t)game->scene * 65599u + (uint32_t)game->act;
    for (int32_t i = 0; i < playthrough->slots->count; i++)
        hash = (hash ^ hash >> 15 ^ (uint32_t)game->values[i]) * 2654435761u;
    for (hash ^= hash >> 16;; hash++) {
        int32_t *entry = &playthrough->table[hash % TABLE_SIZE];
        if (!*entry ||
            (playthrough->states[*entry - 1].scene == game->scene &&
             playthrough->states[*entry - 1].act == game->act &&
             memcmp(values_of(playthrough, *entry - 1), game->values, size_of_values(playthrough)) == 0))
            return entry;
    }
}

/* Returns its place, or TIMELINE_NONE if there is no room for it. */
static int32_t keep_state(const Game *game) {
    Playthrough *playthrough = game->playthrough;
    int32_t *entry = find_in_table(game);
    const size_t count = (size_t)playthrough->state_count;
    playthrough->work += playthrough->slots->count;
    if (*entry || count == MOST_STATES || count * (size_t)playthrough->slots->count > MOST_VALUES)
        return *entry - 1;
    playthrough->states = Memory_Grow(playthrough->states, count, sizeof *playthrough->states);
    playthrough->values = Memory_Grow(playthrough->values, count, size_of_values(playthrough));
    playthrough->states[count] =
        (PlaythroughState){.scene = game->scene, .act = game->act, .last = TIMELINE_NONE};
    memcpy(values_of(playthrough, playthrough->state_count), game->values, size_of_values(playthrough));
    *entry = ++playthrough->state_count;
    return *entry - 1;
}

static void step(const Game *game, bool needs_player) {
    Playthrough *playthrough = game->playthrough;
    const int32_t to = keep_state(game);
    if (to == TIMELINE_NONE) {
        playthrough->states[game->from].is_played = false;
        return;
    }
    playthrough->steps =
        Memory_Grow(playthrough->steps, (size_t)playthrough->step_count, sizeof *playthrough->steps);
    playthrough->steps[playthrough->step_count++] = (PlaythroughStep){game->from, to, needs_player};
    playthrough->states[game->from].step_count++;
}

/* ---- Variables ---- */

static const PlotVar *var_of(const Game *game, int32_t var) {
    return &game->playthrough->slots->vars[var];
}

/* With UNKNOWN, `unknown` gets a variable on which it depends. */
static Outcome test_all(const Game *game, const ConditionTest *tests, int32_t count, int32_t *unknown) {
    Outcome outcome = HOLDS;
    for (int32_t i = 0; i < count; i++) {
        const int32_t value = game->values[var_of(game, tests[i].var)->slot];
        if (value == SLOT_UNKNOWN) {
            outcome = UNKNOWN;
            *unknown = tests[i].var;
        } else if (!Condition_Passes(tests[i], value)) {
            return FAILS;
        }
    }
    return outcome;
}

/* Goes on from the same act with each value that the variable may have. */
static void guess(const Game *game, int32_t number) {
    const PlotVar *var = var_of(game, number);
    for (int32_t i = 0; i < var->guesses.count; i++) {
        game->values[var->slot] = var->guesses.given[i];
        step(game, false);
    }
}

/* After UNKNOWN the game has gone on from its guesses. */
static Outcome decide(const Game *game, int32_t number) {
    const Condition *condition =
        Timeline_Condition(&game->playthrough->plot->scenes[game->scene].timeline, number);
    int32_t unknown = 0;
    const Outcome outcome = condition ? test_all(game, condition->tests, condition->count, &unknown) : HOLDS;
    if (outcome == UNKNOWN)
        guess(game, unknown);
    return outcome;
}

static void set_var(const Game *game, int32_t var, int32_t value) {
    if (var_of(game, var)->slot)
        game->values[var_of(game, var)->slot] = value;
}

/* A counter that has passed every number that it is compared with, for good, is left where it is. Returns
 * false if it had to guess. */
static bool add(const Game *game, const TimelineAct *act) {
    const PlotVar *var = var_of(game, act->as.set.var);
    const Item *item = act->verb == VERB_GIVE ? Item_InVar(act->as.set.var) : NULL;
    const int32_t value = game->values[var->slot];
    if (var->slot && value == SLOT_UNKNOWN) {
        guess(game, act->as.set.var);
        return false;
    }
    if ((value <= var->highest || var->falls) && (value >= var->lowest || var->rises))
        set_var(game, act->as.set.var,
                Fixed_Clamp(value + act->as.set.value, item ? 0 : VAR_LOWEST,
                            item ? item->most / item->unit : VAR_HIGHEST));
    return true;
}

/* ---- Scenes ---- */

/* Returns false if the choice is passed over. */
static bool ask(Game *game, const PlotScene *scene, const TimelineAct *act) {
    Playthrough *playthrough = game->playthrough;
    const TimelineElement *choice = &scene->timeline.elements[act->element];
    int32_t count, shown[TIMELINE_MAX_ANSWERS], rows = 0, fallback = 0;
    const TimelineAnswer *answers = Plot_Answers(&scene->timeline, act, &count);
    for (int32_t i = 0; i < count; i++) {
        const Outcome outcome = decide(game, answers[i].condition);
        if (outcome == UNKNOWN)
            return true;
        if (outcome == HOLDS && (choice->given & GIVEN_VALUE) && answers[i].value == choice->choice.fallback)
            fallback = rows;
        if (outcome == HOLDS)
            shown[rows++] = answers[i].value;
    }
    if (rows == 0) {
        playthrough->no_answer(playthrough->user, scene, act, game->values);
        return false;
    }
    playthrough->states[game->from].last = game->act++;
    playthrough->states[game->from].answer = shown[fallback];
    for (int32_t row = 0; row < rows; row++) {
        set_var(game, choice->choice.var, shown[row]);
        step(game, row != fallback);
    }
    return true;
}

static void leave_scene(Game *game, int32_t next) {
    const PlotSlots *slots = game->playthrough->slots;
    game->scene = next;
    game->act = 0;
    if (next != TIMELINE_NONE) {
        step(game, false);
        return;
    }
    game->values[game->values[SLOT_OF_DONE_VAR]] = 1;
    game->values[SLOT_OF_DONE_VAR] = 0;
    for (int32_t var = 0; var < VAR_FIRST_NAMED; var++)
        if (slots->vars[var].is_the_games)
            set_var(game, var, SLOT_UNKNOWN);
    game->playthrough->states[game->from].ends = true;
    keep_state(game);
}

/* A change_scene with no condition lets the acts go on while it closes. */
static void play_scene(Game *game) {
    const PlotScene *scene = &game->playthrough->plot->scenes[game->scene];
    const Timeline *timeline = &scene->timeline;
    int32_t change = timeline->change;
    for (; game->act < timeline->act_count && timeline->acts[game->act].time <= timeline->duration;
         game->act++) {
        const TimelineAct *act = &timeline->acts[game->act];
        const Outcome outcome = decide(game, act->condition);
        game->playthrough->work++;
        if (outcome == FAILS)
            continue;
        if (outcome == UNKNOWN || (act->verb == VERB_ASK && ask(game, scene, act)) ||
            ((act->verb == VERB_ADD || act->verb == VERB_GIVE) && !add(game, act)))
            return;
        if (act->verb == VERB_SET)
            set_var(game, act->as.set.var, act->as.set.value);
        if (Timeline_IsBranch(act)) {
            change = game->act;
            break;
        }
    }
    game->playthrough->states[game->from].last = change;
    leave_scene(game, change == TIMELINE_NONE ? TIMELINE_NONE : Plot_Next(scene, &timeline->acts[change]));
}

/* ---- Triggers ---- */

static Outcome test_trigger(const Game *game, int32_t index, int32_t *unknown) {
    ConditionTest tests[CONDITION_MAX_TESTS + 2];
    const int32_t count = PlotSlots_TriggerTests(&game->playthrough->plot->scenes[index], tests);
    game->playthrough->work++;
    return test_all(game, tests, count, unknown);
}

static void start_chain(Game *game) {
    const TimelineTrigger *trigger = &game->playthrough->plot->scenes[game->scene].timeline.trigger;
    const int32_t slot = game->playthrough->slots->of_trigger[game->scene];
    int32_t unknown = 0;
    const Outcome outcome = test_trigger(game, game->scene, &unknown);
    game->playthrough->states[game->from].ends = outcome != HOLDS;
    if (outcome == UNKNOWN)
        guess(game, unknown);
    if (outcome != HOLDS)
        return;
    if (slot)
        game->values[slot] =
            trigger->once && trigger->done_var == TIMELINE_NONE ? TRIGGER_SPENT : TRIGGER_IDLE;
    if (trigger->done_var != TIMELINE_NONE) {
        set_var(game, trigger->done_var, 0);
        game->values[SLOT_OF_DONE_VAR] = var_of(game, trigger->done_var)->slot;
    }
    game->act = 0;
    play_scene(game);
}

static TriggerState state_of_trigger(const Game *game, int32_t index) {
    const int32_t slot = game->playthrough->slots->of_trigger[index];
    return slot ? (TriggerState)game->values[slot] : TRIGGER_IDLE;
}

/* A trigger of variables alone fires again only after they have failed. */
static bool can_start(const Game *game, int32_t index, Outcome outcome) {
    const Plot *plot = game->playthrough->plot;
    const TimelineTrigger *trigger = &plot->scenes[index].timeline.trigger;
    if (!plot->scenes[index].has_trigger)
        return plot->scenes[index].is_start && !plot->has_triggers;
    return outcome != FAILS && state_of_trigger(game, index) != TRIGGER_SPENT &&
           (outcome == UNKNOWN || trigger->cube != TIMELINE_NONE || trigger->zone != TIMELINE_NONE ||
            trigger->life != TIMELINE_NONE);
}

/* A scene whose variables have just come to hold may start before the player can do anything, so only that
 * order is tried. */
static void choose_chain(Game *game) {
    const Plot *plot = game->playthrough->plot;
    bool is_one_due = false;
    int32_t unknown;
    game->playthrough->states[game->from].ends = true;
    game->act = PLAYTHROUGH_AT_TRIGGER;
    for (int32_t i = 0; i < plot->count; i++) {
        const Outcome outcome = test_trigger(game, i, &unknown);
        if (outcome == FAILS && PlotSlots_FiresUnasked(&plot->scenes[i]) &&
            state_of_trigger(game, i) == TRIGGER_IDLE)
            game->values[game->playthrough->slots->of_trigger[i]] = TRIGGER_DUE;
        is_one_due = is_one_due || (outcome == HOLDS && state_of_trigger(game, i) == TRIGGER_DUE);
    }
    for (game->scene = 0; game->scene < plot->count; game->scene++) {
        const Outcome outcome = test_trigger(game, game->scene, &unknown);
        if (is_one_due ? outcome == HOLDS && state_of_trigger(game, game->scene) == TRIGGER_DUE
                       : can_start(game, game->scene, outcome))
            keep_state(game);
    }
}

void Playthrough_Run(Playthrough *playthrough) {
    int32_t *values = memcpy(Memory_Resize(NULL, 1, size_of_values(playthrough)),
                             playthrough->slots->new_game, size_of_values(playthrough));
    playthrough->table = Memory_Zeroed(TABLE_SIZE, sizeof(int32_t));
    keep_state(&(Game){playthrough, 0, TIMELINE_NONE, 0, values});
    for (int32_t i = 0; i < playthrough->state_count && playthrough->work < MOST_WORK; i++) {
        Game game = {playthrough, i, playthrough->states[i].scene, playthrough->states[i].act, values};
        memcpy(values, values_of(playthrough, i), size_of_values(playthrough));
        playthrough->states[i].is_played = true;
        playthrough->states[i].first_step = playthrough->step_count;
        if (game.scene == TIMELINE_NONE)
            choose_chain(&game);
        else if (game.act == PLAYTHROUGH_AT_TRIGGER)
            start_chain(&game);
        else
            play_scene(&game);
    }
    free(values);
}

void Playthrough_Free(Playthrough *playthrough) {
    free(playthrough->states);
    free(playthrough->steps);
    free(playthrough->values);
    free(playthrough->table);
}
