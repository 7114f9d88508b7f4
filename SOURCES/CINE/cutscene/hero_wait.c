#include "CINE/cutscene/hero_wait.h"

#include "CINE/cutscene/load.h"
#include "CINE/fixed.h"

#include <stdlib.h>

enum {
    HERO = 0
};

/* ---- The hero ---- */

static int32_t counted_on(int32_t time, int32_t elapsed) {
    return Fixed_Clamp((int64_t)time + elapsed, 0, HERO_WAIT_LONGEST);
}

void HeroWatch_Step(HeroWatch *watch, HeroState state, CinePoint point, int32_t elapsed) {
    const bool is_free = state.business == HERO_FREE, is_stuck = !is_free && state.business != HERO_STEERS;
    const bool is_still = is_stuck && CinePoint_Distance(point, watch->point) == 0;
    const bool was_free = watch->state.business == HERO_FREE;
    *watch = (HeroWatch){.state = state,
                         .point = point,
                         .time_to_settle = is_free && was_free ? counted_on(watch->time_to_settle, -elapsed)
                                                               : HERO_WAIT_SETTLING,
                         .still_time = is_still ? counted_on(watch->still_time, elapsed) : 0,
                         .busy_time = is_stuck ? counted_on(watch->busy_time, elapsed) : 0};
}

bool HeroWatch_Allows(const HeroWatch *watch, const TimelineTrigger *when) {
    if (watch->state.business == HERO_FREE)
        return watch->time_to_settle == 0;
    if (watch->state.business == HERO_STEERS)
        return false;
    /* A script that asks is held meanwhile, and these two are the ones that run a ride. */
    const bool is_rides_own =
        when->life == HERO || (when->life != TIMELINE_NONE && when->life == watch->state.carrier);
    const bool may_keep_script_waiting = when->life != TIMELINE_NONE || when->done_var != TIMELINE_NONE;
    return (watch->state.business == HERO_RIDES && is_rides_own) ||
           watch->still_time >= HERO_WAIT_STANDSTILL ||
           (may_keep_script_waiting && watch->busy_time >= HERO_WAIT_LONGEST);
}

/* ---- The cutscene ---- */

static void add_needs(ChainNeeds *needs, const Timeline *timeline) {
    const int32_t cube = Hosts_Cutscene()->cube();
    if (!timeline->controls || Load_CubeOf(timeline, cube) != cube ||
        (timeline->map != TIMELINE_NONE && (timeline->elements[timeline->map].given & GIVEN_POS)))
        needs->takes_hero = true;
    for (int32_t i = 0; i < timeline->element_count; i++)
        if (timeline->elements[i].slot == HERO && timeline->elements[i].driven)
            needs->takes_hero = true;
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++) {
        if (act->element == ELEMENT_GAME && act->verb == VERB_DISABLE)
            needs->takes_hero = true;
        if (Timeline_Written(timeline, act) != TIMELINE_NONE ||
            ((act->given & GIVEN_KILL) && timeline->elements[act->element].slot != TIMELINE_NONE))
            needs->is_in_the_plot = true;
    }
}

ChainNeeds ChainNeeds_Of(const ModCutscene *cutscene) {
    const TimelineTrigger *when = &cutscene->when;
    ChainNeeds needs = {.is_in_the_plot = when->var != TIMELINE_NONE || when->life != TIMELINE_NONE ||
                                          when->done_var != TIMELINE_NONE || when->once ||
                                          when->condition.count > 0};
    SceneChain *chain = malloc(sizeof *chain);
    if (!chain)
        return needs;
    const bool is_sound = SceneChain_Load(chain, cutscene->path, NULL, &(Faults){.file = cutscene->path});
    for (int32_t i = 0; is_sound && i < chain->scene_count; i++)
        add_needs(&needs, &chain->scenes[i].timeline);
    Load_Free(chain);
    return needs;
}
