#include "CINE/cutscene/play_next.h"

#include "CINE/cutscene/load.h"
#include "CINE/cutscene/play_end.h"
#include "CINE/cutscene/playback.h"
#include "CINE/cutscene/voices.h"

enum {
    MOST_FRAMES_TO_ENTER = 120
};

static bool begin_cutscene(void) {
    const Opening *opening = &g_play.opening;
    if (!Run_Begin(&g_play.run, Hosts_Cutscene(), g_play.chain, g_play.index,
                   opening->has_camera ? &opening->camera : NULL,
                   g_play.has_begun ? CAST_AS_FOUND : CAST_WHOLE))
        return false;
    g_play.phase = PLAY_RUNNING;
    g_play.begun++;
    g_play.has_begun = true;
    Voices_BeginCutscene(Hosts_Cutscene(), g_play.chain, g_play.run.file);
    Screen_Layer(&g_play.screen, Play_Timeline());
    if (opening->is_sought)
        Run_Seek(&g_play.run, opening->time, opening->stop);
    else
        Run_Advance(&g_play.run, 0);
    Play_ShowRun();
    return true;
}

bool PlayNext_Arrive(void) {
    const CutsceneHost *host = Hosts_Cutscene();
    const int32_t cube = Load_CubeOf(Play_Timeline(), host->cube());
    if (g_play.phase == PLAY_ENTERED && cube == host->cube())
        return (g_play.has_begun || Load_FitsGame(host, g_play.chain, g_play.index, true)) &&
               begin_cutscene();
    if (g_play.phase == PLAY_ENTERING && g_play.frames_entering++ < MOST_FRAMES_TO_ENTER)
        return true;
    Message_Log("cine: the game did not enter cube %d", (int)cube);
    return false;
}

bool PlayNext_Open(int32_t index, Opening opening) {
    g_play.index = index;
    g_play.opening = opening;
    const int32_t cube = Load_CubeOf(Play_Timeline(), Hosts_Cutscene()->cube());
    if (cube == Hosts_Cutscene()->cube())
        return begin_cutscene();
    g_play.phase = PLAY_ENTERING;
    g_play.frames_entering = 0;
    g_play.opening.has_camera = false;
    Hosts_Cutscene()->enter_cube(cube);
    return PlayNext_Arrive();
}

void PlayNext_HandOver(void) {
    const int32_t next = Course_GoOn(&g_play.course, g_play.chain, g_play.index, Run_Next(&g_play.run));
    Voices_EndCutscene(g_play.run.head.next, next == TIMELINE_NONE ? NULL : &g_play.chain->scenes[next]);
    PlayEnd_Cutscene();
    if (next == TIMELINE_NONE)
        PlayEnd_Chain(Story_Played);
    else if (!PlayNext_Open(next, (Opening){0}))
        PlayEnd_GiveUp();
}

void Playback_Skip(void) {
    g_play.skips_on_arrival = g_play.phase == PLAY_ENTERING || g_play.phase == PLAY_ENTERED;
    if (g_play.phase != PLAY_RUNNING)
        return;
    Course_NoteSkip(&g_play.course, g_play.chain, g_play.index);
    g_play.paused = false;
    g_play.screen.opening_left = 0;
    if (g_play.run.stop && g_play.run.stop->verb == VERB_ASK)
        return;
    g_play.cuts++;
    if (Run_Skip(&g_play.run)) {
        PlayNext_HandOver();
        return;
    }
    Play_DropTalk();
    Voices_Skip();
    Play_ShowRun();
}
