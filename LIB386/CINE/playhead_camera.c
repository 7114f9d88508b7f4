#include "CINE/playhead_camera.h"

#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/playhead_moves.h"

#include <string.h>

enum {
    SHORTEST_LENS_TIME = 500,
    LONGEST_LENS_TIME = 1000
};

static void go_back_to_game(Playhead *head, int32_t element) {
    const CameraTrack track = Moves_Track(head, element);
    track.camera->pose = head->start.camera;
    track.camera->fov = LENS_SHOT_FOV * FIXED_ONE;
    track.camera->from = track.camera->to = *track.path_act = TIMELINE_NONE;
    head->elements[element].active = 0;
}

void Cameras_Start(Playhead *head, int32_t element) {
    *Moves_Track(head, element).camera =
        (CameraState){.from_height = TIMELINE_NONE, .to_height = TIMELINE_NONE, .shake = TIMELINE_NONE};
    go_back_to_game(head, element);
}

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
    const bool is_at_actor = act->given & GIVEN_ACTOR;
    camera->from = camera->to;
    camera->from_height = camera->to_height;
    camera->from_point = camera->pose.at;
    camera->to = is_at_actor ? act->as.camera.actor : TIMELINE_NONE;
    camera->to_height = act->as.camera.height;
    camera->to_point = is_at_actor ? camera->pose.at : act->as.camera.to.at;
}

static void start_moves(Playhead *head, const TimelineAct *act) {
    const CameraTrack track = Moves_Track(head, act->element);
    const bool continues = *track.path_act == act - head->timeline->acts;
    const bool is_on_path = continues || act->as.camera.through;
    CamPose goal = act->as.camera.to;
    if (act->given & GIVEN_POS) {
        aim_camera(track.camera, act);
        goal.at = track.camera->to_point;
    }
    for (int32_t channel = 0; channel < PLAYHEAD_CHANNELS; channel++) {
        PlayheadMove *move =
            Timeline_Channels(act) & 1u << channel ? Moves_Start(head, act, channel, &goal) : NULL;
        if (move && is_on_path)
            Moves_Curve(head, act, move, continues);
        else if (move || is_on_path)
            memset(track.path_speed[channel], 0, sizeof track.path_speed[channel]);
    }
    if (act->as.camera.through)
        *track.path_act = act->as.camera.next;
}

void Cameras_Fire(Playhead *head, const TimelineAct *act) {
    CameraState *camera = Moves_Track(head, act->element).camera;
    if (act->verb == VERB_SHAKE) {
        camera->shake = (int32_t)(act - head->timeline->acts);
        return;
    }
    change_lens(camera, act, !head->elements[act->element].active);
    if (act->verb == VERB_MODIFY || (act->given & GIVEN_CUT))
        camera->cuts++;
    if (act->verb == VERB_RELEASE || act->verb == VERB_DISABLE) {
        Moves_Settle(head, act->element, UINT32_MAX);
        go_back_to_game(head, act->element);
    } else {
        head->elements[act->element].active = 1;
        start_moves(head, act);
    }
}
