#include "CINE/playhead.h"

#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/playhead_camera.h"
#include "CINE/playhead_moves.h"

#include <stdbool.h>

enum {
    TURN_TIME = 200 /* for an actor to face its way */
};

static void start_anim(Playhead *head, const TimelineAct *act, int32_t anim) {
    head->elements[act->element].anim = anim;
    head->elements[act->element].since = (int32_t)(act - head->timeline->acts);
}

/* Plays the walk, and turns the actor towards `ahead` unless something else is turning it. */
static void set_off(Playhead *head, const TimelineAct *act, PlayheadMove *move, CinePoint ahead) {
    const CinePoint here = head->elements[act->element].pos;
    const bool walks = move->channel == CHANNEL_POS && (move->to[0] != here.x || move->to[2] != here.z);
    if (walks || (act->given & GIVEN_ANIM)) {
        move->walks = 1;
        start_anim(head, act, act->given & GIVEN_ANIM ? act->as.thing.anim : ANIM_WALK);
    }
    if ((ahead.x != here.x || ahead.z != here.z) && !Moves_Running(head, act->element, CHANNEL_BETA)) {
        const CamPose facing = {.beta = Angle_Heading(ahead.x - here.x, ahead.z - here.z)};
        PlayheadMove *turn = Moves_Start(head, act, CHANNEL_BETA, &facing);
        turn->length = act->length < TURN_TIME ? act->length : TURN_TIME;
        turn->ease.kind = EASE_OUT;
    }
}

/* The point `stop` short of `there`, seen from above. Whoever is that near already stays. */
static CinePoint short_of(CinePoint here, CinePoint there, int32_t stop) {
    const int32_t gap = CinePoint_Distance((CinePoint){here.x, there.y, here.z}, there);
    if (gap <= stop)
        return here;
    return (CinePoint){there.x + (int32_t)Fixed_Divide(((int64_t)here.x - there.x) * stop, gap), there.y,
                       there.z + (int32_t)Fixed_Divide(((int64_t)here.z - there.z) * stop, gap)};
}

static void move_thing(Playhead *head, const TimelineAct *act) {
    const ElementState *state = &head->elements[act->element];
    const bool is_actor = head->timeline->elements[act->element].kind == ELEMENT_ACTOR;
    const CinePoint here = state->pos;
    CamPose goal = {.at = act->as.thing.to, .beta = act->as.thing.beta};
    PlayheadMove *move = NULL;
    if (act->as.thing.ref == REF_LOCAL)
        goal.at = (CinePoint){here.x + goal.at.x, here.y + goal.at.y, here.z + goal.at.z};
    CinePoint ahead = goal.at;
    if (is_actor && (act->given & GIVEN_ACTOR)) {
        ahead = Moves_Foresee(head, act->as.thing.actor, act->time + act->length);
        goal.at = short_of(here, ahead, act->as.thing.stop);
    }
    if (act->verb == VERB_FACE) {
        const CinePoint from = Moves_Foresee(head, act->element, act->time + act->length);
        const bool is_apart = ahead.x != from.x || ahead.z != from.z;
        goal.beta = is_apart ? Angle_Heading(ahead.x - from.x, ahead.z - from.z) : state->beta;
    }
    if (act->given & GIVEN_BETA)
        move = Moves_Start(head, act, CHANNEL_BETA, &goal);
    if (act->given & GIVEN_POS)
        move = Moves_Start(head, act, CHANNEL_POS, &goal);
    if (move && is_actor && act->verb == VERB_MOVE)
        set_off(head, act, move, ahead);
}

static void fire_thing(Playhead *head, const TimelineAct *act) {
    ElementState *state = &head->elements[act->element];
    move_thing(head, act);
    if (act->verb == VERB_ACTION && (act->given & GIVEN_ANIM))
        start_anim(head, act, act->as.thing.anim);
    if (act->given & GIVEN_BODY)
        state->body = act->as.thing.body;
    if (act->given & GIVEN_AT)
        state->at = (TimelineAnchor){act->as.thing.at,
                                     act->given & GIVEN_ACTOR ? act->as.thing.actor : TIMELINE_NONE};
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

static void start_fade(Playhead *head, const TimelineAct *act) {
    Moves_Start(head, act, CHANNEL_LEVEL, &(CamPose){.distance = 0});
}

static void fire_sound(Playhead *head, const TimelineAct *act) {
    const Timeline *timeline = head->timeline;
    ElementState *state = &head->elements[act->element];
    if (act->verb == VERB_STOP && act->length)
        start_fade(head, act);
    else if (act->verb != VERB_ENABLE)
        state->since = TIMELINE_NONE;
    if (act->verb != VERB_PLAY)
        return;
    if (timeline->elements[act->element].kind == ELEMENT_MUSIC) {
        if (head->music != TIMELINE_NONE)
            head->elements[head->music].since = TIMELINE_NONE;
        head->music = act->element;
    }
    state->active = 1;
    state->level = 0;
    state->since = (int32_t)(act - timeline->acts);
}

static void change_scene(Playhead *head, const TimelineAct *act) {
    head->change = (int32_t)(act - head->timeline->acts);
    head->end = act->time + act->length / 2;
}

static void fire(Playhead *head, const TimelineAct *act) {
    const ElementKind kind = head->timeline->elements[act->element].kind;
    ElementState *state = &head->elements[act->element];
    if (act->verb == VERB_SAY) {
        state->speech = Timeline_IsBoxed(act) ? TIMELINE_NONE : (int32_t)(act - head->timeline->acts);
        return;
    }
    Moves_Settle(head, act->element, Timeline_Channels(act));
    if (kind == ELEMENT_CAMERA) {
        Cameras_Fire(head, act);
        return;
    }
    if (act->verb == VERB_ENABLE || act->verb == VERB_DISABLE) {
        state->active = act->verb == VERB_ENABLE;
        state->killed = state->killed && !state->active;
    }
    if (kind == ELEMENT_ACTOR || kind == ELEMENT_IMAGE || kind == ELEMENT_TEXT)
        fire_thing(head, act);
    else if (kind == ELEMENT_MUSIC || kind == ELEMENT_SOUND)
        fire_sound(head, act);
    else if (act->verb == VERB_FADE)
        start_fade(head, act);
    else if (act->verb == VERB_CHANGE_SCENE)
        change_scene(head, act);
    else if (act->verb == VERB_SPLIT)
        head->split = (int32_t)(act - head->timeline->acts);
}

static ElementState first_state(const TimelineElement *element, ActorPlace found) {
    ElementState state = {.active = element->active,
                          .pos = element->pos,
                          .beta = element->beta,
                          .anim = ANIM_STAND,
                          .since = TIMELINE_NONE,
                          .asset = element->asset,
                          .text = element->text,
                          .rect = element->rect,
                          .body = element->given & GIVEN_BODY ? element->body : TIMELINE_NONE,
                          .at = element->at,
                          .speech = TIMELINE_NONE};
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
    head->end = timeline->duration;
    head->split = head->music = head->change = TIMELINE_NONE;
    for (int32_t i = 0; i < timeline->element_count; i++) {
        head->elements[i] = first_state(&timeline->elements[i], start->actors[i]);
        if (timeline->elements[i].kind == ELEMENT_CAMERA)
            Cameras_Start(head, i);
    }
    head->elements[ELEMENT_SCREEN].active = timeline->bars;
    head->elements[ELEMENT_GAME].active = timeline->controls;
}

void Playhead_Settle(Playhead *head) {
    Moves_Settle(head, TIMELINE_NONE, 0);
}

const TimelineAct *Playhead_Due(const Playhead *head, int32_t time) {
    const TimelineAct *acts = head->timeline->acts;
    if (head->next == head->timeline->act_count ||
        (head->change != TIMELINE_NONE && Timeline_IsBranch(&acts[head->change])))
        return NULL;
    return acts[head->next].time <= Fixed_Clamp(time, head->time, head->end) ? &acts[head->next] : NULL;
}

bool Playhead_Takes(const Playhead *head, const TimelineAct *act) {
    return !act->condition || head->start.decisions[act->decision] >= DECISION_TAKEN;
}

const TimelineAct *Playhead_Step(Playhead *head, int32_t time) {
    const TimelineAct *act = Playhead_Due(head, time);
    if (!act) {
        head->time = Fixed_Clamp(time, head->time, head->end);
        Playhead_Settle(head);
        return NULL;
    }
    head->next++;
    head->time = act->time;
    if (Playhead_Takes(head, act))
        fire(head, act);
    return act;
}

void Playhead_Seek(Playhead *head, int32_t time) {
    if (time < head->time)
        Playhead_Start(head, head->timeline, &head->start);
    while (Playhead_Step(head, time))
        continue;
}

const CameraState *Playhead_CameraOf(const Playhead *head, int32_t element) {
    return element == ELEMENT_CAMERA ? &head->camera
                                     : &head->further[head->timeline->elements[element].number].camera;
}

CamPose Playhead_Pose(const CameraState *camera, CinePoint from, CinePoint to) {
    CamPose pose = camera->pose;
    if (camera->from == TIMELINE_NONE && camera->to == TIMELINE_NONE)
        return pose;
    from = camera->from == TIMELINE_NONE ? camera->from_point : from;
    to = camera->to == TIMELINE_NONE ? camera->to_point : to;
    pose.at = CinePoint_Mix(from, to, camera->share);
    return pose;
}

CamPose Playhead_Camera(const Playhead *head, CinePoint from, CinePoint to) {
    return Playhead_Pose(&head->camera, from, to);
}

int32_t Playhead_Zoom(const CameraState *camera) {
    const int32_t whole = camera->fov / FIXED_ONE;
    return Fixed_Mix(Lens_Zoom(whole), Lens_Zoom(whole + 1), camera->fov % FIXED_ONE);
}

/* Two waves of 6 to 17 Hz, whose speeds are in angle units a millisecond. It starts at 0 and is at most
 * `reach`. */
static int32_t tremble(int32_t reach, int32_t run, int32_t slow, int32_t fast) {
    run %= ANGLE_TURN;
    return Fixed_Scale(reach, (2 * Angle_Sin(run * slow) + Angle_Sin(run * fast)) / 3);
}

CinePoint Playhead_Shake(const Playhead *head, const CameraState *camera) {
    const TimelineAct *act = camera->shake == TIMELINE_NONE ? NULL : &head->timeline->acts[camera->shake];
    const int32_t run = act ? head->time - act->time : 0;
    if (!act || run >= act->length)
        return (CinePoint){0, 0, 0};
    const int32_t reach = (int32_t)Fixed_Divide((int64_t)act->as.amount * (act->length - run), act->length);
    return (CinePoint){tremble(reach, run, 29, -61), tremble(reach, run, -41, 67),
                       tremble(reach, run, -23, 53)};
}

int32_t Playhead_Lens(const Playhead *head) {
    const int32_t run = head->time - head->camera.lens_from, length = head->camera.lens_length;
    if (!head->elements[ELEMENT_CAMERA].active)
        return 0;
    return run >= length ? FIXED_ONE : Ease_At((Ease){.kind = EASE_SMOOTH}, run * FIXED_ONE / length);
}

const TimelineAct *Playhead_Subtitle(const Playhead *head, int32_t element) {
    const int32_t speech = head->elements[element].speech;
    const TimelineAct *act = speech == TIMELINE_NONE ? NULL : &head->timeline->acts[speech];
    return act && head->time < act->time + act->length ? act : NULL;
}

int32_t Playhead_Closed(const Playhead *head) {
    const int32_t start = head->change == TIMELINE_NONE ? head->end : head->timeline->acts[head->change].time;
    return start == head->end ? 0
                              : (int32_t)((int64_t)(head->time - start) * FIXED_ONE / (head->end - start));
}
