/* `capture --expect`: holds a run against an earlier capture, with an exit status for `git bisect run`. */
#ifndef CINE_EXPECT_H
#define CINE_EXPECT_H
#include "capture/capture.h"

enum {
    EXPECT_SAME = 0,
    EXPECT_DIFFERS = 1,
    EXPECT_NO_VERDICT = 125 /* for which git skips the commit */
};

/* Plays the route into options.folder, and prints the verdict. `named` is the earlier capture's folder or
 * index. Returns an EXPECT_ value. */
int Expect_Run(const Route *route, CaptureOptions options, const char *named, Faults *faults);

#endif
