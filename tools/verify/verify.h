/* Random play through the cubes of a game, in a stock engine and a patched one. */
#ifndef CINE_VERIFY_H
#define CINE_VERIFY_H
#include "verify/report.h"

#define VERIFY_REPORT_STEM "lba2cine-report"

typedef struct {
    Bench bench;  /* without its folder */
    Ranges cubes; /* none stands for all */
    PlayChoice choice;
    int32_t rounds, tries;
    const char *report_path; /* a new file; NULL for the first free name with VERIFY_REPORT_STEM */
    bool shows_progress;
} VerifyOptions;

/* Each round plays every cube once. The report's file is brought up to date after each play, and its path is
 * returned, for free(). That is NULL after a fault. The report is for VerifyReport_Free either way. */
char *Verify_Run(const VerifyOptions *options, VerifyReport *report, Faults *faults);

#endif
