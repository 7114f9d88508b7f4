/* What an author does to the playing chain: reloading, pausing and seeking. */
#include "CINE/cutscene/ending.h"
#include "CINE/cutscene/load.h"
#include "CINE/cutscene/play_end.h"
#include "CINE/cutscene/play_next.h"
#include "CINE/cutscene/playback.h"
#include "CINE/cutscene/voices.h"

bool Playback_Reload(void) {
    int32_t done_var;
    if (g_play.phase != PLAY_RUNNING)
        return true;
    SceneChain *old = g_play.chain, *fresh = Load_Chain(Hosts_Cutscene(), old->scenes[0].path, &done_var);
    const int32_t old_index = g_play.index;
    const int32_t same = fresh ? Ending_FindFile(fresh, Ending_FileOf(old, old_index)) : TIMELINE_NONE;
    const int32_t index = same == TIMELINE_NONE ? 0 : same;
    if (!fresh || !Load_FitsGame(Hosts_Cutscene(), fresh, index, true)) {
        Load_Free(fresh);
        return false;
    }
    const Opening opening = {g_play.run.head.time, true, Run_StopNumber(&g_play.run), true,
                             g_play.run.head.start.camera};
    Talks_PassOnAnswers(&g_play.run);
    Play_DropTalk();
    Voices_EndChain();
    Run_Undo(&g_play.run);
    g_play.phase = PLAY_IDLE;
    g_play.chain = fresh;
    g_play.course = (Course){.begun = CHAIN_BIT(0)};
    Variables_Note(&fresh->mod, &g_play.vars_before); /* they may be numbered in another way */
    g_play.has_begun = false;                         /* so that an edit which does not fit is refused */
    const bool fine = PlayNext_Open(index, opening);
    g_play.has_begun = true;
    g_play.chain = fine ? fresh : old;
    Load_Free(fine ? old : fresh);
    if (!fine && !PlayNext_Open(old_index, opening))
        PlayEnd_GiveUp();
    Screen_Settle(&g_play.screen, Play_WantsBars());
    g_play.cuts++;
    return fine;
}

void Playback_Pause(bool paused) {
    g_play.paused = paused && g_play.phase != PLAY_IDLE;
    if (g_play.paused)
        Playback_Hold();
}

void Playback_Seek(int32_t time) {
    if (g_play.phase != PLAY_RUNNING) {
        g_play.opening = (Opening){.time = time, .is_sought = true};
        return;
    }
    Play_DropTalk();
    Voices_Seek();
    Run_Seek(&g_play.run, time, 0);
    Play_ShowRun();
    Screen_Settle(&g_play.screen, Play_WantsBars());
    g_play.cuts++;
}

void Playback_ForgetConditions(void) {
    if (g_play.phase == PLAY_RUNNING)
        Run_ForgetConditions(&g_play.run);
}

void Playback_RestAtEnd(bool rest) {
    g_play.rests_at_end = rest;
}
