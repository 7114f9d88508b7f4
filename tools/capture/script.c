#include "capture/script.h"

#include "CINE/scan.h"
#include "common/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    DEFAULT_PRESS_POLLS = 2
};

/* USB keyboard codes, which SDL2 and SDL3 both use as scancodes. */
static const struct {
    const char *name;
    int32_t scancode;
} NAMED_KEYS[] = {
    {"enter", 40}, {"esc", 41},    {"backspace", 42}, {"tab", 43},  {"space", 44},
    {"pause", 72}, {"right", 79},  {"left", 80},      {"down", 81}, {"up", 82},
    {"ctrl", 224}, {"shift", 225}, {"alt", 226},
};

static bool scan_key(const char **text, int32_t *scancode) {
    char name[16];
    for (size_t i = 0; i < sizeof NAMED_KEYS / sizeof *NAMED_KEYS; i++) {
        *scancode = NAMED_KEYS[i].scancode;
        if (Scan_Word(text, NAMED_KEYS[i].name))
            return true;
    }
    for (int letter = 0; letter < 26; letter++) {
        snprintf(name, sizeof name, "%c", 'a' + letter);
        *scancode = 4 + letter;
        if (Scan_Word(text, name))
            return true;
    }
    for (int number = 1; number <= 12; number++) {
        snprintf(name, sizeof name, "f%d", number);
        *scancode = 57 + number;
        if (Scan_Word(text, name))
            return true;
    }
    return Scan_Decimal(text, 0, scancode) && *scancode >= 4 && *scancode < SCRIPT_SCANCODES;
}

static bool scan_count(const char **text, int32_t *count) {
    return Scan_Decimal(text, 0, count) && *count >= 0 && *count <= SCRIPT_MAX_TICKS;
}

static bool read_press(ScriptStep *step, const char *text) {
    step->polls = DEFAULT_PRESS_POLLS;
    return scan_key(&text, &step->scancode) &&
           (Scan_AtEnd(text) || Scan_IntegerIn(text, 1, SCRIPT_MAX_TICKS, &step->polls));
}

static bool append(Script *script, const ScriptStep *step) {
    if (script->count == SCRIPT_MAX_STEPS)
        return false;
    script->steps = Memory_Grow(script->steps, script->count, sizeof *step);
    script->steps[script->count] = *step;
    script->steps[script->count].due = (int64_t)script->count; /* for Script_Sort */
    script->count++;
    return true;
}

static bool add_command(Script *script, ScriptStep step, const char *text, size_t length, Faults *faults) {
    while (length && strchr(" \t", text[length - 1]))
        length--;
    if (length >= sizeof step.line) {
        Faults_Error(faults, step.source_line, "a command has at most %d characters", SCRIPT_LINE_SIZE - 1);
        return false;
    }
    memcpy(step.line, text, length);
    const char *rest = step.line;
    if (Scan_Word(&rest, "press") && !read_press(&step, rest)) {
        Faults_Error(
            faults, step.source_line,
            "expected 'press KEY [POLLS]', where KEY is a letter, f1 to f12, enter, esc, backspace, "
            "tab, space, pause, up, down, left, right, ctrl, shift, alt or a scancode from 4 to 511");
        return false;
    }
    if (append(script, &step))
        return true;
    Faults_Error(faults, step.source_line, "a route has at most %d commands", SCRIPT_MAX_STEPS);
    return false;
}

void Script_Add(Script *script, const char *when, const char *what, int line, Faults *faults) {
    ScriptStep step = {.source_line = line};
    const char *rest = when;
    if (!scan_count(&rest, &step.tick) || (Scan_Symbol(&rest, '+') && !scan_count(&rest, &step.delay)) ||
        !Scan_AtEnd(rest)) {
        Faults_Error(faults, line, "'%s' is not a time: write TICK or TICK+POLLS, each from 0 to %d", when,
                     SCRIPT_MAX_TICKS);
        return;
    }
    what += strspn(what, "; \t");
    if (!*what)
        Faults_Error(faults, line, "there is no command for tick %d", step.tick);
    while (*what) {
        const size_t length = strcspn(what, ";");
        if (!add_command(script, step, what, length, faults))
            return;
        what += length + strspn(what + length, "; \t");
    }
}

static int by_tick(const void *left, const void *right) {
    const ScriptStep *a = left, *b = right;
    return a->tick != b->tick ? a->tick - b->tick : (int)(a->due - b->due);
}

void Script_Sort(Script *script) {
    if (script->count)
        qsort(script->steps, script->count, sizeof *script->steps, by_tick);
}
