/* A frame of playback. */
#include "CINE/cutscene/play_end.h"
#include "CINE/cutscene/play_next.h"
#include "CINE/cutscene/playback.h"
#include "CINE/cutscene/playback_steps.h"
#include "CINE/cutscene/voices.h"
#include "CINE/fixed.h"

enum {
    HOLD_TO_SKIP_ALL = 700 /* milliseconds */
};

static void advance_cutscene(PlaybackFrame frame) {
    const bool was_stopped = g_play.run.stop != NULL;
    if (Run_WaitsForKey(&g_play.run) && frame.action)
        g_play.run.stop = NULL;
    if (frame.elapsed > 0)
        Course_NoteProgress(&g_play.course);
    Run_Advance(&g_play.run, was_stopped ? 0 : frame.elapsed);
    Play_ShowRun();
}

/* A recording without a saved state is from a release in which holding the key did nothing. */
static bool is_skip_held(PlaybackFrame frame) {
    const bool is_held =
        frame.holds_skip && g_play.phase != PLAY_IDLE && Play_IsSkippable() && Story_KeepsNotes();
    g_play.skip_held =
        is_held ? Fixed_Clamp((int64_t)g_play.skip_held + frame.elapsed, 1, HOLD_TO_SKIP_ALL) : 0;
    return g_play.skip_held == HOLD_TO_SKIP_ALL;
}

void Playback_Advance(PlaybackFrame frame) {
    const bool is_asked_to_skip = is_skip_held(frame) || frame.skip;
    const bool is_at_choice =
        g_play.phase == PLAY_RUNNING && g_play.run.stop && g_play.run.stop->verb == VERB_ASK;
    const bool skips = g_play.phase != PLAY_IDLE && !is_at_choice &&
                       (g_play.skips_on_arrival || (is_asked_to_skip && Play_IsSkippable()));
    if (g_play.phase == PLAY_ENTERING || g_play.phase == PLAY_ENTERED) {
        if (!PlayNext_Arrive())
            PlayEnd_GiveUp();
    } else {
        Screen_Advance(&g_play.screen, Play_WantsBars(), g_play.paused ? 0 : frame.elapsed);
        if (g_play.phase == PLAY_RUNNING && !g_play.paused && !skips)
            advance_cutscene(frame);
    }
    if (skips)
        Playback_Skip();
}

void Playback_FinishFrame(int32_t elapsed) {
    /* This ends, since the course gives up on a loop in which no time passes. */
    while (g_play.phase == PLAY_RUNNING && !g_play.paused && Run_IsOver(&g_play.run) &&
           !g_play.rests_at_end) {
        if (g_play.run.head.change != TIMELINE_NONE) {
            Screen_Shut(&g_play.screen, &Play_Timeline()->acts[g_play.run.head.change]);
            g_play.cuts++;
        } else {
            Screen_Lift(&g_play.screen, &g_play.run.head);
        }
        PlayNext_HandOver();
    }
    if (g_play.phase == PLAY_RUNNING)
        Talks_Follow(&g_play.talks, &g_play.run);
    if (g_play.phase == PLAY_RUNNING && !g_play.paused)
        Play_FollowWithVoices(elapsed);
}

void Playback_Hold(void) {
    if (!g_play.talks.is_open || g_play.paused)
        Voices_Hold();
}
