#include "capture/engine_log.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum {
    HEAD_LINES = 12,
    TAIL_LINES = 12
};
enum {
    LINE_SIZE = 256
};

static bool number_after(const char *line, const char *label, int64_t *number) {
    const char *found = strstr(line, label);
    if (found)
        *number = strtoll(found + strlen(label), NULL, 10);
    return found != NULL;
}

bool EngineLog_Verdict(const char *path, IndexEnd *end) {
    static const char VERDICT[] = "[rec] replay ended";
    char line[LINE_SIZE];
    bool found = false;
    FILE *log = fopen(path, "r");
    if (!log)
        return false;
    while (!found && fgets(line, sizeof line, log))
        found = !strncmp(line, VERDICT, strlen(VERDICT)) && number_after(line, ": ", &end->replay_checked) &&
                number_after(line, "first hash mismatch ", &end->replay_mismatch);
    fclose(log);
    return found;
}

char *EngineLog_Version(const char *path) {
    static const char DOT[] = " \xC2\xB7 "; /* between the banner's parts */
    char line[LINE_SIZE], *end = NULL;
    FILE *log = fopen(path, "r");
    if (!log)
        return NULL;
    for (int i = 0; !end && i < HEAD_LINES && fgets(line, sizeof line, log); i++)
        end = strstr(line, DOT);
    fclose(log);
    if (!end)
        return NULL;
    *end = '\0';
    return IndexNotes_Clean(line);
}

void EngineLog_Tail(const char *path, Faults *faults) {
    char lines[TAIL_LINES][LINE_SIZE], text[LINE_SIZE + 8];
    size_t count = 0;
    FILE *log = faults->report ? fopen(path, "r") : NULL;
    if (!log)
        return;
    while (fgets(lines[count % TAIL_LINES], LINE_SIZE, log))
        count++;
    fclose(log);
    if (count)
        faults->report(faults->user, "The end of its log:");
    for (size_t i = count > TAIL_LINES ? count - TAIL_LINES : 0; i < count; i++) {
        char *line = lines[i % TAIL_LINES];
        line[strcspn(line, "\r\n")] = '\0';
        for (char *c = line; *c; c++)
            *c = (char)(iscntrl((unsigned char)*c) ? ' ' : *c);
        snprintf(text, sizeof text, "  | %s", line);
        faults->report(faults->user, text);
    }
}
