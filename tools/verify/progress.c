#include "verify/progress.h"

#include <stdio.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 20
};

void Progress_Format(const Progress *progress, char line[PROGRESS_LINE_SIZE]) {
    static const char FULL[BAR_WIDTH + 1] = "####################";
    const int64_t left =
        progress->done ? progress->seconds * (progress->total - progress->done) / progress->done : 0;
    const int minutes = (int)((left + 59) / 60);
    char estimate[48] = "";
    if (minutes >= 60)
        snprintf(estimate, sizeof estimate, ", about %d h %02d min left", minutes / 60, minutes % 60);
    else if (minutes)
        snprintf(estimate, sizeof estimate, ", about %d min left", minutes);
    if (snprintf(line, PROGRESS_LINE_SIZE, "[%-*.*s] %d/%d, cube %d, %d found%s", BAR_WIDTH,
                 BAR_WIDTH * progress->done / progress->total, FULL, progress->done, progress->total,
                 progress->cube, progress->faults, estimate) < 0)
        *line = '\0';
}

/* Padded with spaces, since a Windows console takes no escape codes unless asked. */
static void write_over(const char *line) {
    fprintf(stderr, "%-*s\r", PROGRESS_LINE_SIZE - 1, line);
    fflush(stderr);
}

void Progress_Show(const Progress *progress) {
    char line[PROGRESS_LINE_SIZE];
    Progress_Format(progress, line);
    if (isatty(STDERR_FILENO))
        write_over(line);
    else
        fprintf(stderr, "%s\n", line);
    fflush(stderr);
}

void Progress_Clear(void) {
    if (isatty(STDERR_FILENO))
        write_over("");
}
