#include "CINE/camera/camera.h"

#include "CINE/camera/own_angle.h"
#include "CINE/clearance.h" /* not in blend */
#include "CINE/fixed.h"     /* not in blend */

typedef struct {
    Rig rig;
    HostState drawn;    /* the game at the last drawing */
    int32_t unspent_ms; /* time that the camera has yet to pass */
    bool is_in_dialogue;
    /* not in blend { */
    OwnAngle own;
    CamPose shown;
    int32_t focal;
    AuthoredCamera asked;    /* for the next drawing */
    AuthoredCamera authored; /* at the last drawing, before it was kept above the ground */
    /* } not in blend */
} Camera;

static Camera s_camera;

void Camera_Reset(void) {
    s_camera = (Camera){.drawn.outdoors = true};
    s_camera.focal = VIEW_GAME_FOCAL; /* not in blend */
    FreeCamera_Reset();               /* not in blend */
    Sightings_Reset();                /* not in blend */
}

void Camera_Handoff(HandoffCause cause, int32_t zone) {
    /* not in blend { */
    FreeCamera_Note(cause);
    OwnAngle_Note(&s_camera.own, cause);
    if (cause == HANDOFF_HIDDEN && OwnAngle_Applies(&s_camera.drawn))
        return;
    /* } not in blend */
    CameraFilter_Note(&s_camera.rig.filter, cause, zone);
    if (cause == HANDOFF_DIALOGUE)
        s_camera.is_in_dialogue = true;
}

HandoffCause Camera_PendingHandoff(void) {
    return s_camera.rig.filter.pending;
}

void Camera_Tick(int32_t elapsed_ms) {
    /* What follows a dialogue within its tick belongs to the same shot. */
    if (s_camera.is_in_dialogue)
        CameraFilter_Note(&s_camera.rig.filter, HANDOFF_DIALOGUE, 0);
    s_camera.is_in_dialogue = false;
    s_camera.unspent_ms = elapsed_ms;
}

bool Camera_IsInDialogue(void) {
    return s_camera.is_in_dialogue;
}

bool Camera_WasAimedUntold(const HostState *state) {
    return state->cube == s_camera.drawn.cube && !Handoff_Has(s_camera.rig.filter.pending, HANDOFF_SETTLES) &&
           !CamPose_Equal(state->camera, s_camera.drawn.camera);
}

static void notice_new_cube(const HostState *state, bool held) {
    CameraFilter *filter = &s_camera.rig.filter;
    const CameraSettings *settings = Camera_Settings();
    if (state->cube != s_camera.drawn.cube)
        CameraFilter_Note(filter, HANDOFF_CUBE, 0);
    const bool eases_arrival = settings->blend && settings->blend_interior && !state->games_cutscene && !held;
    if (filter->pending == HANDOFF_CUBE && state->outdoors && !s_camera.drawn.outdoors && eases_arrival)
        filter->pending = HANDOFF_ARRIVAL;
}

/* not in blend { */
const PlayerAngle *Camera_ReclaimAngle(const HostState *state) {
    const PlayerAngle *angle = FreeCamera_TakenAngle(state);
    if (angle && Handoff_Has(s_camera.rig.filter.pending, HANDOFF_IS_AIM))
        s_camera.rig.filter.pending = HANDOFF_NONE;
    return angle;
}

int32_t Camera_Zoom(void) {
    return FIXED_ONE + s_camera.rig.filter.zoom.shown;
}

CamPose Camera_Shaken(const HostState *state, CamPose pose, CinePoint shake) {
    if (Camera_Settings()->level)
        pose.gamma = 0;
    if (Camera_Settings()->level || (!shake.x && !shake.y && !shake.z))
        return pose;
    pose.at = (CinePoint){pose.at.x + shake.x, pose.at.y + shake.y, pose.at.z + shake.z};
    return state->outdoors
               ? Clearance_Guard(pose, Hosts_Game()->floor_at, CameraFilter_Closeness(&s_camera.rig.filter))
               : pose;
}

int32_t Camera_ShownFocal(void) {
    return s_camera.focal;
}

CamPose Camera_Shown(void) {
    return s_camera.shown;
}

CamPose Camera_ShownAsShot(void) {
    enum {
        FARTHEST_SHOT = 60000 /* the greatest distance that a timeline takes */
    };
    const bool is_shot = s_camera.authored.is_given && !CamBlend_IsRunning(&s_camera.rig.filter.blend);
    const int32_t focal = CineView_ShotFocal(Hosts_Game()->state().screen_h, FIXED_ONE);
    CamPose pose = is_shot ? s_camera.authored.pose : s_camera.shown;
    pose.distance =
        Fixed_Clamp(Fixed_Divide((int64_t)pose.distance * focal, s_camera.focal), 0, FARTHEST_SHOT);
    return pose;
}

void Camera_Author(AuthoredCamera authored) {
    s_camera.asked = authored;
}

/* The game's state, with a timeline's shot for its camera while there is one. */
static HostState with_shot(HostState state) {
    AuthoredCamera authored = s_camera.asked;
    if (s_camera.is_in_dialogue)
        authored = (AuthoredCamera){.is_given = false};
    else if (authored.is_given != s_camera.authored.is_given)
        CameraFilter_Note(&s_camera.rig.filter, HANDOFF_TIMELINE, 0);
    if (authored.is_given)
        state.camera = state.outdoors ? Clearance_Shot(authored.pose, Hosts_Game()->floor_at) : authored.pose;
    const bool has_lens = authored.is_given && state.outdoors;
    s_camera.rig.filter.script = (CameraScript){authored.is_given, has_lens ? authored.lens : 0,
                                                has_lens ? authored.zoom - FIXED_ONE : 0};
    s_camera.authored = authored;
    return state;
}

bool Camera_IsInPlay(void) {
    return !s_camera.is_in_dialogue && !s_camera.drawn.games_cutscene && !s_camera.authored.is_given;
}

bool Camera_IsTilted(void) {
    return s_camera.own.is_tilted;
}

/* What the rig starts from. */
static HostState source_of(HostState state, int32_t elapsed_ms) {
    const CamPose own = OwnAngle_Step(&s_camera.own, &state, elapsed_ms);
    if (!s_camera.is_in_dialogue)
        state.camera = own;
    state = with_shot(state);
    s_camera.rig.avoids = Camera_Settings()->avoid && Camera_IsInPlay();
    s_camera.rig.is_tilted = s_camera.own.is_tilted;
    return state;
}

/* A dialogue's bubble goes where the game's camera sees the speaker, so that shot keeps its roll. */
static void finish_frame(const HostState *state, CameraFrame *frame) {
    CineView *view = &frame->view;
    s_camera.shown = view->pose;
    s_camera.focal =
        Fixed_Scale(CineView_ShotFocal(state->screen_h, s_camera.rig.filter.lens.shown), Camera_Zoom());
    view->pose =
        s_camera.is_in_dialogue ? state->camera : Camera_Shaken(state, view->pose, s_camera.authored.shake);
    view->focal = s_camera.focal;
    frame->differs = !CamPose_Equal(view->pose, s_camera.drawn.camera) || view->focal != VIEW_GAME_FOCAL;
    /* Only our own drawing can tell that he is hidden, and it may come nearer to things than the game's. */
    if (s_camera.rig.avoids) {
        Rig_KeepInFrame(&s_camera.rig, state, view, state->subject, frame->elapsed_ms);
        view->closeness = FIXED_ONE;
        frame->differs = true;
    }
}
/* } not in blend */

CameraFrame Camera_Frame(const HostState *state, bool held) {
    CameraFilter *filter = &s_camera.rig.filter;
    const int32_t elapsed_ms = held ? 0 : s_camera.unspent_ms;
    notice_new_cube(state, held);
    if (s_camera.is_in_dialogue)
        CameraFilter_Note(filter, HANDOFF_DIALOGUE, 0);
    s_camera.unspent_ms -= elapsed_ms;
    s_camera.drawn = *state;
    /* not in blend { */
    const HostState source = source_of(*state, elapsed_ms);
    state = &source;
    /* } not in blend */

    const CamPose shown = Rig_Step(&s_camera.rig, state, elapsed_ms);
    const CineRegion screen = CineRegion_FromRect((CineRect){0, 0, state->screen_w, state->screen_h});
    CameraFrame frame = {.view = {.pose = shown,
                                  .region = screen,
                                  .focal = VIEW_GAME_FOCAL,
                                  .closeness = CameraFilter_Closeness(filter)},
                         .differs = !CamPose_Equal(shown, s_camera.drawn.camera)};
    /* not in blend { */
    frame.elapsed_ms = elapsed_ms;
    finish_frame(state, &frame);
    /* } not in blend */
    frame.is_blending = frame.differs && CamBlend_IsRunning(&filter->blend);
    return frame;
}
