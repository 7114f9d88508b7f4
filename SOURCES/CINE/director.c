#include "CINE/director.h"

#include "CINE/camera_filter.h"
#include "CINE/fixed.h"
#include "CINE/frame_info.h"
#include "CINE/free_camera.h"
#include "CINE/mod_rules.h"
#include "CINE/cutscene.h"
#include "CINE/split.h"
#include "CINE/vars.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    LINE_SIZE = 512
};

typedef struct {
    const CineHost *host;
    CameraFilter camera; /* of view 1 */
    CineViews views;
    CamPose shown;
    HostState drawn;    /* the game at the last drawing */
    int32_t game_ms;    /* its clock at the last tick */
    int32_t unspent_ms; /* time that the cameras have yet to pass */
    uint32_t clock_ms;
    int ticking;
    int new_cube; /* one was entered since the last tick */
    int speaking; /* the game has the screen to itself until the next tick */
    int scripted; /* a timeline had the camera at the last drawing */
} Director;

static Director s_director;

void Director_Start(const CineHost *host) {
    s_director = (Director){.host = host, .drawn.outdoors = 1};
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

static CineView whole_screen(const HostState *state, CamPose pose, int32_t closeness) {
    return (CineView){pose, CineRegion_FromRect((CineRect){0, 0, state->screen_w, state->screen_h}),
                      VIEW_GAME_FOCAL, closeness};
}

const CineViews *Director_Views(int held) {
    const HostState state = s_director.host->state();
    const int32_t dt_ms = held ? 0 : s_director.unspent_ms;
    note_what_changed(&state, held);

    HostState source = state;
    const int scripted = !s_director.speaking && Cutscene_Camera(&source.camera);
    if (s_director.speaking)
        CameraFilter_Note(&s_director.camera, HANDOFF_DIALOGUE, 0);
    else if (scripted != s_director.scripted)
        CameraFilter_Note(&s_director.camera, HANDOFF_TIMELINE, 0);
    s_director.shown = CameraFilter_Step(&s_director.camera, &source, dt_ms, scripted);

    const int differs = !CamPose_Equal(s_director.shown, state.camera);
    CineViews *views = &s_director.views;
    views->view[0] =
        whole_screen(&state, s_director.shown, scripted ? FIXED_ONE : s_director.camera.blend.departure);
    views->count = differs;
    if (!s_director.speaking)
        Split_Views(&state, dt_ms, views);
    FrameInfo_NoteCameras(state.camera, views->view[0].pose,
                          differs && CamBlend_IsRunning(&s_director.camera.blend));

    s_director.unspent_ms -= dt_ms;
    s_director.scripted = scripted;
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
