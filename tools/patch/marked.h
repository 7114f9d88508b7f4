/* Puts our marked lines into a file's text. */
#ifndef CINE_PATCH_MARKED_H
#define CINE_PATCH_MARKED_H
#include "common/blob.h"
#include "patch/hooks.h"

/* `clean` with the hooks whose file is `path`. Those that do not fit are reported and left out. */
Blob Marked_Insert(Blob clean, const char *path, const Hooks *hooks, Faults *faults);

#endif
