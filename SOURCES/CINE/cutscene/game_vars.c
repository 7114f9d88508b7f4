#include "CINE/cutscene/game_vars.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/writes.h"
#include "CINE/mods/mods.h"

static int32_t number_in(int32_t pair) {
    const CutsceneHost *host = Hosts_Cutscene();
    return StateFiles_Decode((const int32_t[]){host->get_var(pair), host->get_var(pair + 1)});
}

static void set_pair(int32_t pair, const int32_t values[2]) {
    Hosts_Cutscene()->set_var(pair, values[0]);
    Hosts_Cutscene()->set_var(pair + 1, values[1]);
}

/* The first variable of the pair, if `var` holds half of a state's number; otherwise TIMELINE_NONE. */
static int32_t pair_of_ours(int32_t var) {
    for (const int32_t *pair = STATE_VARS; pair < STATE_VARS + STATE_VAR_PAIRS; pair++)
        if ((var == *pair || var == *pair + 1) && number_in(*pair) != STATE_NONE)
            return *pair;
    return TIMELINE_NONE;
}

int32_t GameVars_Get(int32_t var) {
    return pair_of_ours(var) == TIMELINE_NONE ? Hosts_Cutscene()->get_var(var) : 0;
}

void GameVars_SetUnseen(int32_t var, int32_t value) {
    const int32_t pair = pair_of_ours(var);
    if (pair != TIMELINE_NONE)
        set_pair(pair, (const int32_t[]){0, 0});
    Hosts_Cutscene()->set_var(var, value);
}

void GameVars_Set(int32_t var, int32_t value) {
    GameVars_SetUnseen(var, value);
    Writes_Note(var, value);
}

int32_t GameVars_StateNumber(void) {
    int32_t number = STATE_NONE;
    for (int i = 0; i < STATE_VAR_PAIRS && number == STATE_NONE; i++)
        number = number_in(STATE_VARS[i]);
    return number;
}

bool GameVars_SetStateNumber(int32_t number) {
    const CutsceneHost *host = Hosts_Cutscene();
    bool is_placed = number == STATE_NONE;
    for (const int32_t *pair = STATE_VARS; pair < STATE_VARS + STATE_VAR_PAIRS; pair++) {
        int32_t values[2] = {0, 0};
        if (number_in(*pair) == STATE_NONE && (host->get_var(*pair) || host->get_var(*pair + 1)))
            continue;
        if (!is_placed)
            StateFiles_Encode(number, values);
        set_pair(*pair, values);
        is_placed = true;
    }
    return is_placed;
}
