/* A source file as one part of the patch has it. docs/patching.md gives the marks. */
#ifndef CINE_PATCH_EXCERPT_H
#define CINE_PATCH_EXCERPT_H
#include "CINE/faults.h"
#include "common/blob.h"
#include "common/files.h"

/* Leaves out the lines that are marked "not in PART", each #include of one of the `absent` headers, and the
 * blank lines that this would leave in a heap or at an edge. Marks that do not pair up are faults. */
Blob Excerpt_Make(Blob text, const char *part, const FileList *absent, Faults *faults);

#endif
