#include "CINE/playhead_moves.h"

#include "CINE/fixed.h"
#include "CINE/lens.h"

enum {
    SCENE_SIDE = 32767
};

static int is_angle(int32_t channel) {
    return channel >= CHANNEL_ALPHA && channel <= CHANNEL_GAMMA;
}

static bool is_camera(const Playhead *head, int32_t element) {
    return head->timeline->elements[element].kind == ELEMENT_CAMERA;
}

CameraTrack Moves_Track(Playhead *head, int32_t element) {
    if (element == ELEMENT_CAMERA)
        return (CameraTrack){&head->camera, &head->path_act, head->path_speed};
    FurtherCamera *further = &head->further[head->timeline->elements[element].number];
    return (CameraTrack){&further->camera, &further->path_act, further->path_speed};
}

static void pose_channel(const CamPose *pose, int32_t level, int32_t channel, int32_t value[3]) {
    const int32_t firsts[PLAYHEAD_CHANNELS] = {pose->at.x, pose->alpha, pose->beta,
                                               pose->gamma, pose->distance, level};
    value[0] = firsts[channel];
    value[1] = channel == CHANNEL_POS ? pose->at.y : 0;
    value[2] = channel == CHANNEL_POS ? pose->at.z : 0;
}

static void get_channel(Playhead *head, int32_t element, int32_t channel, int32_t value[3]) {
    const ElementState *state = &head->elements[element];
    if (is_camera(head, element)) {
        const CameraState *camera = Moves_Track(head, element).camera;
        pose_channel(&camera->pose, camera->fov, channel, value);
    } else {
        pose_channel(&(CamPose){.at = state->pos, .beta = state->beta}, state->level, channel, value);
    }
}

static int32_t level_of(const Playhead *head, const TimelineAct *act) {
    if (is_camera(head, act->element))
        return act->as.camera.fov * FIXED_ONE;
    return act->verb == VERB_FADE ? act->as.amount * FIXED_ONE / 100 : FIXED_ONE;
}

/* Where an act takes a channel that stands at `from`. An angle is not wrapped, so that it holds the way
 * there. */
static void aim_channel(const Playhead *head, const TimelineAct *act, const CamPose *goal, int32_t channel,
                        const int32_t from[3], int32_t to[3]) {
    pose_channel(goal, channel == CHANNEL_LEVEL ? level_of(head, act) : 0, channel, to);
    if (channel == CHANNEL_BETA && (act->given & GIVEN_TURN))
        to[0] = from[0] + (is_camera(head, act->element) ? act->as.camera.turn : act->as.thing.turn);
    else if (is_angle(channel))
        to[0] = from[0] + Angle_Arc(from[0], to[0]);
}

static void set_camera_channel(CameraState *camera, int32_t channel, const int32_t value[3]) {
    CamPose *pose = &camera->pose;
    if (channel == CHANNEL_POS)
        pose->at = (CinePoint){value[0], value[1], value[2]};
    else if (channel == CHANNEL_DISTANCE)
        pose->distance = value[0] < 0 ? 0 : value[0];
    else if (channel == CHANNEL_LEVEL)
        camera->fov = Fixed_Clamp(value[0], LENS_NARROWEST_FOV * FIXED_ONE, LENS_WIDEST_FOV * FIXED_ONE);
    else
        *(channel == CHANNEL_ALPHA ? &pose->alpha : (channel == CHANNEL_BETA ? &pose->beta : &pose->gamma)) =
            Angle_Wrap(value[0]);
}

/* Local moves and overshooting curves can point outside it. */
static CinePoint within_cube(const int32_t value[3]) {
    return (CinePoint){Fixed_Clamp(value[0], 0, SCENE_SIDE), Fixed_Clamp(value[1], 0, SCENE_SIDE),
                       Fixed_Clamp(value[2], 0, SCENE_SIDE)};
}

static void set_channel(Playhead *head, int32_t element, int32_t channel, const int32_t value[3]) {
    ElementState *state = &head->elements[element];
    if (is_camera(head, element))
        set_camera_channel(Moves_Track(head, element).camera, channel, value);
    else if (channel == CHANNEL_BETA)
        state->beta = Angle_Wrap(value[0]);
    else if (channel == CHANNEL_LEVEL)
        state->level = Fixed_Clamp(value[0], 0, FIXED_ONE);
    else if (head->timeline->elements[element].kind == ELEMENT_ACTOR)
        state->pos = within_cube(value);
    else
        state->pos = (CinePoint){value[0], value[1], value[2]};
}

/* The cubic that leaves `from` and reaches `to` at the given speeds. */
static int32_t curve_at(const PlayheadMove *move, int i, int64_t t) {
    const int64_t t2 = t * t / FIXED_ONE, t3 = t2 * t / FIXED_ONE;
    const int64_t sum = ((int64_t)move->to[i] - move->from[i]) * (3 * t2 - 2 * t3) +
                        move->reach_in[i] * (t3 - 2 * t2 + t) + move->reach_out[i] * (t3 - t2);
    return move->from[i] + (int32_t)Fixed_Divide(sum, FIXED_ONE);
}

/* Returns how far along its curve the move then is, in 16.16. */
static int32_t value_at(const PlayheadMove *move, int32_t run, int32_t value[3]) {
    const int32_t t = run >= move->length ? FIXED_ONE : (int32_t)((int64_t)run * FIXED_ONE / move->length);
    const int32_t eased = Ease_At(move->ease, t);
    for (int i = 0; i < 3; i++)
        value[i] = move->curved ? curve_at(move, i, t) : Fixed_Mix(move->from[i], move->to[i], eased);
    return eased;
}

/* Returns true once the move has landed. */
static bool update_move(Playhead *head, const PlayheadMove *move) {
    const TimelineAct *act = &head->timeline->acts[move->act];
    const int32_t run = head->time - act->time;
    const bool has_landed = run >= move->length;
    int32_t value[3];
    const int32_t eased = value_at(move, run, value);
    set_channel(head, move->element, move->channel, value);
    if (move->channel == CHANNEL_POS && is_camera(head, move->element))
        Moves_Track(head, move->element).camera->share = eased;
    if (has_landed && act->verb == VERB_STOP)
        head->elements[move->element].since = TIMELINE_NONE;
    return has_landed;
}

static void drop_move(Playhead *head, int32_t index) {
    const PlayheadMove *move = &head->moves[index];
    ElementState *state = &head->elements[move->element];
    if (move->walks && state->since == move->act) {
        state->anim = ANIM_STAND;
        state->since = TIMELINE_NONE;
    }
    head->moves[index] = head->moves[--head->move_count];
}

void Moves_Settle(Playhead *head, int32_t element, uint32_t ended) {
    for (int32_t i = head->move_count - 1; i >= 0; i--) {
        const PlayheadMove *move = &head->moves[i];
        if ((element == TIMELINE_NONE || move->element == element) &&
            (update_move(head, move) || (ended & 1u << move->channel)))
            drop_move(head, i);
    }
}

PlayheadMove *Moves_Start(Playhead *head, const TimelineAct *act, int32_t channel, const CamPose *goal) {
    PlayheadMove *move = &head->moves[head->move_count++];
    *move = (PlayheadMove){.act = (int32_t)(act - head->timeline->acts),
                           .element = act->element,
                           .channel = channel,
                           .length = act->length,
                           .ease = act->ease};
    get_channel(head, act->element, channel, move->from);
    aim_channel(head, act, goal, channel, move->from, move->to);
    return move;
}

/* Only the host knows where an actor really is, so the point looked at comes to rest on either side of
 * one. */
static bool runs_on(const CameraState *camera, const TimelineAct *next, int32_t channel) {
    if (!next || !(Timeline_Channels(next) & 1u << channel))
        return false;
    return channel != CHANNEL_POS ||
           (camera->from == TIMELINE_NONE && camera->to == TIMELINE_NONE && !(next->given & GIVEN_ACTOR));
}

void Moves_Curve(Playhead *head, const TimelineAct *act, PlayheadMove *move, int continues) {
    const TimelineAct *next = act->as.camera.through ? &head->timeline->acts[act->as.camera.next] : NULL;
    const CameraTrack track = Moves_Track(head, act->element);
    int64_t *speed = track.path_speed[move->channel];
    int32_t onward[3] = {0, 0, 0};
    const bool passes = runs_on(track.camera, next, move->channel);
    if (passes)
        aim_channel(head, next, &next->as.camera.to, move->channel, move->to, onward);
    move->curved = 1;
    move->ease.kind = EASE_SMOOTH;
    for (int i = 0; i < 3; i++) {
        move->reach_in[i] = continues ? Fixed_Divide(speed[i] * act->length, FIXED_ONE) : 0;
        speed[i] = passes ? Fixed_Divide(((int64_t)onward[i] - move->from[i]) * FIXED_ONE,
                                         act->length + next->length)
                          : 0;
        move->reach_out[i] = Fixed_Divide(speed[i] * act->length, FIXED_ONE);
    }
}

static const PlayheadMove *find_move(const Playhead *head, int32_t element, int32_t channel) {
    for (const PlayheadMove *move = head->moves; move < head->moves + head->move_count; move++)
        if (move->element == element && move->channel == channel)
            return move;
    return NULL;
}

bool Moves_Running(const Playhead *head, int32_t element, int32_t channel) {
    return find_move(head, element, channel) != NULL;
}

CinePoint Moves_Foresee(const Playhead *head, int32_t element, int32_t time) {
    const PlayheadMove *move = find_move(head, element, CHANNEL_POS);
    int32_t value[3];
    if (!move)
        return head->elements[element].pos;
    value_at(move, time - head->timeline->acts[move->act].time, value);
    return within_cube(value);
}
