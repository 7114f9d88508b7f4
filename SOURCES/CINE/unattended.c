#include "CINE/unattended.h"

#include "CINE/core/core.h"
#include "CINE/cutscene/cutscene.h"

enum {
    PRESS_POLLS = 2
};

/* Ticks stop in one of the game's dialogues or menus, which the same key answers. */
bool Unattended_Poll(Unattended *run, int32_t tick, uint32_t now_ms) {
    const bool is_held = Playback_Status().waiting || Playback_Talk() || tick == run->tick;
    Answers_UseDefaults();
    run->tick = tick;
    if (!is_held || tick < 0)
        run->held_since = now_ms;
    if (now_ms - run->held_since >= UNATTENDED_WAIT_MS) {
        run->held_since = now_ms;
        run->polls_down = PRESS_POLLS;
    }
    if (run->polls_down == 0)
        return false;
    run->polls_down--;
    return true;
}

bool Unattended_Shows(Unattended *run, int32_t tick) {
    const PlaybackStatus status = Playback_Status();
    if (tick < UNATTENDED_START_TICK || run->is_over)
        return false;
    if (status.head && (status.path != run->path || status.head->time < run->time))
        run->begun++;
    if (status.head) {
        run->path = status.path;
        run->time = status.head->time;
    }
    const bool is_another = run->begun > run->scene_count || (run->has_ended && status.busy);
    run->has_ended = !status.busy;
    run->is_over = is_another || (run->has_ended && !Playback_IsDrawing() && !FrameInfo_Get()->blending);
    return run->begun > 0 && !run->is_over;
}
