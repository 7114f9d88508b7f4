#include "CINE/cutscene/cast.h"

enum {
    HERO = 0,
    STAND = 0,
    NO_ANIM_YET = -1
};

static bool is_driven(const Cast *cast, const Timeline *timeline, int32_t element) {
    return cast->slots[element] != TIMELINE_NONE && timeline->elements[element].driven;
}

static bool is_own(const TimelineElement *element) {
    return element->kind == ELEMENT_ACTOR && element->slot == TIMELINE_NONE;
}

static void remove_own(const Cast *cast, const CutsceneHost *host, const Timeline *timeline, int32_t count) {
    for (int32_t i = count - 1; i >= 0; i--)
        if (is_own(&timeline->elements[i]) && cast->slots[i] != TIMELINE_NONE)
            host->remove_actor(cast->slots[i]);
}

static void put(const CutsceneHost *host, int32_t slot, ActorPlace place, bool killed) {
    host->drive_actor(slot, place, true);
    host->release_actor(slot, killed);
}

static ActorPlace place_of(const Cast *cast, const Playhead *head, int32_t element) {
    return (ActorPlace){Heights_Of(&cast->heights, head, element), head->elements[element].beta};
}

static void note_start(Cast *cast, const CutsceneHost *host, const Timeline *timeline, PlayheadStart *start) {
    Heights_Begin(&cast->heights, host);
    if (timeline->map != TIMELINE_NONE && (timeline->elements[timeline->map].given & GIVEN_POS)) {
        const CinePoint point = Heights_OnArrival(&cast->heights, timeline->elements[timeline->map].pos);
        put(host, HERO, (ActorPlace){point, host->actor_place(HERO).beta}, false);
    }
    for (int32_t i = 0; i < timeline->element_count; i++) {
        const bool is_there = cast->slots[i] != TIMELINE_NONE && !is_own(&timeline->elements[i]);
        start->actors[i] = host->actor_place(is_there ? cast->slots[i] : HERO);
        start->actors[i].pos = Heights_Find(&cast->heights, i, start->actors[i].pos);
    }
}

static void warn_of_anims(const Cast *cast, const CutsceneHost *host, const Timeline *timeline,
                          Faults *faults) {
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++)
        if ((act->given & GIVEN_ANIM) && cast->slots[act->element] != TIMELINE_NONE &&
            !host->has_anim(cast->slots[act->element], act->as.thing.anim))
            Faults_Warning(faults, act->line, "'%s' has no animation %d, and will stand",
                           Timeline_Text(timeline, timeline->elements[act->element].name),
                           (int)act->as.thing.anim);
}

static int32_t find_slot(const CutsceneHost *host, const TimelineElement *element, CastChoice choice) {
    if (is_own(element))
        return choice == CAST_OF_THE_CUBE ? TIMELINE_NONE : host->add_actor(element->number);
    return element->slot != TIMELINE_NONE && host->has_actor(element->slot) ? element->slot : TIMELINE_NONE;
}

bool Cast_Gather(Cast *cast, const CutsceneHost *host, const Timeline *timeline, PlayheadStart *start,
                 CastChoice choice, Faults *faults) {
    for (int32_t i = 0; i < timeline->element_count; i++) {
        const TimelineElement *element = &timeline->elements[i];
        const char *name = Timeline_Text(timeline, element->name);
        cast->shown[i].anim = NO_ANIM_YET;
        cast->slots[i] = find_slot(host, element, choice);
        if (element->kind != ELEMENT_ACTOR || cast->slots[i] != TIMELINE_NONE || choice == CAST_OF_THE_CUBE)
            continue;
        const char *why = is_own(element) ? "the game's table of actors has no room for"
                                          : "the cube has no living actor for";
        if (choice == CAST_WHOLE) {
            Faults_Error(faults, element->line, "%s '%s'", why, name);
            remove_own(cast, host, timeline, i);
            return false;
        }
        Faults_Warning(faults, element->line, "%s '%s', so the chain goes on without", why, name);
    }
    note_start(cast, host, timeline, start);
    if (choice != CAST_OF_THE_CUBE)
        warn_of_anims(cast, host, timeline, faults);
    return true;
}

void Cast_Place(Cast *cast, const CutsceneHost *host, const Playhead *head) {
    const Timeline *timeline = head->timeline;
    for (int32_t i = 0; i < timeline->element_count; i++) {
        const ElementState *state = &head->elements[i];
        if (!is_driven(cast, timeline, i))
            continue;
        host->drive_actor(cast->slots[i], place_of(cast, head, i), state->active);
        /* One walk runs on into the next, but an action starts afresh. */
        const bool is_new_action = state->since != cast->shown[i].since && state->since != TIMELINE_NONE &&
                                   timeline->acts[state->since].verb == VERB_ACTION;
        const bool talks = state->anim == STAND && Playhead_Subtitle(head, i);
        const int32_t anim = talks ? host->talking_anim(cast->slots[i]) : state->anim;
        if (anim != cast->shown[i].anim || is_new_action)
            host->animate_actor(cast->slots[i], anim);
        cast->shown[i].anim = anim;
        cast->shown[i].since = state->since;
    }
}

void Cast_Dismiss(const Cast *cast, const CutsceneHost *host, const Playhead *head) {
    const Timeline *timeline = head->timeline;
    remove_own(cast, host, timeline, timeline->element_count);
    for (int32_t i = 0; i < timeline->element_count; i++)
        if (is_driven(cast, timeline, i) && !is_own(&timeline->elements[i]))
            put(host, cast->slots[i], place_of(cast, head, i), head->elements[i].killed);
}

void Cast_SendBack(const Cast *cast, const CutsceneHost *host, const Playhead *head) {
    const Timeline *timeline = head->timeline;
    remove_own(cast, host, timeline, timeline->element_count);
    for (int32_t i = 0; i < timeline->element_count; i++)
        if (is_driven(cast, timeline, i) && !is_own(&timeline->elements[i]))
            put(host, cast->slots[i], (ActorPlace){cast->heights.found[i], head->start.actors[i].beta},
                false);
}
