#include "patch/excerpt.h"

#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

typedef enum {
    LINE_PLAIN,
    LINE_MARKED,
    LINE_OPENS,
    LINE_CLOSES
} LineKind;

typedef struct {
    Blob text;
    Blob blanks;      /* seen since the last line that was kept */
    size_t one_blank; /* the length of the first of those */
    bool has_gap;     /* something was left out since then */
    bool is_at_edge;  /* no line was kept yet, or the last one opened a brace */
} Excerpt;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

static char *trimmed(const char *line, size_t length) {
    const size_t indent = strspn(line, " \t");
    while (length > indent && strchr(" \t\r\n", line[length - 1]))
        length--;
    return Memory_Format("%.*s", (int)(length - indent), line + indent);
}

/* Whether the line ends in a comment of C or CMake that holds just those words. */
static bool ends_in_comment(const char *line, const char *before, const char *part, const char *after) {
    char *comments[] = {Memory_Format("/* %snot in %s%s */", before, part, after),
                        Memory_Format("# %snot in %s%s", before, part, after)};
    bool found = false;
    for (size_t i = 0; i < sizeof comments / sizeof *comments; i++) {
        const size_t length = strlen(comments[i]);
        found = found || (strlen(line) >= length && strcmp(line + strlen(line) - length, comments[i]) == 0);
        free(comments[i]);
    }
    return found;
}

static bool includes_one_of(const char *line, const FileList *headers) {
    static const char INCLUDE[] = "#include \"";
    if (!starts_with(line, INCLUDE))
        return false;
    const char *name = line + strlen(INCLUDE);
    for (size_t i = 0; i < headers->count; i++)
        if (starts_with(name, headers->names[i]) && name[strlen(headers->names[i])] == '"')
            return true;
    return false;
}

static LineKind kind_of(const char *line, const char *part, const FileList *absent) {
    if (ends_in_comment(line, "", part, " {"))
        return LINE_OPENS;
    if (ends_in_comment(line, "} ", part, ""))
        return LINE_CLOSES;
    return ends_in_comment(line, "", part, "") || includes_one_of(line, absent) ? LINE_MARKED : LINE_PLAIN;
}

/* Where a gap has brought blank lines together one stays, and none beside a brace or an end of the file. */
static void add_blanks(Excerpt *excerpt, bool is_before_edge) {
    if (excerpt->blanks.size > 0 && !(excerpt->has_gap && (excerpt->is_at_edge || is_before_edge)))
        Blob_Add(&excerpt->text, excerpt->blanks.data,
                 excerpt->has_gap ? excerpt->one_blank : excerpt->blanks.size);
    Blob_Free(&excerpt->blanks);
    excerpt->has_gap = false;
}

static void keep(Excerpt *excerpt, const char *line, size_t length, const char *code) {
    if (!*code) {
        if (excerpt->blanks.size == 0)
            excerpt->one_blank = length;
        Blob_Add(&excerpt->blanks, line, length);
        return;
    }
    add_blanks(excerpt, code[0] == '}');
    Blob_Add(&excerpt->text, line, length);
    excerpt->is_at_edge = code[strlen(code) - 1] == '{';
}

Blob Excerpt_Make(Blob text, const char *part, const FileList *absent, Faults *faults) {
    Excerpt excerpt = {.is_at_edge = true};
    int number = 1, opened_on = 0;
    Blob_AddText(&excerpt.text, "");
    for (size_t at = 0, next; at < text.size; at = next, number++) {
        next = Blob_NextLine(text, at);
        char *code = trimmed(Blob_Text(text) + at, next - at);
        const LineKind kind = kind_of(code, part, absent);
        if (kind == LINE_OPENS && opened_on)
            Faults_Error(faults, number, "the mark on line %d is still open", opened_on);
        if (kind == LINE_CLOSES && !opened_on)
            Faults_Error(faults, number, "this closes no 'not in %s {'", part);
        if (kind == LINE_PLAIN && !opened_on)
            keep(&excerpt, Blob_Text(text) + at, next - at, code);
        else
            excerpt.has_gap = true;
        if (kind == LINE_OPENS || kind == LINE_CLOSES)
            opened_on = kind == LINE_OPENS ? number : 0;
        free(code);
    }
    if (opened_on)
        Faults_Error(faults, opened_on, "no '} not in %s' closes this mark", part);
    add_blanks(&excerpt, true);
    return excerpt.text;
}
