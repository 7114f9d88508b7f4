#include "CINE/playhead_moves.h"

#include "CINE/fixed.h"

enum {
    SCENE_SIDE = 32767
};

static int is_angle(int32_t channel) {
    return channel >= CHANNEL_ALPHA && channel <= CHANNEL_GAMMA;
}

static void pose_channel(const CamPose *pose, int32_t channel, int32_t value[3]) {
    const int32_t firsts[PLAYHEAD_CHANNELS] = {pose->at.x, pose->alpha, pose->beta, pose->gamma,
                                               pose->distance};
    value[0] = firsts[channel];
    value[1] = channel == CHANNEL_POS ? pose->at.y : 0;
    value[2] = channel == CHANNEL_POS ? pose->at.z : 0;
}

static void get_channel(const Playhead *head, int32_t element, int32_t channel, int32_t value[3]) {
    const CamPose thing = {head->elements[element].pos, 0, head->elements[element].beta, 0, 0};
    pose_channel(element == ELEMENT_CAMERA ? &head->camera.pose : &thing, channel, value);
}

static void set_channel(Playhead *head, int32_t element, int32_t channel, const int32_t value[3]) {
    CamPose *pose = &head->camera.pose;
    CinePoint point = {value[0], value[1], value[2]};
    if (element == ELEMENT_CAMERA && channel == CHANNEL_POS) {
        pose->at = point;
    } else if (channel == CHANNEL_DISTANCE) {
        pose->distance = value[0] < 0 ? 0 : value[0];
    } else if (element == ELEMENT_CAMERA) {
        *(channel == CHANNEL_ALPHA ? &pose->alpha : (channel == CHANNEL_BETA ? &pose->beta : &pose->gamma)) =
            Angle_Wrap(value[0]);
    } else if (channel == CHANNEL_BETA) {
        head->elements[element].beta = Angle_Wrap(value[0]);
    } else {
        if (head->timeline->elements[element].kind ==
            ELEMENT_ACTOR) /* local moves and overshooting curves can point outside the cube */
            point = (CinePoint){Fixed_Clamp(point.x, 0, SCENE_SIDE), Fixed_Clamp(point.y, 0, SCENE_SIDE),
                                Fixed_Clamp(point.z, 0, SCENE_SIDE)};
        head->elements[element].pos = point;
    }
}

/* The cubic that leaves `from` and reaches `to` at the given speeds. */
static int32_t curve_at(const PlayheadMove *move, int i, int64_t t) {
    const int64_t t2 = t * t / FIXED_ONE, t3 = t2 * t / FIXED_ONE;
    const int64_t sum = ((int64_t)move->to[i] - move->from[i]) * (3 * t2 - 2 * t3) +
                        move->reach_in[i] * (t3 - 2 * t2 + t) + move->reach_out[i] * (t3 - t2);
    return move->from[i] + (int32_t)Fixed_Divide(sum, FIXED_ONE);
}

/* Returns 1 once the move has landed. */
static int update_move(Playhead *head, const PlayheadMove *move) {
    const TimelineAct *act = &head->timeline->acts[move->act];
    const int32_t run = head->time - act->time;
    const int landed = run >= move->length;
    const int32_t t = landed ? FIXED_ONE : (int32_t)((int64_t)run * FIXED_ONE / move->length);
    const int32_t eased = Ease_At(move->ease, t);
    int32_t value[3];
    for (int i = 0; i < 3; i++)
        value[i] = move->curved ? curve_at(move, i, t) : Fixed_Mix(move->from[i], move->to[i], eased);
    set_channel(head, move->element, move->channel, value);
    if (move->element == ELEMENT_CAMERA && move->channel == CHANNEL_POS)
        head->camera.share = eased;
    return landed;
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
    pose_channel(goal, channel, move->to);
    if (is_angle(channel))
        move->to[0] = move->from[0] + Angle_Arc(move->from[0], move->to[0]);
    return move;
}

void Moves_Curve(Playhead *head, const TimelineAct *act, PlayheadMove *move, int continues) {
    const TimelineAct *next = act->as.camera.through ? &head->timeline->acts[act->as.camera.next] : NULL;
    int64_t *speed = head->path_speed[move->channel];
    int32_t onward[3] = {0, 0, 0};
    const int passes = next && (next->given & 1u << move->channel);
    if (passes)
        pose_channel(&next->as.camera.to, move->channel, onward);
    move->curved = 1;
    move->ease.kind = EASE_SMOOTH;
    for (int i = 0; i < 3; i++) {
        const int32_t before = move->to[i] - move->from[i];
        const int32_t after =
            is_angle(move->channel) ? Angle_Arc(move->to[i], onward[i]) : onward[i] - move->to[i];
        move->reach_in[i] = continues ? Fixed_Divide(speed[i] * act->length, FIXED_ONE) : 0;
        speed[i] =
            passes ? Fixed_Divide(((int64_t)before + after) * FIXED_ONE, act->length + next->length) : 0;
        move->reach_out[i] = Fixed_Divide(speed[i] * act->length, FIXED_ONE);
    }
}

int Moves_Running(const Playhead *head, int32_t element, int32_t channel) {
    for (int32_t i = 0; i < head->move_count; i++)
        if (head->moves[i].element == element && head->moves[i].channel == channel)
            return 1;
    return 0;
}
