#include "CINE/cutscene/roles.h"

#include "CINE/fixed.h"

enum {
    STAND = 0
};

static void warn_of_body(const Cast *cast, const CutsceneHost *host, const Timeline *timeline,
                         int32_t element, int32_t body, int32_t line, Faults *faults) {
    if (cast->slots[element] != TIMELINE_NONE && !host->has_body(cast->slots[element], body))
        Faults_Warning(faults, line, "'%s' has no body %d, and will have the one that it came with",
                       Timeline_Text(timeline, timeline->elements[element].name), (int)body);
}

void Roles_Begin(Roles *roles, const Cast *cast, const CutsceneHost *host, const Timeline *timeline,
                 Faults *faults) {
    roles->clock_ms = Hosts_Game()->state().clock_ms;
    roles->has_jumped = false;
    for (int32_t i = 0; i < timeline->element_count; i++) {
        const TimelineElement *element = &timeline->elements[i];
        const int32_t body = cast->slots[i] == TIMELINE_NONE ? 0 : host->actor_body(cast->slots[i]);
        roles->of[i] = (Role){.found_body = body, .shown_body = TIMELINE_NONE, .action = TIMELINE_NONE};
        if (faults && (element->given & GIVEN_BODY))
            warn_of_body(cast, host, timeline, i, element->body, element->line, faults);
    }
    for (const TimelineAct *act = timeline->acts; faults && act < timeline->acts + timeline->act_count; act++)
        if (act->given & GIVEN_BODY)
            warn_of_body(cast, host, timeline, act->element, act->as.thing.body, act->line, faults);
}

static void dress(const Role *role, const CutsceneHost *host, int32_t slot, int32_t body) {
    host->dress_actor(slot, body != TIMELINE_NONE && host->has_body(slot, body) ? body : role->found_body);
}

static void follow_action(Role *role, const CutsceneHost *host, int32_t slot, const Playhead *head,
                          int32_t since, int32_t elapsed, bool has_jumped) {
    const TimelineAct *act = since == TIMELINE_NONE ? NULL : &head->timeline->acts[since];
    if (!act || !(act->given & GIVEN_LOOPS)) {
        /* The cast does not know that it stands, and would not start the same animation for a walk. */
        if (act && role->action != TIMELINE_NONE && role->left == 0)
            host->animate_actor(slot, head->elements[act->element].anim);
        role->action = TIMELINE_NONE;
        return;
    }
    const bool stood = since == role->action && role->left == 0;
    int64_t left = (int64_t)role->left - elapsed;
    if (since != role->action || has_jumped)
        left = (int64_t)host->anim_length(slot, act->as.thing.anim, act->as.thing.loops + 1) -
               (head->time - act->time);
    role->action = since;
    role->left = Fixed_Clamp(left, 0, INT32_MAX);
    if (stood != (role->left == 0))
        host->animate_actor(slot, stood ? act->as.thing.anim : STAND);
}

void Roles_Show(Roles *roles, const Cast *cast, const CutsceneHost *host, const Playhead *head) {
    const int32_t now = Hosts_Game()->state().clock_ms;
    const int32_t elapsed = Fixed_Clamp((int64_t)now - roles->clock_ms, 0, INT32_MAX);
    for (int32_t i = 0; i < head->timeline->element_count; i++) {
        const ElementState *state = &head->elements[i];
        Role *role = &roles->of[i];
        if (cast->slots[i] == TIMELINE_NONE)
            continue;
        if (state->body != role->shown_body)
            dress(role, host, cast->slots[i], state->body);
        role->shown_body = state->body;
        follow_action(role, host, cast->slots[i], head, state->since, elapsed, roles->has_jumped);
    }
    roles->clock_ms = now;
    roles->has_jumped = false;
}

void Roles_End(const Roles *roles, const Cast *cast, const CutsceneHost *host, const Playhead *head) {
    for (int32_t i = 0; i < head->timeline->element_count; i++)
        if (cast->slots[i] != TIMELINE_NONE && head->elements[i].body != TIMELINE_NONE)
            dress(&roles->of[i], host, cast->slots[i], head->elements[i].body);
}

void Roles_Undo(const Roles *roles, const Cast *cast, const CutsceneHost *host, const Timeline *timeline) {
    for (int32_t i = 0; i < timeline->element_count; i++)
        if (roles->of[i].shown_body != TIMELINE_NONE)
            dress(&roles->of[i], host, cast->slots[i], TIMELINE_NONE);
}
