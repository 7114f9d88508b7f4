#include "CINE/director.h"

#include "CINE/camera_filter.h"
#include "CINE/clearance.h"
#include "CINE/fixed.h"
#include "CINE/frame_info.h"
#include "CINE/free_camera.h"
#include "CINE/mod_rules.h"
#include "CINE/cutscene.h"
#include "CINE/playback.h"
#include "CINE/split.h"
#include "CINE/vars.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    LINE_SIZE = 512,
    FARTHEST_SHOT = 60000 /* the greatest distance that a timeline takes */
};

typedef struct {
    const CineHost *host;
    CameraFilter camera; /* of view 1 */
    CineViews views;
    CamPose shown;
    CamPose authored;   /* the timeline's camera, before it was kept above the ground */
    int32_t focal;      /* of the whole screen */
    HostState drawn;    /* the game at the last drawing */
    int32_t game_ms;    /* its clock at the last tick */
    int32_t unspent_ms; /* time that the cameras have yet to pass */
    uint32_t clock_ms;
    int ticking;
    int new_cube;  /* one was entered since the last tick */
    int speaking;  /* the game has the screen to itself until the next tick */
    bool scripted; /* a timeline had the camera at the last drawing */
} Director;

static Director s_director;

void Director_Start(const CineHost *host) {
    s_director = (Director){.host = host, .focal = VIEW_GAME_FOCAL, .drawn.outdoors = 1};
    FrameInfo_Reset();
    ModRules_Reset();
    FreeCamera_Reset();
    Cutscene_Reset();
    Split_Reset();
    Vars_Reset();
}

const CineHost *Director_Host(void) {
    return s_director.host;
}

uint32_t Director_Clock(void) {
    return s_director.clock_ms;
}

CamPose Director_Shown(void) {
    return s_director.shown;
}

CamPose Director_ShownAsShot(void) {
    const bool is_shot = s_director.scripted && !CamBlend_IsRunning(&s_director.camera.blend);
    const int32_t focal = CineView_ShotFocal(s_director.host->state().screen_h, FIXED_ONE);
    CamPose pose = is_shot ? s_director.authored : s_director.shown;
    pose.distance =
        Fixed_Clamp(Fixed_Divide((int64_t)pose.distance * focal, s_director.focal), 0, FARTHEST_SHOT);
    return pose;
}

void Director_Handoff(HandoffCause cause, int32_t zone) {
    CameraFilter_Note(&s_director.camera, cause, zone);
    FreeCamera_Note(cause);
    s_director.speaking |= cause == HANDOFF_DIALOGUE;
    s_director.new_cube |= cause >= HANDOFF_CUBE;
    if (cause >= HANDOFF_DIALOGUE) {
        Cutscene_Note(cause);
        Split_Note(cause);
    }
}

void Director_ForgetMoves(void) {
    if (s_director.camera.pending < HANDOFF_ARRIVAL)
        s_director.camera.pending = HANDOFF_NONE;
}

void Director_Tick(void) {
    const HostState state = s_director.host->state();
    int32_t dt_ms =
        s_director.ticking ? (int32_t)((uint32_t)state.clock_ms - (uint32_t)s_director.game_ms) : 0;
    if (dt_ms < 0)
        Director_Handoff(HANDOFF_REWIND, 0);
    /* A load sets the clock to the save's, and that leap is no time that passed. */
    if (dt_ms < 0 || s_director.camera.pending == HANDOFF_LOAD)
        dt_ms = 0;
    /* What follows a dialogue within its tick belongs to the same shot. */
    if (s_director.speaking)
        CameraFilter_Note(&s_director.camera, HANDOFF_DIALOGUE, 0);
    ModRules_Refresh(state.cube, s_director.new_cube);

    s_director.ticking = 1;
    s_director.speaking = s_director.new_cube = 0;
    s_director.game_ms = state.clock_ms;
    s_director.clock_ms += (uint32_t)dt_ms;
    s_director.unspent_ms = dt_ms;
}

static void note_what_changed(const HostState *state, int held) {
    CameraFilter *camera = &s_director.camera;
    const HostState *before = &s_director.drawn;
    if (state->cube != before->cube)
        CameraFilter_Note(camera, HANDOFF_CUBE, 0);
    else if (held && camera->pending < HANDOFF_DIALOGUE && !CamPose_Equal(state->camera, before->camera))
        Director_Handoff(HANDOFF_DIALOGUE, 0); /* the game has framed something, and waits on it */

    const int eases_arrival = Vars_Get()->blend && Vars_Get()->blend_interior && !state->cutscene && !held;
    if (camera->pending == HANDOFF_CUBE && state->outdoors && !before->outdoors && eases_arrival)
        camera->pending = HANDOFF_ARRIVAL;
}

/* Puts the timeline's camera in place of the game's, if it has one. */
static CameraScript take_script(HostState *state) {
    if (s_director.speaking || !Cutscene_Camera(&state->camera))
        return (CameraScript){false, 0};
    s_director.authored = state->camera;
    if (!state->outdoors)
        return (CameraScript){true, 0};
    state->camera = Clearance_Shot(state->camera, s_director.host->floor_at);
    return (CameraScript){true, Playhead_Lens(Playback_Status().head)};
}

static CineView whole_screen(const HostState *state) {
    return (CineView){s_director.shown,
                      CineRegion_FromRect((CineRect){0, 0, state->screen_w, state->screen_h}),
                      s_director.focal, CameraFilter_Closeness(&s_director.camera)};
}

const CineViews *Director_Views(int held) {
    const HostState state = s_director.host->state();
    const int32_t dt_ms = held ? 0 : s_director.unspent_ms;
    note_what_changed(&state, held);

    HostState source = state;
    const CameraScript script = take_script(&source);
    if (s_director.speaking)
        CameraFilter_Note(&s_director.camera, HANDOFF_DIALOGUE, 0);
    else if (script.active != s_director.scripted)
        CameraFilter_Note(&s_director.camera, HANDOFF_TIMELINE, 0);
    s_director.shown = CameraFilter_Step(&s_director.camera, &source, dt_ms, script);
    s_director.focal = CineView_ShotFocal(state.screen_h, s_director.camera.lens.shown);

    const bool differs =
        !CamPose_Equal(s_director.shown, state.camera) || s_director.focal != VIEW_GAME_FOCAL;
    CineViews *views = &s_director.views;
    views->view[0] = whole_screen(&state);
    views->count = differs ? 1 : 0;
    if (!s_director.speaking)
        Split_Views(&state, dt_ms, views);
    FrameInfo_NoteCameras(state.camera, views->view[0].pose,
                          differs && CamBlend_IsRunning(&s_director.camera.blend));

    s_director.unspent_ms -= dt_ms;
    s_director.scripted = script.active;
    s_director.drawn = state;
    return views;
}

static void say(void (*sink)(const char *), const char *format, va_list args)
    __attribute__((format(printf, 2, 0)));
static void say(void (*sink)(const char *), const char *format, va_list args) {
    char line[LINE_SIZE];
    vsnprintf(line, sizeof line, format, args);
    sink(line);
}

void Director_Print(const char *format, ...) {
    va_list args;
    va_start(args, format);
    say(s_director.host->print, format, args);
    va_end(args);
}

void Director_Log(const char *format, ...) {
    va_list args;
    va_start(args, format);
    say(s_director.host->log, format, args);
    va_end(args);
}
