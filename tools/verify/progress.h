/* A progress bar with an estimate. */
#ifndef CINE_VERIFY_PROGRESS_H
#define CINE_VERIFY_PROGRESS_H
#include <stdint.h>

enum {
    PROGRESS_LINE_SIZE = 80
};

typedef struct {
    int32_t done, total; /* plays */
    int32_t cube, faults;
    int64_t seconds; /* that the plays so far took */
} Progress;

void Progress_Format(const Progress *progress, char line[PROGRESS_LINE_SIZE]);
/* On standard error. A terminal gets one line that is written over, and a log a line each time. */
void Progress_Show(const Progress *progress);
void Progress_Clear(void);

#endif
