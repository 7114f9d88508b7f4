/* Reads a report of `lba2cine verify`. */
#ifndef CINE_TEST_VERIFY_REPORT_H
#define CINE_TEST_VERIFY_REPORT_H

/* Saves its first route as the manual says, and returns the file's path. */
const char *VerifyReport_SaveRoute(const char *report);

#endif
