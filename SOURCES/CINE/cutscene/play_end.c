#include "CINE/cutscene/play_end.h"

#include "CINE/cutscene/ending.h"
#include "CINE/cutscene/load.h"
#include "CINE/cutscene/playback.h"
#include "CINE/cutscene/playback_steps.h"
#include "CINE/cutscene/scripts.h"
#include "CINE/cutscene/voices.h"

#include <string.h>

void PlayEnd_Cutscene(void) {
    if (g_play.phase == PLAY_RUNNING)
        Run_End(&g_play.run);
    g_play.phase = PLAY_IDLE;
    Play_DropTalk();
}

void PlayEnd_Chain(void (*note)(StoryCutscene)) {
    if (!g_play.chain)
        return;
    PlayEnd_Cutscene();
    if (note)
        note(Play_InStory());
    Voices_EndChain();
    Load_Free(g_play.chain);
    g_play.chain = NULL;
    g_play.paused = false;
    Scripts_HoldForChain(TIMELINE_NONE);
}

/* For the rest of the chain: from `next` on if a cutscene has run, and otherwise from the one that was to. */
static void apply_ending(bool has_run, int32_t next) {
    Course course = g_play.course;
    next = has_run ? Course_GoOnUnseen(&course, g_play.chain, g_play.index, next) : g_play.index;
    Ending_Apply(g_play.chain, course, next, g_play.name);
}

void PlayEnd_GiveUp(void) {
    if (g_play.has_begun)
        Ending_Apply(g_play.chain, g_play.course, g_play.index, "");
    PlayEnd_Chain(g_play.has_begun ? Story_Played : Story_LeaveUnplayed);
}

void Playback_CutShort(void) {
    if (g_play.phase == PLAY_IDLE)
        return;
    const bool runs = g_play.phase == PLAY_RUNNING;
    if (runs)
        Run_Finish(&g_play.run);
    PlayEnd_Cutscene();
    apply_ending(runs, runs ? Run_Next(&g_play.run) : TIMELINE_NONE);
    PlayEnd_Chain(Story_Played);
    g_play.screen.opening_left = 0;
}

void Playback_ShowEnding(void) {
    if (g_play.phase == PLAY_IDLE)
        return;
    const bool runs = g_play.phase == PLAY_RUNNING;
    apply_ending(runs, runs ? Run_ShowEnding(&g_play.run) : TIMELINE_NONE);
    Story_Played(Play_InStory());
}

/* Puts the variables back as the chain found them, so that it can play again. */
static void take_back(void) {
    const int32_t done_var = Play_InStory().done_var;
    Run_Undo(&g_play.run);
    for (int32_t i = 0; i < g_play.chain->scene_count; i++) {
        const Timeline *earlier = &g_play.chain->scenes[i].timeline;
        if (g_play.course.begun & CHAIN_BIT(i))
            Variables_PutBack(&g_play.chain->mod, &g_play.vars_before, earlier, earlier->act_count, false);
    }
    if (done_var != TIMELINE_NONE)
        Variables_Set(&g_play.chain->mod, done_var, g_play.vars_before.of[done_var], WRITE_UNSEEN);
    Story_Cancel(g_play.name);
    g_play.phase = PLAY_IDLE;
    PlayEnd_Chain(NULL);
}

void Playback_CubeChanges(void) {
    if (g_play.phase == PLAY_ENTERING) {
        g_play.phase = PLAY_ENTERED;
        return;
    }
    /* Watching would have let the script go on, and that cannot be done for it once the cube has gone. */
    if (g_play.phase == PLAY_RUNNING && Scripts_IsOneHeldForChain() &&
        !Ending_MayGoElsewhere(g_play.chain, g_play.index))
        take_back();
    Playback_CutShort();
    Screen_Settle(&g_play.screen, false);
}

void Playback_Drop(void) {
    PlayEnd_Chain(NULL);
    Screen_Settle(&g_play.screen, false);
}

void Playback_Reset(void) {
    PlayEnd_Chain(NULL);
    const uint32_t cuts = g_play.cuts; /* others compare it with the last that they saw */
    memset(&g_play, 0, sizeof g_play);
    g_play.cuts = cuts;
}

void Playback_Stop(void) {
    if (g_play.chain)
        Story_Cancel(g_play.name);
    PlayEnd_Chain(Story_LeaveUnplayed);
    g_play.screen.opening_left = 0;
}
