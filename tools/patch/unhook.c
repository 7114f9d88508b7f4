#include "patch/unhook.h"

#include "common/memory.h"
#include "patch/marks.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static const char BLANKS[] = " \t";

/* The length of the line without its ending, or blanks before that. */
static size_t trimmed_length(const char *line, size_t length) {
    while (length > 0 && (unsigned char)line[length - 1] <= ' ')
        length--;
    return length;
}

/* What follows a mark that starts the text, or NULL if none does. */
static const char *after_mark(const char *text, const char *mark) {
    const size_t length = strlen(mark);
    if (strncmp(text, mark, length) != 0)
        return NULL;
    const bool word_goes_on =
        isalpha((unsigned char)mark[length - 1]) && isalnum((unsigned char)text[length]);
    return word_goes_on ? NULL : text + length;
}

static const char *after_trailing_mark(const char *text) {
    const char *rest = after_mark(text, TRAILING_MARK);
    return rest ? rest : after_mark(text, CMAKE_MARK);
}

/* A mark alone on its line is somebody's comment, and one within quotes is somebody's string. */
static bool has_mark(const char *line) {
    const char *start = line + strspn(line, BLANKS);
    bool quoted = false;
    for (const char *at = start; *at; at++) {
        const char *after_inner = after_mark(at, INNER_MARK), *after_trailing = after_trailing_mark(at);
        if (after_inner && !quoted && (at > start || *after_inner))
            return true;
        if (after_trailing && at > start && (!quoted || !*after_trailing))
            return true;
        if (*at == '"')
            quoted = !quoted;
    }
    return false;
}

/* For free(). */
static char *copy_line(const char *line, size_t length) {
    return Memory_Format("%.*s", (int)trimmed_length(line, length), line);
}

bool Unhook_HasMark(const char *line, size_t length) {
    char *copy = copy_line(line, length);
    const bool found = has_mark(copy);
    free(copy);
    return found;
}

/* What follows `code` at the start of the line, or NULL if the line starts otherwise. Blanks do not count,
 * since a formatter may have changed them, and neither does an inner mark. */
static const char *after_code(const char *line, const char *code) {
    for (;; line++, code++) {
        line += strspn(line, BLANKS);
        code += strspn(code, BLANKS);
        if (!*code)
            return line;
        if (after_mark(line, INNER_MARK)) {
            line += strlen(INNER_MARK);
            line += strspn(line, BLANKS);
        }
        if (*line != *code)
            return NULL;
    }
}

/* The user's comment, which may be "", on a marked line that is this hook. NULL if the line is not this hook,
 * or holds more than a comment besides. */
static const char *comment_beside(const char *line, const Hook *hook) {
    const char *rest = after_code(line, hook->line);
    const char *comment = rest ? after_trailing_mark(rest) : NULL;
    if (comment)
        return comment + strspn(comment, BLANKS);
    return rest && (!*rest || strncmp(rest, "//", 2) == 0) ? rest : NULL;
}

static const char *comment_beside_any(const char *line, const Hooks *hooks, const char *path) {
    const char *comment = NULL;
    for (int i = 0; !comment && i < hooks->count; i++)
        if (Hooks_IsFor(&hooks->all[i], path))
            comment = comment_beside(line, &hooks->all[i]);
    return comment;
}

/* The comment as a line of its own, with the indentation of the line that it was on. For free(). */
static char *comment_line(const char *line, const char *comment, const char *path) {
    const char *opener = Hooks_IsCMake(path) ? "#" : "//";
    const bool is_opened = strncmp(comment, opener, strlen(opener)) == 0;
    return Memory_Format("%.*s%s%s%s", (int)strspn(line, BLANKS), line, is_opened ? "" : opener,
                         is_opened ? "" : " ", comment);
}

/* What stays of a marked line, for free(), or NULL for nothing. */
static char *what_stays(const char *line, int number, const WrittenHooks *written, Faults *faults) {
    const char *comment = comment_beside_any(line, written->installed, written->path);
    if (!comment)
        comment = comment_beside_any(line, written->current, written->path);
    char *kept = comment && *comment ? comment_line(line, comment, written->path) : NULL;
    if (comment && !(kept && has_mark(kept)))
        return kept;
    Faults_Error(faults, number, "this line has our mark, but is not as lba2cine wrote it: %s",
                 line + strspn(line, BLANKS));
    free(kept);
    return NULL;
}

/* Such a line would stay after `revert`, and be doubled by `apply`. Where the file also has the hook with its
 * mark, the other line is somebody else's. */
static void check_mark_is_there(Blob text, const Hook *hook, Faults *faults) {
    int unmarked = 0, number = 1;
    for (size_t at = 0, next; at < text.size; at = next, number++) {
        next = Blob_NextLine(text, at);
        if (!after_code(Blob_Text(text) + at, hook->line))
            continue;
        if (Unhook_HasMark(Blob_Text(text) + at, next - at))
            return;
        unmarked = number;
    }
    if (unmarked)
        Faults_Error(faults, unmarked, "hook %s has lost its mark here", hook->name);
}

Blob Unhook_Text(Blob text, const WrittenHooks *written, Faults *faults) {
    Blob clean = {0};
    Blob_AddText(&clean, "");
    size_t ending = 0; /* the length of the line break that ends `clean` */
    int number = 1;
    for (size_t at = 0, next; at < text.size; at = next, number++) {
        next = Blob_NextLine(text, at);
        const char *start = Blob_Text(text) + at;
        char *line = copy_line(start, next - at);
        const bool is_marked = has_mark(line);
        char *kept = is_marked ? what_stays(line, number, written, faults) : NULL;
        if (!is_marked || kept) {
            const size_t replaced = kept ? strlen(line) : 0;
            Blob_AddText(&clean, kept ? kept : "");
            Blob_Add(&clean, start + replaced, next - at - replaced);
            ending = next - at > 1 && text.data[next - 2] == '\r' ? 2 : 1;
        } else if (text.data[next - 1] !=
                   '\n') { /* the file had no last break, so the one before was ours too */
            clean.size -= ending;
            clean.data[clean.size] = '\0';
        }
        free(kept);
        free(line);
    }
    for (int i = 0; i < written->installed->count; i++)
        if (Hooks_IsFor(&written->installed->all[i], written->path))
            check_mark_is_there(text, &written->installed->all[i], faults);
    return clean;
}
