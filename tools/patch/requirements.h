/* The [engine NAME] sections of a hooks file: what an engine must have, or lack, to be one that the hooks are
 * for. docs/patching.md gives the format. */
#ifndef CINE_PATCH_REQUIREMENTS_H
#define CINE_PATCH_REQUIREMENTS_H
#include "CINE/faults.h"
#include "common/blob.h"

typedef struct {
    char *file;
    char *has, *lacks; /* an identifier; exactly one of them is set */
    int32_t at_least;  /* if above 0, `has` must be a macro that is defined as this number or a greater one */
    char *refusal;     /* what to tell the user of an engine that does not meet it */
} Requirement;

typedef struct {
    Requirement *all;
    int count;
} Requirements;

/* Adds a hooks file's requirements to those already there. Returns false after any fault. */
bool Requirements_Parse(Requirements *requirements, const char *text, size_t size, Faults *faults);
void Requirements_Free(Requirements *requirements);

/* `text` is that of the requirement's file, and absent if there is no such file. */
bool Requirement_IsMet(const Requirement *requirement, Blob text);

#endif
