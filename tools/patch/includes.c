#include "patch/includes.h"

#include "CINE/scan.h"
#include "common/memory.h"

#include <ctype.h>
#include <string.h>

#define HEADER "CINE/ENGINE/hooks.h"

static bool has_name_starting(const char *line, const char *prefix) {
    for (const char *at = strstr(line, prefix); at; at = strstr(at + 1, prefix))
        if (at == line || (!isalnum((unsigned char)at[-1]) && at[-1] != '_'))
            return true;
    return false;
}

static bool needs_header(const Hook *hook) {
    const char *ending = hook->file ? strrchr(hook->file, '.') : NULL;
    return ending && Scan_Is(ending, ".cpp") && hook->line && hook->line[0] != '#' &&
           (has_name_starting(hook->line, "Cine_") || has_name_starting(hook->line, "CINE_"));
}

static bool includes_header(const Hooks *hooks, const char *path) {
    for (int i = 0; i < hooks->count; i++)
        if (Hooks_IsFor(&hooks->all[i], path) && strstr(hooks->all[i].line, HEADER))
            return true;
    return false;
}

static void add_first(Hooks *hooks, Hook hook) {
    hooks->all = Memory_Grow(hooks->all, (size_t)hooks->count, sizeof(Hook));
    memmove(hooks->all + 1, hooks->all, (size_t)hooks->count * sizeof(Hook));
    hooks->all[0] = hook;
    hooks->count++;
}

void Includes_Add(Hooks *hooks) {
    /* Counting from the end is not upset by what is added at the start. */
    const int given = hooks->count;
    for (int from_end = 1; from_end <= given; from_end++) {
        const Hook *hook = &hooks->all[hooks->count - from_end];
        if (needs_header(hook) && !includes_header(hooks, hook->file))
            add_first(hooks, (Hook){.name = Memory_Format("include"),
                                    .file = Memory_Format("%s", hook->file),
                                    .line = Memory_Format("#include \"" HEADER "\""),
                                    .side = HOOK_TOP,
                                    .is_implied = true});
    }
}
