#include "CINE/mods/first_fault.h"

#include <string.h>

static void pass_on(void *user, const char *message) {
    FirstFault *first = user;
    const bool is_first_error = first->own.errors > 0 && !first->has_error;
    first->has_error = first->own.errors > 0;
    if (is_first_error && !*first->kept)
        *first->kept = strdup(message);
    if ((is_first_error || first->tells_all) && first->outer->report &&
        first->outer->errors < FAULT_MAX_SHOWN)
        first->outer->report(first->outer->user, message);
}

void FirstFault_Start(FirstFault *first, const char *file, Faults *outer, char **kept, bool tells_all) {
    *first = (FirstFault){{pass_on, first, file, 0, 0}, outer, kept, tells_all, false};
}

void FirstFault_Finish(const FirstFault *first) {
    first->outer->errors += first->tells_all ? first->own.errors : first->has_error;
    first->outer->warnings += first->tells_all ? first->own.warnings : 0;
}
