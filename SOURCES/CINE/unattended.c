#include "CINE/unattended.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/cutscene.h"
#include "CINE/shown_text.h"

#include <string.h>

enum {
    PRESS_POLLS = 2,
    PAGE_BYTES = 160 /* about the most that a page of the box holds */
};

static int32_t voice_length(const PlaybackStatus *status) {
    const ChainScene *scene = &status->chain->scenes[status->scene];
    const TimelineAct *act = status->stop;
    const int32_t asset =
        act->verb == VERB_ASK ? scene->timeline.elements[act->element].asset : act->as.thing.asset;
    return asset == TIMELINE_NONE ? 0 : status->chain->files[scene->files[asset]].info.length;
}

/* Only the host knows where a line's pages end, so each gets an even share of the time to read or hear it. */
static uint32_t time_until_press(const PlaybackStatus *status, const Talk *talk) {
    if (!talk || !status->stop)
        return UNATTENDED_WAIT_MS;
    const int32_t reading = ShownText_ReadingTime(talk->text), voice = voice_length(status);
    const int32_t share =
        (voice > reading ? voice : reading) / ((int32_t)strlen(talk->text) / PAGE_BYTES + 1);
    return share > UNATTENDED_WAIT_MS ? (uint32_t)share : UNATTENDED_WAIT_MS;
}

/* Ticks stop in one of the game's dialogues or menus, which the same key answers. */
bool Unattended_Poll(Unattended *run, int32_t tick, uint32_t now_ms) {
    const PlaybackStatus status = Playback_Status();
    const Talk *talk = Playback_Talk();
    const bool is_held = status.waiting || talk || tick == run->tick;
    Answers_UseDefaults();
    run->tick = tick;
    if (!is_held || tick < 0 || status.stop != run->stop)
        run->held_since = now_ms;
    run->stop = status.stop;
    if (now_ms - run->held_since >= time_until_press(&status, talk)) {
        run->held_since = now_ms;
        run->polls_down = PRESS_POLLS;
    }
    if (run->polls_down == 0)
        return false;
    run->polls_down--;
    return true;
}

/* Returns false when a loop has gone round as often as it may. */
static bool note_round(Unattended *run, const PlaybackStatus *status) {
    if (Answers_Waiting() < run->answers_waiting)
        memset(run->rounds, 0, sizeof run->rounds);
    run->answers_waiting = Answers_Waiting();
    if (!status->head || status->begun == run->begun)
        return true;
    run->begun = status->begun;
    return run->rounds[status->scene]++ <
           (status->chain->scenes[status->scene].can_end ? UNATTENDED_ROUNDS : 1);
}

bool Unattended_Shows(Unattended *run, int32_t tick) {
    const PlaybackStatus status = Playback_Status();
    if (tick < UNATTENDED_START_TICK || run->is_over)
        return false;
    const bool is_another = status.busy && (run->has_ended || status.begun < run->begun);
    run->has_ended = !status.busy;
    run->is_over = is_another || !note_round(run, &status) ||
                   (run->has_ended && !Playback_IsDrawing() && !FrameInfo_Get()->blending);
    return run->begun > 0 && !run->is_over;
}
