/* Whether a press of the action key is a trigger's. The game has it first: the press is ours only if the
 * step that saw it opened no dialogue, changed no variable, and set no script nearby on another course. */
#ifndef CINE_ACTION_KEY_H
#define CINE_ACTION_KEY_H
#include "CINE/cutscene/situation.h"

enum {
    ACTION_KEY_SLOTS = 100,
    ACTION_KEY_WATCHED = VAR_FIRST_NAMED + ACTION_KEY_SLOTS
};

typedef struct { /* all zero to begin with */
    bool is_watching, was_acting, saw_dialogue;
    int32_t values[ACTION_KEY_WATCHED];
    /* Milliseconds left in which a value counts as one that changes by itself, as a script's timer does. */
    int32_t restless[ACTION_KEY_WATCHED];
} ActionKey;

/* Once a frame. `is_offered` is whether a press would start a cutscene. Returns true for a press that is
 * to. */
bool ActionKey_Step(ActionKey *key, const Situation *situation, bool is_offered, int32_t elapsed);

#endif
