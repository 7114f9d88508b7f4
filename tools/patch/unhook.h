/* Takes our marked lines out of a file's text, and finds those that the user has changed. */
#ifndef CINE_PATCH_UNHOOK_H
#define CINE_PATCH_UNHOOK_H
#include "common/blob.h"
#include "patch/hooks.h"

/* The hooks that we may have put into one file. */
typedef struct {
    const char *path;
    const Hooks *installed; /* as the last `apply` recorded them in the engine */
    const Hooks *current;   /* of this patch set, which an interrupted `apply` may have put in */
} WrittenHooks;

/* Whether a line, with or without its ending, carries our mark. */
bool Unhook_HasMark(const char *line, size_t length);
/* The text without its marked lines. That is byte for byte what Marked_Insert was given, and any comment that
 * the user added after a mark. A marked line with other code than a hook's is reported as a fault, and so is
 * an installed hook that has lost its mark. */
Blob Unhook_Text(Blob text, const WrittenHooks *written, Faults *faults);

#endif
