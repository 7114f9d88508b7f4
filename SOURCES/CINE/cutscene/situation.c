#include "CINE/cutscene/situation.h"

#include "CINE/cutscene/story.h"
#include "CINE/cutscene/variables.h"
#include "CINE/cutscene/writes.h"

void Situation_Read(Situation *situation) {
    const CutsceneHost *host = Hosts_Cutscene();
    bool has_changed = situation->state_changes != SavedState_Changes() || !situation->epoch;
    situation->cube = host->cube();
    situation->zone = host->hero_zone();
    situation->hero = host->actor_point(0);
    situation->state_changes = SavedState_Changes();
    for (int32_t var = 0; var < VAR_FIRST_NAMED; var++) {
        const int32_t value = host->get_var(var);
        has_changed = has_changed || value != situation->vars[var];
        situation->vars[var] = value;
    }
    if (has_changed)
        situation->epoch = situation->epoch % UINT32_MAX + 1;
}

static bool is_near(TriggerNear near_to, CinePoint feet) {
    const CinePoint there = Hosts_Cutscene()->actor_point(near_to.slot);
    const int64_t x = (int64_t)there.x - feet.x, y = (int64_t)there.y - feet.y, z = (int64_t)there.z - feet.z;
    return x * x + y * y + z * z <= (int64_t)near_to.distance * near_to.distance &&
           Hosts_Cutscene()->has_actor(near_to.slot);
}

bool Situation_IsInArea(const TimelineTrigger *when, CinePoint feet) {
    const TriggerBox *box = &when->box;
    if (box->is_given > 0 && (feet.x < box->min.x || feet.x > box->max.x || feet.z < box->min.z ||
                              feet.z > box->max.z || feet.y < box->min.y || feet.y > box->max.y))
        return false;
    return when->near_to.slot == TIMELINE_NONE || is_near(when->near_to, feet);
}

bool Situation_VariablesHold(const ModCutscene *cutscene) {
    const TimelineTrigger *when = &cutscene->when;
    if (when->var != TIMELINE_NONE && when->has_value && when->value != Story_Var(when->var))
        return false;
    for (int32_t i = 0; i < when->condition.count; i++) {
        const ConditionTest test = when->condition.tests[i];
        const int32_t value = test.var < VAR_FIRST_NAMED ? Story_Var(test.var)
                                                         : Variables_Get(&cutscene->owner->info, test.var);
        if (!Condition_Passes(test, Variables_Tested(test.var, value)))
            return false;
    }
    return true;
}

bool Situation_FailedInBetween(const ModCutscene *cutscene) {
    const TimelineTrigger *when = &cutscene->when;
    return Writes_Count() > 0 && ((when->var != TIMELINE_NONE &&
                                   Writes_Failed((ConditionTest){when->var, IF_EQUAL, when->value})) ||
                                  Variables_FailedInBetween(&cutscene->owner->info, &when->condition));
}
