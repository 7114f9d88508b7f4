#include "CINE/core/frame_schedule.h"

#include <stdlib.h>
#include <string.h>

enum {
    ALREADY_RUN = -1
};

/* What follows the line lies in different places with different compilers, and need not travel. */
static const size_t STEP_BYTES = offsetof(ScriptStep, line) + SCRIPT_LINE_SIZE;

bool Schedule_WriteStep(const ScriptStep *step, FILE *file) {
    return fwrite(step, STEP_BYTES, 1, file) == 1;
}

bool Schedule_Read(Schedule *schedule, size_t count, FILE *file) {
    ScriptStep *steps = calloc(count ? count : 1, sizeof *steps);
    *schedule = (Schedule){.steps = steps, .count = count};
    bool whole = steps != NULL;
    for (size_t i = 0; whole && i < count; i++)
        whole = fread(&steps[i], STEP_BYTES, 1, file) == 1 && steps[i].scancode >= 0 &&
                steps[i].scancode < SCRIPT_SCANCODES && memchr(steps[i].line, '\0', SCRIPT_LINE_SIZE);
    return whole;
}

static bool is_over(const Schedule *schedule, const ScriptStep *step) {
    return step->scancode ? schedule->poll >= step->due + step->polls : step->due == ALREADY_RUN;
}

void Schedule_Poll(Schedule *schedule, int32_t tick) {
    ScriptStep *steps = schedule->steps;
    schedule->poll++;
    for (; schedule->begun < schedule->count && steps[schedule->begun].tick <= tick; schedule->begun++)
        steps[schedule->begun].due = schedule->poll + steps[schedule->begun].delay;
    while (schedule->done < schedule->begun && is_over(schedule, &steps[schedule->done]))
        schedule->done++;
}

const char *Schedule_NextLine(Schedule *schedule) {
    for (size_t i = schedule->done; i < schedule->begun; i++) {
        ScriptStep *step = &schedule->steps[i];
        if (!step->scancode && step->due != ALREADY_RUN && step->due <= schedule->poll) {
            step->due = ALREADY_RUN;
            return step->line;
        }
    }
    return NULL;
}

void Schedule_Keys(const Schedule *schedule, bool down[SCRIPT_SCANCODES]) {
    memset(down, 0, SCRIPT_SCANCODES * sizeof *down);
    for (size_t i = schedule->done; i < schedule->begun; i++) {
        const ScriptStep *step = &schedule->steps[i];
        if (step->scancode && step->due <= schedule->poll && !is_over(schedule, step))
            down[step->scancode] = true;
    }
}
