/* Every variable that a timeline can name: the game's, the hero's items, and its mod's own, which are notes
 * of the story. `mod` gives the names of the last kind. */
#ifndef CINE_VARIABLES_H
#define CINE_VARIABLES_H
#include "CINE/timeline.h"

enum {
    VARIABLES_MOST = VAR_FIRST_NAMED + MOD_MAX_VARIABLES
};

typedef enum {
    WRITE_SEEN,
    WRITE_UNSEEN, /* triggers are not told, since it puts an earlier value back */
    WRITE_AHEAD   /* for a part of a chain that is still owed */
} WriteKind;

int32_t Variables_Get(const ModInfo *mod, int32_t var);
/* The value is first brought within what the variable holds. */
void Variables_Set(const ModInfo *mod, int32_t var, int32_t value, WriteKind kind);

/* What a condition compares: the value, or for an item how many of it that makes. */
int32_t Variables_Tested(int32_t var, int32_t value);
/* Whether a timeline has made one of its tests fail since the triggers last looked. */
bool Variables_FailedInBetween(const ModInfo *mod, const Condition *condition);

typedef struct {
    int32_t of[VARIABLES_MOST];
} VariableValues;

void Variables_Note(const ModInfo *mod, VariableValues *values);
/* Puts back those that the first `act_count` acts write. The cube's are left, unless `is_same_cube`. */
void Variables_PutBack(const ModInfo *mod, const VariableValues *values, const Timeline *timeline,
                       int32_t act_count, bool is_same_cube);
bool Variables_IsOfTheCube(int32_t var);

#endif
