#include "CINE/cutscene/action_key.h"

#include <string.h>

enum {
    WITHIN_REACH = 2500,
    RESTLESS_TIME = 500
};

static int32_t read_value(const Situation *situation, int32_t index) {
    const CutsceneHost *host = Hosts_Cutscene();
    if (index < VAR_FIRST_NAMED)
        return situation->vars[index];
    return host->has_actor(index - VAR_FIRST_NAMED) ? host->actor_course(index - VAR_FIRST_NAMED) : 0;
}

/* What happens to the hero's purse and life, or far from him, is not the key's doing. */
static bool may_be_its_doing(const Situation *situation, int32_t index) {
    if (index < VAR_FIRST_NAMED)
        return index < VAR_MONEY;
    return CinePoint_Distance(Hosts_Cutscene()->actor_point(index - VAR_FIRST_NAMED), situation->hero) <=
           WITHIN_REACH;
}

/* Returns true if something has changed that the key may have changed. */
static bool watch(ActionKey *key, const Situation *situation, bool is_press, int32_t elapsed) {
    bool has_effect = false;
    for (int32_t i = 0; i < ACTION_KEY_WATCHED; i++) {
        const int32_t value = read_value(situation, i);
        const bool has_changed = key->is_watching && value != key->values[i];
        has_effect = has_effect || (has_changed && key->restless[i] <= 0 && may_be_its_doing(situation, i));
        key->values[i] = value;
        if (has_changed && !is_press)
            key->restless[i] = RESTLESS_TIME;
        else if (key->restless[i] > 0)
            key->restless[i] -= elapsed;
    }
    return has_effect;
}

bool ActionKey_Step(ActionKey *key, const Situation *situation, bool is_offered, int32_t elapsed) {
    const bool is_acting = Hosts_Cutscene()->is_hero_acting(), is_press = is_acting && !key->was_acting;
    const bool was_watching = key->is_watching, saw_dialogue = key->saw_dialogue;
    key->was_acting = is_acting;
    key->saw_dialogue = false;
    if (is_offered && !was_watching)
        memset(key->restless, 0, sizeof key->restless);
    const bool has_effect = is_offered && watch(key, situation, is_press, elapsed);
    key->is_watching = is_offered;
    return is_offered && was_watching && is_press && !saw_dialogue && !has_effect;
}
