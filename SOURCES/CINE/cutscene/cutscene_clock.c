#include "CINE/cutscene/cutscene_clock.h"

#include "CINE/fixed.h"

int32_t CutsceneClock_Step(CutsceneClock *clock, ClockReading reading) {
    const CutsceneClock before = *clock;
    const int32_t step = (int32_t)(reading.now - before.last.now);
    clock->last = reading;
    if (reading.is_new || before.last.is_stopped || step <= 0)
        return 0;
    clock->last_step = step;
    const bool has_loaded = reading.cutscene && reading.cutscene != before.last.cutscene;
    if (reading.is_exact || (step <= CUTSCENE_CLOCK_STALL && !has_loaded))
        return step;
    /* It counts as the frame before it did, so a machine that is always this slow still gets on. */
    return Fixed_Clamp(before.last_step, 0, step < CUTSCENE_CLOCK_STALL ? step : CUTSCENE_CLOCK_STALL);
}
