#include "CINE/director.h"

#include "CINE/mods/mods.h"
#include "CINE/replay_setup.h"
#include "CINE/split/split.h"

static const SettingTable *const SETTINGS[] = {&CAMERA_SETTINGS,
                                               /* not in blend { */
                                               &MOD_SETTINGS, &SPLIT_SETTINGS, &PLAYER_SETTINGS,
                                               &COOP_SETTINGS, &UI_SETTINGS,
                                               /* } not in blend */
                                               NULL};

/* not in blend { */
static struct {
    Shot shot;
    bool is_new_cube; /* one was entered since the last tick */
} s_director;

void Director_Stop(void) {
    Desk_Reset();
    Cutscene_Reset();
    Mods_Reset();
}

static void reset_the_rest(void) {
    Recording_Reset();
    Players_Reset();
    Coop_Reset();
    CoopMode_Reset();
    Seats_Reset();
    SplitViews_Cut();
    ReplaySetup_ModeChanged();
    s_director.shot = Playback_Shot();
    s_director.is_new_cube = false;
}

void Director_PassOnNews(void) {
    const RecordingMode before = Recording_Mode();
    if (Recording_Notice()) {
        Cutscene_ModeChanged();
        ReplaySetup_ModeChanged();
        Players_ModeChanged(before);
        Coop_Restart();
        CoopMode_Reset();
    }
    const Shot shot = Playback_Shot();
    if (shot.cuts != s_director.shot.cuts)
        Camera_Handoff(HANDOFF_TIMELINE_CUT, 0);
    s_director.shot = shot;
    Players_FollowShot(&shot);
    Seats_Follow(&shot);
}

static void pass_on_handoff(HandoffCause cause) {
    Cutscene_Handoff(cause);
    if (Handoff_Has(cause, HANDOFF_MOVES_HERO))
        Players_Linger(cause == HANDOFF_CLOVER);
    Coop_Handoff(cause);
    if (cause == HANDOFF_DIALOGUE)
        SplitViews_Fold();
    if (Handoff_Has(cause, HANDOFF_IS_NEW_CUBE))
        s_director.is_new_cube = true;
    if (Handoff_Has(cause, HANDOFF_MOVES_HERO)) {
        Players_Regroup();
        SplitViews_Cut();
    }
}

void Director_PlayCutscene(PlaybackFrame frame) {
    Director_PassOnNews();
    ReplaySetup_Frame();
    Cutscene_Frame(frame);
    Director_PassOnNews();
}

void Director_StepPlayers(void) {
    Director_PassOnNews();
    Players_Step();
    Coop_EndStep(CoopMode_Settle());
}

static void add_other_views(const HostState *state, int32_t elapsed_ms, CineViews *views) {
    AuthoredCamera view_cameras[LAYOUT_MAX_VIEWS];
    Playback_ViewCameras(view_cameras);
    if (!Camera_IsInDialogue())
        SplitViews_Make(state, elapsed_ms, view_cameras, views);
    else if (Players_AnyShown()) /* the game's own picture has none of them in it */
        views->count = 1;
    Rearranging_Watch(state, views);
    Desk_TakeViews(views);
    Playback_SeeThrough(views);
}
/* } not in blend */

const Setting *Director_Setting(int index) {
    size_t row = (size_t)index;
    for (size_t table = 0; SETTINGS[table]; table++) {
        if (row < SETTINGS[table]->count)
            return &SETTINGS[table]->rows[row];
        row -= SETTINGS[table]->count;
    }
    return NULL;
}

void Director_Start(CineHosts hosts) {
    Director_Stop(); /* not in blend */
    Hosts_Set(hosts);
    Clock_Reset();
    FrameInfo_Reset();
    Camera_Reset();
    reset_the_rest(); /* not in blend */
    for (int i = 0; Director_Setting(i); i++)
        Setting_Load(Director_Setting(i), NULL);
}

void Director_Handoff(HandoffCause cause, int32_t zone) {
    Camera_Handoff(cause, zone);
    pass_on_handoff(cause); /* not in blend */
}

void Director_BeginTick(void) {
    FrameInfo_BeginTick();
    /* not in blend { */
    Director_PassOnNews();
    ReplaySetup_State();
    CutsceneCommand_RunWaiting();
    Desk_BeginTick();
    /* } not in blend */
}

void Director_Tick(void) {
    const HostState state = Hosts_Game()->state();
    const ClockStep step = Clock_Step(state.clock_ms, Camera_PendingHandoff() == HANDOFF_LOAD);
    if (step.went_back)
        Director_Handoff(HANDOFF_REWIND, 0);
    Camera_Tick(step.elapsed_ms);
    /* not in blend { */
    ModRules_Refresh(state.cube, s_director.is_new_cube);
    s_director.is_new_cube = false;
    /* } not in blend */
}

const CineViews *Director_Views(bool held) {
    static CineViews views;
    const HostState state = Hosts_Game()->state();
    Director_PassOnNews(); /* not in blend */
    if (held && Camera_WasAimedUntold(&state))
        Director_Handoff(HANDOFF_DIALOGUE, 0);

    Camera_Author(Playback_Camera()); /* not in blend */
    const CameraFrame frame = Camera_Frame(&state, held);
    views.view[0] = frame.view;
    views.count = frame.differs ? 1 : 0;
    add_other_views(&state, frame.elapsed_ms, &views); /* not in blend */
    FrameInfo_NoteCameras(state.camera, views.view[0].pose, frame.is_blending);
    FrameInfo_NoteViews(views.count > 0);
    return &views;
}
