/* What a playthrough must remember: the variables that are tested, and what each trigger has done. */
#ifndef CINE_CHECK_PLOT_SLOTS_H
#define CINE_CHECK_PLOT_SLOTS_H
#include "check/plot.h"
#include "check/value_set.h"

enum {
    SLOT_OF_DONE_VAR,        /* holds the slot that gets 1 when the chain ends, or 0 */
    SLOT_UNKNOWN = INT32_MAX /* the value of a variable that the game sets, until it is tested */
};

typedef struct {
    int32_t slot;            /* 0 if nothing tests it */
    int32_t lowest, highest; /* of the numbers that it is compared with */
    bool rises, falls;       /* by an add or a gift */
    bool is_raised;          /* the mod can make it other than 0 */
    bool is_the_games;       /* it is unknown again after each chain */
    ValueSet guesses;        /* what it is taken to be, where it is unknown */
} PlotVar;

typedef struct {
    PlotVar vars[VAR_FIRST_NAMED + MOD_MAX_VARIABLES];
    int32_t *of_trigger; /* by scene; 0 for one that needs none */
    int32_t count;
    int32_t *new_game;
} PlotSlots;

typedef enum {
    TRIGGER_IDLE,
    TRIGGER_DUE, /* it fires by itself as soon as its variables hold */
    TRIGGER_SPENT
} TriggerState;

PlotSlots *PlotSlots_Make(const Plot *plot);
void PlotSlots_Free(PlotSlots *slots);

/* A trigger's tests of variables, from `var`, `if` and `once` with a `done_var`. Returns how many. */
int32_t PlotSlots_TriggerTests(const PlotScene *scene, ConditionTest tests[CONDITION_MAX_TESTS + 2]);
/* Whether it fires without a press or a script's call. */
bool PlotSlots_FiresUnasked(const PlotScene *scene);

#endif
