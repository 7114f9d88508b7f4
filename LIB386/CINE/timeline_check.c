/* The rules that hold between a timeline's lines. */
#include "CINE/fixed.h"
#include "CINE/overlay.h"
#include "CINE/playhead.h"
#include "CINE/timeline_reader.h"

#include <stdlib.h>
#include <string.h>

enum {
    TEXT_MARGIN = 20,
    TEXT_TOP = 400,
    WORLD_TEXT_WIDTH = 300,
    WORLD_LAYER = -1 /* under the bars, as the world is */
};

void Reader_CheckVariable(TimelineReader *reader, uint32_t given, int32_t value) {
    const bool has_variable = given & (GIVEN_VAR | GIVEN_CUBE_VAR), has_value = given & GIVEN_VALUE;
    if ((given & GIVEN_VAR) && (given & GIVEN_CUBE_VAR))
        READER_ERROR(reader, "give var or cube_var, not both");
    else if (has_variable != has_value)
        READER_ERROR(reader, "value goes together with var or cube_var");
    else if ((given & GIVEN_CUBE_VAR) && (value < 0 || value > 255))
        READER_ERROR(reader, "a cube's variable holds 0 to 255, not %d", value);
}

void Reader_CheckTrigger(TimelineReader *reader, uint32_t given) {
    const TimelineTrigger *trigger = &reader->timeline->trigger;
    Reader_CheckVariable(reader, given, trigger->value);
    if ((trigger->box.is_given || trigger->near_to.slot != TIMELINE_NONE) && trigger->cube == TIMELINE_NONE)
        READER_ERROR(reader, "box and near need a cube, since every cube has its own places and slots");
    if (trigger->action && trigger->life != TIMELINE_NONE)
        READER_ERROR(reader, "give action or life, not both");
    else if (trigger->action && !trigger->box.is_given && trigger->near_to.slot == TIMELINE_NONE &&
             trigger->zone == TIMELINE_NONE)
        READER_ERROR(reader, "action needs a near, a box or a zone in which the key is pressed");
    Reader_WarnOfWrite(reader, trigger->done_var);
}

static void need_one(TimelineReader *reader, const TimelineElement *element, uint32_t either,
                     const char *keys) {
    const uint32_t given = element->given & either;
    if (!given || (given & (given - 1)))
        READER_ERROR(reader, "[%s %s] needs %s%s", Timeline_KindName(element->kind),
                     reader->texts.bytes + element->name, keys, given ? ", not both" : "");
}

static void check_map(TimelineReader *reader, const TimelineElement *map) {
    Timeline *timeline = reader->timeline;
    need_one(reader, map, GIVEN_NUMBER, "a cube");
    if (timeline->map != TIMELINE_NONE)
        READER_ERROR(reader, "a timeline has one map, and line %d declares it; change_scene leads to another",
                     timeline->elements[timeline->map].line);
    timeline->map = (int32_t)(map - timeline->elements);
}

static void check_actor(TimelineReader *reader, TimelineElement *actor) {
    need_one(reader, actor, GIVEN_SLOT | GIVEN_NUMBER, "a slot or an entity");
    for (const TimelineElement *other = reader->timeline->elements; other < actor; other++)
        if (actor->slot != TIMELINE_NONE && other->slot == actor->slot)
            READER_ERROR(reader, "slot %d is already the actor on line %d", actor->slot, other->line);
    actor->driven = (actor->given & (GIVEN_NUMBER | GIVEN_POS | GIVEN_BETA | GIVEN_BODY)) || !actor->active;
}

static void check_text(TimelineReader *reader, TimelineElement *text) {
    if (reader->texts.bytes[text->text])
        Reader_Translate(reader, reader->texts.bytes + (text->id ? text->id : text->name), &text->text,
                         PHRASE_SHOWN, NULL);
    if (text->given & GIVEN_AT)
        return;
    if (!(text->given & GIVEN_POS))
        text->pos = (CinePoint){TEXT_MARGIN, TEXT_TOP, 0};
    if (!(text->given & GIVEN_NUMBER))
        text->width = Fixed_Clamp(OVERLAY_WIDTH - TEXT_MARGIN - text->pos.x, 16, OVERLAY_WIDTH);
}

static void stand_in_world(TimelineElement *element) {
    if (!(element->given & GIVEN_LAYER))
        element->layer = WORLD_LAYER;
    if (!(element->given & GIVEN_ALIGN))
        element->align = TEXT_CENTRE;
    if (!(element->given & GIVEN_NUMBER))
        element->width = WORLD_TEXT_WIDTH;
}

static void check_camera(TimelineReader *reader, TimelineElement *camera) {
    if (reader->camera_count == TIMELINE_MAX_CAMERAS)
        READER_ERROR(reader, "more than the limit of %d further cameras", TIMELINE_MAX_CAMERAS);
    else
        camera->number = reader->camera_count++;
}

void Reader_CheckElement(TimelineReader *reader, TimelineElement *element) {
    if (element->given & GIVEN_AT)
        stand_in_world(element);
    if (element->kind == ELEMENT_CAMERA)
        check_camera(reader, element);
    else if (element->kind == ELEMENT_MAP)
        check_map(reader, element);
    else if (element->kind == ELEMENT_ACTOR)
        check_actor(reader, element);
    else if (element->kind == ELEMENT_TEXT)
        check_text(reader, element);
    else if (element->kind == ELEMENT_CHOICE)
        Reader_CheckChoice(reader, element);
    else if (element->kind == ELEMENT_IMAGE)
        need_one(reader, element, GIVEN_PATH, "a path");
    else
        need_one(reader, element, GIVEN_PATH | GIVEN_NUMBER,
                 element->kind == ELEMENT_MUSIC ? "a path or a track" : "a path or a sample");
}

static bool is_camera_act(const Timeline *timeline, const TimelineAct *act) {
    return timeline->elements[act->element].kind == ELEMENT_CAMERA;
}

static bool lets_camera_go(const Timeline *timeline, const TimelineAct *act) {
    return (act->verb == VERB_RELEASE || act->verb == VERB_DISABLE) && is_camera_act(timeline, act);
}

typedef const TimelineAct *Owners[TIMELINE_MAX_ELEMENTS][PLAYHEAD_CHANNELS];

/* A cut may end a move early, but a second move may not. A follow or a face with no stated length gives
 * way. */
static void check_fight(TimelineReader *reader, const TimelineAct *act, Owners owners) {
    const bool is_move = act->verb == VERB_MOVE || act->verb == VERB_FOLLOW || act->verb == VERB_FACE;
    const uint32_t channels = lets_camera_go(reader->timeline, act) ? UINT32_MAX : Timeline_Channels(act);
    const TimelineAct *rival = NULL;
    for (int channel = 0; channel < PLAYHEAD_CHANNELS; channel++) {
        const TimelineAct **owner = &owners[act->element][channel];
        if (!(channels & 1u << channel))
            continue;
        if (is_move && *owner && (*owner)->time + (*owner)->length > act->time)
            rival = *owner;
        *owner = is_move && (act->given & GIVEN_FOR) ? act : NULL;
    }
    if (rival)
        READER_ERROR(reader, "two moves fight over '%s': the one on line %d runs until %d.%03d",
                     Reader_Name(reader, act->element), rival->line, (rival->time + rival->length) / 1000,
                     (rival->time + rival->length) % 1000);
}

static void report_open_path(TimelineReader *reader, const TimelineAct *open) {
    if (reader->guesses_times)
        return;
    Faults_Error(
        reader->faults, open->line,
        "with through=yes, this move and the camera's next must both have a length, and meet at %d.%03d",
        (open->time + open->length) / 1000, (open->time + open->length) % 1000);
}

/* Joins each `through` move to its camera's move that starts as it ends. */
static void link_paths(TimelineReader *reader) {
    Timeline *timeline = reader->timeline;
    TimelineAct *opens[TIMELINE_MAX_ELEMENTS] = {NULL};
    for (int32_t i = 0; i < timeline->act_count; i++) {
        TimelineAct *act = &timeline->acts[i], *open = opens[act->element];
        if (act->verb != VERB_MOVE || !is_camera_act(timeline, act))
            continue;
        if (open && act->time < open->time + open->length && !act->as.camera.through)
            continue;
        if (open && open->length && act->length && act->time == open->time + open->length)
            open->as.camera.next = i;
        else if (open)
            report_open_path(reader, open);
        if ((open || act->as.camera.through) && (act->given & GIVEN_EASE))
            Faults_Warning(reader->faults, act->line, "ease has no effect on a path joined with through=yes");
        opens[act->element] = act->as.camera.through ? act : NULL;
    }
    for (int32_t i = 0; i < timeline->element_count; i++)
        if (opens[i])
            report_open_path(reader, opens[i]);
}

/* `above` is the camera's last act with a beta=, if it still faces that way. From there it is known whether
 * the short way is the one that was written. Without it, an angle under 270deg is taken for a heading, and so
 * is any under a whole turn in a move that frames a new shot. */
static void warn_of_long_way(TimelineReader *reader, const TimelineAct *act, const TimelineAct **above) {
    const int32_t way = act->as.camera.turn - (*above ? (*above)->as.camera.turn : 0);
    const int32_t as_heading =
        act->given & (GIVEN_POS | GIVEN_ALPHA | GIVEN_DISTANCE) ? ANGLE_TURN : ANGLE_TURN * 3 / 4;
    if ((act->given & GIVEN_LONG_WAY) && act->length && abs(way) > (*above ? ANGLE_TURN / 2 : as_heading - 1))
        Faults_Warning(
            reader->faults, act->line,
            "beta is a heading, and the camera takes the short way to it; to turn by so much, use turn=%ddeg",
            (int)Fixed_Divide((int64_t)way * 360, ANGLE_TURN));
    if ((act->given & GIVEN_BETA) || lets_camera_go(reader->timeline, act))
        *above = (act->given & (GIVEN_BETA | GIVEN_TURN)) == GIVEN_BETA ? act : NULL;
}

/* The scene holds whoever is faced or walked up to, or the act would depend on what the game does
 * meanwhile. */
static void hold_other_actor(TimelineReader *reader, const TimelineAct *act) {
    TimelineElement *other = &reader->timeline->elements[act->as.thing.actor];
    if (other->slot == 0 && !other->driven && reader->timeline->controls)
        Faults_Warning(reader->faults, act->line,
                       "this holds the hero still for the whole scene, although controls = yes");
    other->driven = 1;
}

static void find_end(TimelineReader *reader) {
    Timeline *timeline = reader->timeline;
    for (int32_t i = 0; i < timeline->act_count; i++) {
        const TimelineAct *act = &timeline->acts[i];
        const bool is_waited_for = act->verb != VERB_FOLLOW || (act->given & GIVEN_FOR);
        const int32_t end = act->time + (is_waited_for && !Timeline_IsBranch(act) ? act->length : 0);
        reader->line = act->line;
        if (timeline->change == TIMELINE_NONE && act->verb == VERB_CHANGE_SCENE && !act->condition) {
            timeline->change = i;
            timeline->duration = act->time + act->length / 2;
        } else if (timeline->change == TIMELINE_NONE) {
            timeline->duration = end > timeline->duration ? end : timeline->duration;
        } else if (act->verb == VERB_CHANGE_SCENE) {
            READER_ERROR(reader, "the scene already changes on line %d",
                         timeline->acts[timeline->change].line);
        } else if (act->time > timeline->duration) {
            Faults_Warning(reader->faults, act->line, "this never runs: line %d ends the scene at %d.%03d",
                           timeline->acts[timeline->change].line, timeline->duration / 1000,
                           timeline->duration % 1000);
        }
    }
}

/* A speaker is held, so that he can be given his talking animation, unless the player is at large. */
static bool takes_actor(const Timeline *timeline, const TimelineAct *act) {
    return act->verb != VERB_SAY || !timeline->controls;
}

/* A choice that names no actor is asked by whoever spoke last. */
static void number_decisions(TimelineReader *reader) {
    Timeline *timeline = reader->timeline;
    int32_t count = 0, speaker = ELEMENT_GAME;
    for (TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++) {
        const int32_t named = timeline->elements[act->element].at.actor;
        speaker = act->verb == VERB_SAY ? act->element : speaker;
        if (act->verb == VERB_ASK)
            act->as.thing.actor = named == TIMELINE_NONE ? speaker : named;
        if ((act->condition || act->verb == VERB_ASK) && count == TIMELINE_MAX_DECISIONS) {
            Faults_Error(reader->faults, act->line,
                         "more than the limit of %d acts that ask or have a condition",
                         TIMELINE_MAX_DECISIONS);
            return;
        }
        if (act->condition || act->verb == VERB_ASK)
            act->decision = count++;
    }
}

void Reader_CheckWhole(TimelineReader *reader) {
    Timeline *timeline = reader->timeline;
    const TimelineAct *headings[TIMELINE_MAX_ELEMENTS] = {NULL};
    Owners owners;
    memset(owners, 0, sizeof owners);
    for (int32_t i = 0; i < timeline->act_count; i++) {
        const TimelineAct *act = &timeline->acts[i];
        reader->line = act->line;
        if (!reader->guesses_times)
            check_fight(reader, act, owners);
        if (act->verb == VERB_SET || act->verb == VERB_ADD)
            Reader_WarnOfWrite(reader, act->as.set.var);
        const bool is_actor_act = timeline->elements[act->element].kind == ELEMENT_ACTOR;
        if (is_camera_act(timeline, act))
            warn_of_long_way(reader, act, &headings[act->element]);
        if (is_actor_act && (act->given & GIVEN_ACTOR))
            hold_other_actor(reader, act);
        if ((is_actor_act && takes_actor(timeline, act)) || act->verb == VERB_MOVE)
            timeline->elements[act->element].driven = 1;
    }
    number_decisions(reader);
    link_paths(reader);
    find_end(reader);
}
