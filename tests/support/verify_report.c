#include "support/verify_report.h"

#include "support/run.h"
#include "support/scratch.h"

#include <string.h>

const char *VerifyReport_SaveRoute(const char *report) {
    assert_contains(report, "[route]");
    const char *start = strstr(report, "[route]"), *end = strstr(start, "\n\n");
    return Scratch_WriteBytes(Scratch_Path("route.ini"), start, end ? (size_t)(end - start) : strlen(start));
}
