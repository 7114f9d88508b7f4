#include "CINE/core/clock.h"

static struct {
    bool is_running;
    int32_t game_ms; /* at the last step */
    uint32_t now;
} s_clock;

void Clock_Reset(void) {
    s_clock.is_running = false;
    s_clock.now = 0;
}

ClockStep Clock_Step(int32_t game_ms, bool was_set) {
    const int32_t change = s_clock.is_running ? (int32_t)((uint32_t)game_ms - (uint32_t)s_clock.game_ms) : 0;
    const ClockStep step = {change < 0 || was_set ? 0 : change, change < 0};
    s_clock.is_running = true;
    s_clock.game_ms = game_ms;
    s_clock.now += (uint32_t)step.elapsed_ms;
    return step;
}

uint32_t Clock_Now(void) {
    return s_clock.now;
}
