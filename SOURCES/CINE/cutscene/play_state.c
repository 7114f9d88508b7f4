#include "CINE/cutscene/play_state.h"

#include "CINE/cutscene/playback.h"
#include "CINE/cutscene/playback_steps.h"
#include "CINE/cutscene/shot.h"
#include "CINE/cutscene/voices.h"

#include <string.h>

Play g_play;

const Timeline *Play_Timeline(void) {
    return &g_play.chain->scenes[g_play.index].timeline;
}

bool Play_WantsBars(void) {
    return g_play.phase == PLAY_RUNNING ? g_play.run.head.elements[ELEMENT_SCREEN].active
                                        : g_play.phase != PLAY_IDLE && Play_Timeline()->bars;
}

bool Play_IsSkippable(void) {
    return Play_Timeline()->skippable || g_play.course.has_looped;
}

StoryCutscene Play_InStory(void) {
    const TimelineTrigger *trigger = &g_play.chain->scenes[0].timeline.trigger;
    return (StoryCutscene){g_play.name, trigger->done_var, trigger->once != 0, g_play.text_hash};
}

void Play_ShowRun(void) {
    if (Run_Show(&g_play.run))
        g_play.cuts++;
}

void Play_DropTalk(void) {
    g_play.talks = (Talks){.act = NULL};
}

void Play_FollowWithVoices(int32_t elapsed) {
    Voices_Follow(&g_play.run.head, g_play.talks.is_open ? g_play.talks.act : NULL, elapsed);
}

/* ---- What the director and the host ask ---- */

Shot Playback_Shot(void) {
    Shot shot = g_play.phase == PLAY_RUNNING ? Shot_Of(&g_play.run) : (Shot){.layout.kind = LAYOUT_OFF};
    shot.cuts = g_play.cuts;
    return shot;
}

AuthoredCamera Playback_Camera(void) {
    return g_play.phase == PLAY_RUNNING ? Shot_Camera(&g_play.run, ELEMENT_CAMERA)
                                        : (AuthoredCamera){.is_given = false};
}

void Playback_ViewCameras(AuthoredCamera cameras[LAYOUT_MAX_VIEWS]) {
    memset(cameras, 0, LAYOUT_MAX_VIEWS * sizeof *cameras);
    if (g_play.phase == PLAY_RUNNING)
        Shot_ViewCameras(&g_play.run, cameras);
}

void Playback_SeeThrough(const CineViews *views) {
    g_play.views = views;
}

const CineViews *Playback_Views(void) {
    return g_play.views;
}

bool Playback_IsDrawing(void) {
    return g_play.phase == PLAY_RUNNING || !Screen_IsClear(&g_play.screen);
}

void Playback_Draw(CinePicture frame, int32_t light) {
    if (Playback_IsDrawing())
        FrameInfo_NoteOverlay();
    Screen_Draw(&g_play.screen, g_play.phase == PLAY_RUNNING ? &g_play.run : NULL, g_play.views, frame,
                light);
}

PlaybackStatus Playback_Status(void) {
    const bool runs = g_play.phase == PLAY_RUNNING;
    if (g_play.phase == PLAY_IDLE)
        return (PlaybackStatus){.head = NULL};
    return (PlaybackStatus){.head = runs ? &g_play.run.head : NULL,
                            .path = g_play.chain->scenes[g_play.index].path,
                            .chain = g_play.chain,
                            .scene = g_play.index,
                            .begun = g_play.begun,
                            .stop = runs ? g_play.run.stop : NULL,
                            .busy = true,
                            .paused = g_play.paused,
                            .waiting = runs && Run_WaitsForKey(&g_play.run),
                            .talking = runs && g_play.run.stop && !Run_WaitsForKey(&g_play.run),
                            .has_bars = Play_WantsBars(),
                            .locks_controls =
                                runs ? Run_LocksControls(&g_play.run) : !Play_Timeline()->controls,
                            .takes_menu_key = Play_IsSkippable()};
}
