#include "play/messages.h"

#include "common/memory.h"
#include "stage/stage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SHOWN_LINES = 6,
    SHOWN_MS = 3000
};

static struct {
    char *held; /* NULL outside a job */
    char latest[SHOWN_LINES * FAULT_TEXT_SIZE];
    bool quiet; /* what the lines log is held back too */
    int lines;
    int32_t age_ms;
} s_messages;

static void clear(void) {
    s_messages.latest[0] = '\0';
    s_messages.lines = s_messages.age_ms = 0;
}

static void show(const char *line) {
    if (s_messages.age_ms)
        clear();
    const size_t used = strlen(s_messages.latest);
    if (s_messages.lines++ < SHOWN_LINES)
        snprintf(s_messages.latest + used, sizeof s_messages.latest - used, "%s\n", line);
}

void Messages_Print(const char *line) {
    char *before = s_messages.held;
    show(line);
    if (before)
        s_messages.held = Memory_Format("%s%s\n", before, line);
    else
        puts(line);
    free(before);
}

void Messages_Log(const char *line) {
    if (s_messages.quiet) {
        Messages_Print(line);
        return;
    }
    show(line);
    fprintf(stderr, "%s\n", line);
}

void Messages_Begin(void) {
    clear();
    s_messages.held = Memory_Format("%s", "");
}

bool Messages_End(bool ok) {
    fputs(s_messages.held, ok ? stdout : stderr);
    fflush(stdout);
    free(s_messages.held);
    s_messages.held = NULL;
    return ok;
}

static bool run(const char *lines, bool quietly) {
    char *copy = Memory_Format("%s;", lines);
    bool ok = true;
    for (char *line = copy, *end; ok && (end = strchr(line, ';')) != NULL; line = end + 1) {
        *end = '\0';
        Messages_Begin();
        s_messages.quiet = quietly;
        ok = Stage_Run(line);
        s_messages.quiet = false;
        if (ok && quietly) {
            s_messages.held[0] = '\0';
            clear();
        }
        Messages_End(ok);
    }
    free(copy);
    return ok;
}

bool Messages_Run(const char *lines) {
    return run(lines, false);
}

bool Messages_RunQuietly(const char *lines) {
    return run(lines, true);
}

const char *Messages_Latest(void) {
    return s_messages.latest;
}

void Messages_Pass(int32_t ms) {
    s_messages.age_ms += ms;
    if (s_messages.age_ms > SHOWN_MS)
        clear();
}
