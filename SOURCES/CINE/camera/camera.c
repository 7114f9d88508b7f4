#include "CINE/camera/camera.h"

#include "CINE/clearance.h"
#include "CINE/fixed.h"

enum {
    FARTHEST_SHOT = 60000
}; /* the greatest distance that a timeline takes */

typedef struct {
    CameraFilter filter;
    CamPose shown;
    int32_t focal;
    AuthoredCamera authored; /* at the last drawing, before it was kept above the ground */
    HostState drawn;         /* the game at the last drawing */
    int32_t unspent_ms;      /* time that the camera has yet to pass */
    bool is_in_dialogue;
} Camera;

static Camera s_camera;

void Camera_Reset(void) {
    s_camera = (Camera){.focal = VIEW_GAME_FOCAL, .drawn.outdoors = true};
    FreeCamera_Reset();
}

void Camera_Handoff(HandoffCause cause, int32_t zone) {
    CameraFilter_Note(&s_camera.filter, cause, zone);
    FreeCamera_Note(cause);
    if (cause == HANDOFF_DIALOGUE)
        s_camera.is_in_dialogue = true;
}

HandoffCause Camera_PendingHandoff(void) {
    return s_camera.filter.pending;
}

const PlayerAngle *Camera_ReclaimAngle(const HostState *state) {
    const PlayerAngle *angle = FreeCamera_TakenAngle(state);
    if (angle && Handoff_Has(s_camera.filter.pending, HANDOFF_IS_AIM))
        s_camera.filter.pending = HANDOFF_NONE;
    return angle;
}

void Camera_Tick(int32_t elapsed_ms) {
    /* What follows a dialogue within its tick belongs to the same shot. */
    if (s_camera.is_in_dialogue)
        CameraFilter_Note(&s_camera.filter, HANDOFF_DIALOGUE, 0);
    s_camera.is_in_dialogue = false;
    s_camera.unspent_ms = elapsed_ms;
}

bool Camera_IsInDialogue(void) {
    return s_camera.is_in_dialogue;
}

bool Camera_WasAimedUntold(const HostState *state) {
    return state->cube == s_camera.drawn.cube && !Handoff_Has(s_camera.filter.pending, HANDOFF_SETTLES) &&
           !CamPose_Equal(state->camera, s_camera.drawn.camera);
}

static void notice_new_cube(const HostState *state, bool held) {
    CameraFilter *filter = &s_camera.filter;
    const CameraSettings *settings = Camera_Settings();
    if (state->cube != s_camera.drawn.cube)
        CameraFilter_Note(filter, HANDOFF_CUBE, 0);
    const bool eases_arrival = settings->blend && settings->blend_interior && !state->games_cutscene && !held;
    if (filter->pending == HANDOFF_CUBE && state->outdoors && !s_camera.drawn.outdoors && eases_arrival)
        filter->pending = HANDOFF_ARRIVAL;
}

int32_t Camera_Zoom(void) {
    return FIXED_ONE + s_camera.filter.zoom.shown;
}

CamPose Camera_Shaken(const HostState *state, CamPose pose, CinePoint shake) {
    if (!shake.x && !shake.y && !shake.z)
        return pose;
    pose.at = (CinePoint){pose.at.x + shake.x, pose.at.y + shake.y, pose.at.z + shake.z};
    return state->outdoors
               ? Clearance_Guard(pose, Hosts_Game()->floor_at, CameraFilter_Closeness(&s_camera.filter))
               : pose;
}

CameraFrame Camera_Frame(const HostState *state, bool held, AuthoredCamera authored) {
    CameraFilter *filter = &s_camera.filter;
    const int32_t elapsed_ms = held ? 0 : s_camera.unspent_ms;
    notice_new_cube(state, held);
    if (s_camera.is_in_dialogue) {
        authored = (AuthoredCamera){.is_given = false};
        CameraFilter_Note(filter, HANDOFF_DIALOGUE, 0);
    } else if (authored.is_given != s_camera.authored.is_given) {
        CameraFilter_Note(filter, HANDOFF_TIMELINE, 0);
    }

    HostState source = *state;
    if (authored.is_given)
        source.camera =
            state->outdoors ? Clearance_Shot(authored.pose, Hosts_Game()->floor_at) : authored.pose;
    const bool has_lens = authored.is_given && state->outdoors;
    const CameraScript script = {authored.is_given, has_lens ? authored.lens : 0,
                                 has_lens ? authored.zoom - FIXED_ONE : 0};
    s_camera.shown = CameraFilter_Step(filter, &source, elapsed_ms, script);
    s_camera.focal = Fixed_Scale(CineView_ShotFocal(state->screen_h, filter->lens.shown), Camera_Zoom());
    s_camera.unspent_ms -= elapsed_ms;
    s_camera.authored = authored;
    s_camera.drawn = *state;

    const CineRegion screen = CineRegion_FromRect((CineRect){0, 0, state->screen_w, state->screen_h});
    const CineView view = {Camera_Shaken(state, s_camera.shown, authored.shake), screen, s_camera.focal,
                           CameraFilter_Closeness(filter)};
    const bool differs = !CamPose_Equal(view.pose, state->camera) || s_camera.focal != VIEW_GAME_FOCAL;
    return (CameraFrame){view, differs, differs && CamBlend_IsRunning(&filter->blend), elapsed_ms};
}

CamPose Camera_Shown(void) {
    return s_camera.shown;
}

int32_t Camera_ShownFocal(void) {
    return s_camera.focal;
}

CamPose Camera_ShownAsShot(void) {
    const bool is_shot = s_camera.authored.is_given && !CamBlend_IsRunning(&s_camera.filter.blend);
    const int32_t focal = CineView_ShotFocal(Hosts_Game()->state().screen_h, FIXED_ONE);
    CamPose pose = is_shot ? s_camera.authored.pose : s_camera.shown;
    pose.distance =
        Fixed_Clamp(Fixed_Divide((int64_t)pose.distance * focal, s_camera.focal), 0, FARTHEST_SHOT);
    return pose;
}
