/* A comparison as one HTML page that needs no other file and no script. */
#ifndef CINE_REPORT_H
#define CINE_REPORT_H
#include "compare/compare.h"

/* Every report has this near its start. */
#define REPORT_MARK "<title>lba2cine compare</title>"

/* `folders` are the two captures', where their kept frames are. Returns the frames that it would have liked
   to show but that were not kept, as --keep takes them, for free(); it is empty if there are none. */
char *Report_Write(FILE *out, const Comparison *comparison, const char *const folders[2]);

#endif
