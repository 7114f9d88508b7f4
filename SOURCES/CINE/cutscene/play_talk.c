/* The host's calls for a line or a choice. */
#include "CINE/cutscene/play_state.h"
#include "CINE/cutscene/playback.h"

/* The box must not open under a wipe, nor hold the bars half way. */
const Talk *Playback_Talk(void) {
    const Talks *talks = &g_play.talks;
    const bool may_be_skipped = g_play.skip_held > 0 && talks->talk.answer_count == 0;
    const bool is_due = talks->is_ready && !g_play.paused && !may_be_skipped &&
                        Screen_IsSettled(&g_play.screen, Play_WantsBars());
    return talks->is_open || is_due ? &talks->talk : NULL;
}

void Playback_OpenTalk(void) {
    g_play.talks.is_open = g_play.talks.is_ready;
    Playback_Listen(0);
}

bool Playback_IsTalkOpen(void) {
    return g_play.talks.is_open;
}

void Playback_Listen(int32_t elapsed) {
    if (g_play.talks.is_open && !g_play.paused)
        Play_FollowWithVoices(elapsed);
}

void Playback_EndTalk(int32_t row) {
    if (!g_play.talks.is_open)
        return;
    g_play.talks.is_open = false;
    if (row == TIMELINE_NONE)
        return;
    Course_NoteProgress(&g_play.course);
    Talks_End(&g_play.talks, &g_play.run, row);
    Talks_Follow(&g_play.talks, &g_play.run);
    Play_ShowRun();
}
