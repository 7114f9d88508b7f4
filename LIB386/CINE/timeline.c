#include "CINE/timeline.h"

#include <stdlib.h>
#include <string.h>

void Timeline_Free(Timeline *timeline) {
    free(timeline->elements);
    free(timeline->acts);
    free(timeline->assets);
    free(timeline->conditions);
    free(timeline->answers);
    free(timeline->phrases);
    free(timeline->texts);
    memset(timeline, 0, sizeof *timeline);
}

const char *Timeline_Text(const Timeline *timeline, int32_t text) {
    return timeline->texts + text;
}

/* Stored as a count and a byte for each view. Element 0 is the camera, so it can stand for "nobody". */
int32_t Timeline_Followed(const Timeline *timeline, const TimelineAct *act,
                          int32_t elements[LAYOUT_MAX_VIEWS]) {
    const unsigned char *list = (const unsigned char *)Timeline_Text(timeline, act->as.split.follow);
    for (int i = 0; i < list[0]; i++)
        elements[i] = list[i + 1] ? list[i + 1] : TIMELINE_NONE;
    return list[0];
}

uint32_t Timeline_Channels(const TimelineAct *act) {
    return (act->given & GIVEN_CHANNELS) | (act->given & GIVEN_LEVEL ? GIVEN_CHANNELS + 1u : 0);
}

bool Timeline_IsBoxed(const TimelineAct *act) {
    return act->verb == VERB_SAY && !(act->given & GIVEN_FOR);
}

bool Timeline_IsBranch(const TimelineAct *act) {
    return act->verb == VERB_CHANGE_SCENE && act->condition;
}

bool Timeline_HasBranch(const Timeline *timeline) {
    for (int32_t i = 0; i < timeline->act_count; i++)
        if (Timeline_IsBranch(&timeline->acts[i]))
            return true;
    return false;
}

int32_t Timeline_Written(const Timeline *timeline, const TimelineAct *act) {
    if (act->verb == VERB_ASK)
        return timeline->elements[act->element].choice.var;
    const bool writes = act->verb == VERB_SET || act->verb == VERB_ADD || act->verb == VERB_GIVE;
    return writes ? act->as.set.var : TIMELINE_NONE;
}

const Condition *Timeline_Condition(const Timeline *timeline, int32_t condition) {
    return condition ? &timeline->conditions[condition - 1] : NULL;
}

const char *Timeline_KindName(ElementKind kind) {
    static const char *const NAMES[ELEMENT_KINDS] = {"camera", "screen", "game", "map", "actor",
                                                     "image", "text", "music", "sound", "choice"};
    return NAMES[kind];
}

const char *Timeline_VerbName(ActVerb verb) {
    static const char *const NAMES[VERB_COUNT] = {
        "enable", "disable", "move", "modify", "action", "play", "stop", "follow", "release", "change_scene",
        "split", "set", "wait", "face", "shake", "fade", "say", "ask", "add", "give"};
    return NAMES[verb];
}
