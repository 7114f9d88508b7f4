#include "patch/requirements.h"

#include "CINE/ini_file.h"
#include "CINE/scan.h"
#include "common/memory.h"
#include "patch/hooks.h"
#include "patch/source.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_REQUIREMENTS = 100
};

static const char *const KEYS[] = {"file", "has", "lacks", "at_least", "refusal", NULL};

typedef struct {
    Requirements *requirements;
    Faults *faults;
    Requirement *open; /* NULL under any other heading */
    int heading_line;
    int errors; /* the count at the heading: a section with a bad key is not also called incomplete */
} Reader;

static void finish_section(Reader *reader) {
    const Requirement *it = reader->open;
    reader->open = NULL;
    if (!it || reader->faults->errors != reader->errors)
        return;
    if (!it->file || !it->refusal || !it->has == !it->lacks)
        Faults_Error(reader->faults, reader->heading_line,
                     "this section needs a 'file', a 'refusal', and exactly one of 'has' and 'lacks'");
    else if (it->at_least > 0 && !it->has)
        Faults_Error(reader->faults, reader->heading_line, "'at_least' goes with 'has', not with 'lacks'");
}

static void on_section(void *user, char *heading, int line) {
    Reader *reader = user;
    Requirements *requirements = reader->requirements;
    finish_section(reader);
    if (!Hooks_IsEngineHeading(heading))
        return;
    if (requirements->count == MAX_REQUIREMENTS) {
        Faults_Error(reader->faults, line, "more than %d [engine] sections", MAX_REQUIREMENTS);
        return;
    }
    requirements->all = Memory_Grow(requirements->all, (size_t)requirements->count, sizeof(Requirement));
    reader->open = &requirements->all[requirements->count++];
    reader->heading_line = line;
    reader->errors = reader->faults->errors;
    *reader->open = (Requirement){0};
}

static bool may_take(const Reader *reader, const IniEntry *entry, bool is_given, bool valid,
                     const char *expected) {
    if (is_given)
        Faults_Error(reader->faults, entry->line, "'%s' was already given", entry->key);
    else if (!valid)
        Faults_Error(reader->faults, entry->line, "'%s' takes %s, not '%.60s'", entry->key, expected,
                     entry->value);
    return !is_given && valid;
}

static void take_text(const Reader *reader, const IniEntry *entry, char **field, bool valid,
                      const char *expected) {
    if (may_take(reader, entry, *field != NULL, valid, expected))
        *field = Memory_Format("%s", entry->value);
}

static void on_entry(void *user, const IniEntry *entry) {
    const Reader *reader = user;
    Requirement *it = reader->open;
    if (!it)
        return;
    if (Scan_Is(entry->key, "file")) {
        take_text(reader, entry, &it->file, Hooks_IsInnerPath(entry->value),
                  "a path inside the engine's folder");
    } else if (Scan_Is(entry->key, "has") || Scan_Is(entry->key, "lacks")) {
        take_text(reader, entry, Scan_Is(entry->key, "has") ? &it->has : &it->lacks,
                  Hooks_IsIdentifier(entry->value), "one identifier");
    } else if (Scan_Is(entry->key, "refusal")) {
        take_text(reader, entry, &it->refusal, *entry->value != '\0', "a sentence");
    } else if (Scan_Is(entry->key, "at_least")) {
        int32_t number = 0;
        if (may_take(reader, entry, it->at_least > 0, Scan_IntegerIn(entry->value, 1, INT32_MAX, &number),
                     "a number above 0"))
            it->at_least = number;
    } else {
        Hint hint;
        Faults_Error(reader->faults, entry->line, "[engine] has no key '%.60s'%s", entry->key,
                     Hint_Among(&hint, entry->key, KEYS));
    }
}

bool Requirements_Parse(Requirements *requirements, const char *text, size_t size, Faults *faults) {
    const int errors = faults->errors;
    Reader reader = {.requirements = requirements, .faults = faults};
    IniFile_Parse(text, size, &(IniHandler){on_section, on_entry, &reader}, faults);
    finish_section(&reader);
    return faults->errors == errors;
}

void Requirements_Free(Requirements *requirements) {
    for (int i = 0; i < requirements->count; i++) {
        free(requirements->all[i].file);
        free(requirements->all[i].has);
        free(requirements->all[i].lacks);
        free(requirements->all[i].refusal);
    }
    free(requirements->all);
    *requirements = (Requirements){0};
}

static bool names(const Source *source, const char *identifier) {
    for (int token = 0; token < source->token_count; token++)
        if (Source_Is(source, token, identifier))
            return true;
    return false;
}

static bool defines_at_least(const Source *source, const char *macro, int32_t least) {
    for (int line = 0; line < source->line_count; line++) {
        const char *rest = source->text + source->lines[line].start;
        if (source->lines[line].kind == LINE_DIRECTIVE && Scan_Symbol(&rest, '#') &&
            Scan_Word(&rest, "define") && Scan_Word(&rest, macro))
            return strtol(rest + strspn(rest, " \t("), NULL, 0) >= least;
    }
    return false;
}

bool Requirement_IsMet(const Requirement *requirement, Blob text) {
    if (!text.data)
        return !requirement->has;
    Source source;
    bool met;
    Source_Read(&source, text); /* a file with too many #if lines still has its tokens */
    if (requirement->lacks)
        met = !names(&source, requirement->lacks);
    else if (requirement->at_least > 0)
        met = defines_at_least(&source, requirement->has, requirement->at_least);
    else
        met = names(&source, requirement->has);
    Source_Free(&source);
    return met;
}
