/* Puts our marked lines into a file's text, and takes them out. */
#ifndef CINE_PATCH_MARKED_H
#define CINE_PATCH_MARKED_H
#include "common/blob.h"
#include "patch/hooks.h"

/* Whether a line, with or without its ending, is one of ours. */
int Marked_IsOurs(const char *line, size_t length);
/* The text without our lines: byte for byte what Marked_Insert was given. */
Blob Marked_Remove(Blob text);
/* `clean` with the hooks whose file is `path`. Those that do not fit are reported and left out. */
Blob Marked_Insert(Blob clean, const char *path, const Hooks *hooks, Faults *faults);

#endif
