#include "CINE/playhead.h"

#include "CINE/fixed.h"
#include "CINE/playhead_moves.h"

#include <stdbool.h>
#include <string.h>

enum {
    TURN_TIME = 200, /* for an actor to face its way */
    SHORTEST_LENS_TIME = 500,
    LONGEST_LENS_TIME = 1000
};

/* A move away from the game's camera takes its lens along at first. A cut has the shot's lens at once. */
static void change_lens(CameraState *camera, const TimelineAct *act, bool takes_camera) {
    const bool is_jump =
        act->verb == VERB_MODIFY || (takes_camera && act->verb != VERB_ENABLE && !act->length);
    if (!takes_camera && !is_jump)
        return;
    camera->lens_from = act->time;
    camera->lens_length = is_jump ? 0 : Fixed_Clamp(act->length, SHORTEST_LENS_TIME, LONGEST_LENS_TIME);
}

/* Notes what the point looked at moves between, for when either end is an actor. */
static void aim_camera(CameraState *camera, const TimelineAct *act) {
    camera->from = camera->to;
    camera->from_point = camera->pose.at;
    camera->to = act->verb == VERB_FOLLOW ? act->as.camera.actor : TIMELINE_NONE;
    camera->to_point = act->verb == VERB_FOLLOW ? camera->pose.at : act->as.camera.to.at;
}

static void fire_camera(Playhead *head, const TimelineAct *act) {
    CameraState *camera = &head->camera;
    const int lets_go = act->verb == VERB_RELEASE || act->verb == VERB_DISABLE;
    const int continues = head->path_act == act - head->timeline->acts;
    CamPose goal = act->as.camera.to;
    head->elements[ELEMENT_CAMERA].active = !lets_go;
    camera->cuts += act->verb == VERB_MODIFY || (act->given & GIVEN_CUT);
    if (lets_go) {
        Moves_Settle(head, ELEMENT_CAMERA, GIVEN_CHANNELS);
        camera->pose = head->start.camera;
        camera->from = camera->to = head->path_act = TIMELINE_NONE;
    }
    if (act->given & GIVEN_POS) {
        aim_camera(camera, act);
        goal.at = camera->to_point;
    }
    for (int32_t channel = 0; channel < PLAYHEAD_CHANNELS; channel++) {
        PlayheadMove *move = act->given & 1u << channel ? Moves_Start(head, act, channel, &goal) : NULL;
        if (move && (continues || act->as.camera.through))
            Moves_Curve(head, act, move, continues);
        else if (move || continues || act->as.camera.through)
            memset(head->path_speed[channel], 0, sizeof head->path_speed[channel]);
    }
    if (act->as.camera.through)
        head->path_act = act->as.camera.next;
}

static void start_anim(Playhead *head, const TimelineAct *act, int32_t anim) {
    head->elements[act->element].anim = anim;
    head->elements[act->element].since = (int32_t)(act - head->timeline->acts);
}

/* Plays the walk, and turns the actor to its way unless something else is turning it. */
static void set_off(Playhead *head, const TimelineAct *act, PlayheadMove *move) {
    const int32_t dx = move->to[0] - move->from[0], dz = move->to[2] - move->from[2];
    if (dx || dz || (act->given & GIVEN_ANIM)) {
        move->walks = 1;
        start_anim(head, act, act->given & GIVEN_ANIM ? act->as.thing.anim : ANIM_WALK);
    }
    if ((dx || dz) && !Moves_Running(head, act->element, CHANNEL_BETA)) {
        const CamPose facing = {{0, 0, 0}, 0, Angle_Heading(dx, dz), 0, 0};
        PlayheadMove *turn = Moves_Start(head, act, CHANNEL_BETA, &facing);
        turn->length = act->length < TURN_TIME ? act->length : TURN_TIME;
        turn->ease.kind = EASE_OUT;
    }
}

static void move_thing(Playhead *head, const TimelineAct *act) {
    const CinePoint here = head->elements[act->element].pos;
    CamPose goal = {act->as.thing.to, 0, act->as.thing.beta, 0, 0};
    PlayheadMove *move = NULL;
    if (act->as.thing.ref == REF_LOCAL)
        goal.at = (CinePoint){here.x + goal.at.x, here.y + goal.at.y, here.z + goal.at.z};
    if (act->given & GIVEN_BETA)
        move = Moves_Start(head, act, CHANNEL_BETA, &goal);
    if (act->given & GIVEN_POS)
        move = Moves_Start(head, act, CHANNEL_POS, &goal);
    if (move && act->verb == VERB_MOVE && head->timeline->elements[act->element].kind == ELEMENT_ACTOR)
        set_off(head, act, move);
}

static void fire_thing(Playhead *head, const TimelineAct *act) {
    ElementState *state = &head->elements[act->element];
    move_thing(head, act);
    if (act->verb == VERB_ACTION)
        start_anim(head, act, act->as.thing.anim);
    if (act->given & (GIVEN_SPAWN | GIVEN_KILL)) {
        state->killed = !!(act->given & GIVEN_KILL);
        state->active = !state->killed;
    }
    if (act->given & GIVEN_PATH)
        state->asset = act->as.thing.asset;
    if (act->given & GIVEN_RECT)
        state->rect = act->as.thing.rect;
    if (act->given & GIVEN_TEXT)
        state->text = act->as.thing.text;
}

static void fire_sound(Playhead *head, const TimelineAct *act) {
    const Timeline *timeline = head->timeline;
    ElementState *state = &head->elements[act->element];
    if (act->verb != VERB_ENABLE)
        state->since = TIMELINE_NONE;
    if (act->verb != VERB_PLAY)
        return;
    if (timeline->elements[act->element].kind == ELEMENT_MUSIC) {
        if (head->music != TIMELINE_NONE)
            head->elements[head->music].since = TIMELINE_NONE;
        head->music = act->element;
    }
    state->active = 1;
    state->since = (int32_t)(act - timeline->acts);
}

static void fire(Playhead *head, const TimelineAct *act) {
    const ElementKind kind = head->timeline->elements[act->element].kind;
    ElementState *state = &head->elements[act->element];
    Moves_Settle(head, act->element, act->given & GIVEN_CHANNELS);
    if (kind == ELEMENT_CAMERA)
        change_lens(&head->camera, act, !state->active);
    if (act->verb == VERB_ENABLE || act->verb == VERB_DISABLE) {
        state->active = act->verb == VERB_ENABLE;
        state->killed = state->killed && !state->active;
    }
    if (kind == ELEMENT_CAMERA)
        fire_camera(head, act);
    else if (kind == ELEMENT_ACTOR || kind == ELEMENT_IMAGE || kind == ELEMENT_TEXT)
        fire_thing(head, act);
    else if (kind == ELEMENT_MUSIC || kind == ELEMENT_SOUND)
        fire_sound(head, act);
    else if (act->verb == VERB_SPLIT)
        head->split = (int32_t)(act - head->timeline->acts);
}

static ElementState first_state(const TimelineElement *element, ActorPlace found) {
    ElementState state = {element->active, element->pos, element->beta, 0, ANIM_STAND, TIMELINE_NONE,
                          element->asset, element->text, element->rect};
    if (element->kind == ELEMENT_ACTOR && !(element->given & GIVEN_POS))
        state.pos = found.pos;
    if (element->kind == ELEMENT_ACTOR && !(element->given & GIVEN_BETA))
        state.beta = found.beta;
    return state;
}

void Playhead_Start(Playhead *head, const Timeline *timeline, const PlayheadStart *start) {
    if (start != &head->start)
        head->start = *start;
    head->timeline = timeline;
    head->time = head->next = head->move_count = 0;
    head->split = head->path_act = head->music = TIMELINE_NONE;
    head->camera = (CameraState){.pose = start->camera, .from = TIMELINE_NONE, .to = TIMELINE_NONE};
    for (int32_t i = 0; i < timeline->element_count; i++)
        head->elements[i] = first_state(&timeline->elements[i], start->actors[i]);
    head->elements[ELEMENT_CAMERA].active = 0;
    head->elements[ELEMENT_SCREEN].active = timeline->bars;
    head->elements[ELEMENT_GAME].active = timeline->controls;
}

void Playhead_Settle(Playhead *head) {
    Moves_Settle(head, TIMELINE_NONE, 0);
}

const TimelineAct *Playhead_Step(Playhead *head, int32_t time) {
    const Timeline *timeline = head->timeline;
    time = Fixed_Clamp(time, head->time, timeline->duration);
    if (head->next < timeline->act_count && timeline->acts[head->next].time <= time) {
        const TimelineAct *act = &timeline->acts[head->next++];
        head->time = act->time;
        fire(head, act);
        return act;
    }
    head->time = time;
    Playhead_Settle(head);
    return NULL;
}

void Playhead_Seek(Playhead *head, int32_t time) {
    if (time < head->time)
        Playhead_Start(head, head->timeline, &head->start);
    while (Playhead_Step(head, time))
        continue;
}

CamPose Playhead_Camera(const Playhead *head, CinePoint from, CinePoint to) {
    const CameraState *camera = &head->camera;
    CamPose pose = camera->pose;
    if (camera->from == TIMELINE_NONE && camera->to == TIMELINE_NONE)
        return pose;
    from = camera->from == TIMELINE_NONE ? camera->from_point : from;
    to = camera->to == TIMELINE_NONE ? camera->to_point : to;
    pose.at = (CinePoint){Fixed_Mix(from.x, to.x, camera->share), Fixed_Mix(from.y, to.y, camera->share),
                          Fixed_Mix(from.z, to.z, camera->share)};
    return pose;
}

int32_t Playhead_Lens(const Playhead *head) {
    const int32_t run = head->time - head->camera.lens_from, length = head->camera.lens_length;
    if (!head->elements[ELEMENT_CAMERA].active)
        return 0;
    return run >= length ? FIXED_ONE : Ease_At((Ease){.kind = EASE_SMOOTH}, run * FIXED_ONE / length);
}

int32_t Playhead_Closed(const Playhead *head) {
    const Timeline *timeline = head->timeline;
    if (timeline->change == TIMELINE_NONE || head->next <= timeline->change)
        return 0;
    const int32_t start = timeline->acts[timeline->change].time;
    if (start == timeline->duration)
        return 0;
    return (int32_t)((int64_t)(head->time - start) * FIXED_ONE / (timeline->duration - start));
}
