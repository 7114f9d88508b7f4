#include "patch/marked.h"

#include "patch/anchor.h"

#include <stdlib.h>
#include <string.h>

/* Trees patched by any release are reverted by these marks, so they never change. */
#define TRAILING_MARK "// lba2cine hook"
#define INNER_MARK "/* lba2cine hook */"
#define CMAKE_MARK "# lba2cine hook"

enum {
    NO_COLUMN = -1
};

static int ends_with(const char *line, size_t length, const char *mark) {
    size_t size = strlen(mark);
    return length > size && memcmp(line + length - size, mark, size) == 0;
}

static int starts_with(const char *line, size_t length, const char *mark) {
    return length > strlen(mark) && memcmp(line, mark, strlen(mark)) == 0;
}

static size_t first_word_length(const char *line, size_t length) {
    const char *space = memchr(line, ' ', length);
    return space ? (size_t)(space - line) + 1 : 0;
}

int Marked_IsOurs(const char *line, size_t length) {
    while (length > 0 && (unsigned char)line[length - 1] <= ' ')
        length--;
    for (; length > 0 && (*line == ' ' || *line == '\t'); length--)
        line++;
    size_t skip = length > 0 && *line == '#' ? first_word_length(line, length) : 0;
    return ends_with(line, length, TRAILING_MARK) || ends_with(line, length, CMAKE_MARK) ||
           starts_with(line + skip, length - skip, INNER_MARK);
}

Bytes Marked_Remove(Bytes text) {
    Bytes clean = {0};
    Bytes_AddText(&clean, "");
    size_t ending = 0; /* the length of the break that ends `clean` */
    for (size_t at = 0, next; at < text.size; at = next) {
        next = Bytes_NextLine(text, at);
        if (!Marked_IsOurs(text.data + at, next - at)) {
            Bytes_Add(&clean, text.data + at, next - at);
            ending = next - at > 1 && text.data[next - 2] == '\r' ? 2 : 1;
        } else if (text.data[next - 1] != '\n') { /* the file had no last break, so that one was ours too */
            clean.size -= ending;
            clean.data[clean.size] = '\0';
        }
    }
    return clean;
}

/* The ending of the nearest line that has one. */
static const char *ending_near(const Source *source, int line) {
    for (int i = line > 0 ? line : 1; i > 0 && i <= source->line_count; i--) {
        const char *end = source->text.data + source->lines[i].start;
        if (end[-1] == '\n')
            return source->lines[i].start > 1 && end[-2] == '\r' ? "\r\n" : "\n";
    }
    return "\n";
}

static Bytes indentation(const Source *source, const Spot *spot) {
    Bytes indent = {0};
    Bytes_AddText(&indent, "");
    if (spot->model < 0 || spot->hook->line[0] == '#')
        return indent;
    const char *model = source->text.data + source->lines[spot->model].start;
    Bytes_Add(&indent, model, (size_t)Source_Indent(source, spot->model));
    if (spot->deeper)
        Bytes_AddText(&indent, *model == '\t' ? "\t" : "    ");
    return indent;
}

/* The column of a comment that trails code, or that carries such a comment on. One after a closing brace
 * is never aligned, and does not count. */
static int trailing_column(const Source *source, int line) {
    if (line < 0 || line >= source->line_count)
        return NO_COLUMN;
    const Line *it = &source->lines[line];
    while (it > source->lines && it->kind == LINE_COMMENT && (it->continues || it[-1].comment == it->comment))
        it--;
    char first = source->text.data[it->start + Source_Indent(source, (int)(it - source->lines))];
    return it->kind >= LINE_CODE && first != '}' ? it->comment : NO_COLUMN;
}

/* clang-format lines up the trailing comments of adjacent lines, and we may not move the engine's. So the
 * marks of a run of hooks trail at this column, or with NO_COLUMN stand before the code, where they count
 * for nothing. Between two aligned comments only a trailing mark keeps them one group. */
static int mark_column(const Source *source, const Spot *run, int count) {
    int needed = 0;
    for (int i = 0; i < count; i++) {
        Bytes indent = indentation(source, &run[i]);
        int width = (int)(indent.size + strlen(run[i].hook->line)) + 1;
        needed = width > needed ? width : needed;
        Bytes_Free(&indent);
    }
    int above = trailing_column(source, run->line - 1);
    int below = trailing_column(source, run->line);
    if (above == NO_COLUMN && below == NO_COLUMN)
        return needed;
    int joins = above == below || below == NO_COLUMN;
    return joins && needed <= above ? above : NO_COLUMN;
}

static void add_hook(Bytes *out, const Source *source, const Spot *spot, int column) {
    const char *code = spot->hook->line;
    size_t start = out->size;
    Bytes indent = indentation(source, spot);
    Bytes_AddText(out, indent.data);
    Bytes_Free(&indent);
    size_t head = *code == '#' ? first_word_length(code, strlen(code)) : 0;
    if (Hooks_IsCMake(spot->hook->file)) {
        Bytes_AddText(out, code);
        Bytes_AddText(out, " " CMAKE_MARK);
    } else if (column == NO_COLUMN) {
        Bytes_Add(out, code, head);
        Bytes_AddText(out, INNER_MARK " ");
        Bytes_AddText(out, code + head);
    } else {
        Bytes_AddText(out, code);
        while (out->size - start < (size_t)column)
            Bytes_AddText(out, " ");
        Bytes_AddText(out, TRAILING_MARK);
    }
}

/* The hooks that go above one line. */
static void add_run(Bytes *out, const Source *source, const Spot *run, int count) {
    int column = mark_column(source, run, count);
    const char *ending = ending_near(source, run->line);
    int unended = out->size > 0 && out->data[out->size - 1] != '\n';
    if (unended && out->data[out->size - 1] == '\r')
        ending = "\r\n"; /* or Marked_Remove would take the file's own last byte for half of our break */
    for (int i = 0; i < count; i++) {
        Bytes_AddText(out, unended ? ending : "");
        add_hook(out, source, &run[i], column);
        Bytes_AddText(out, unended ? "" : ending);
    }
}

static Bytes weave(const Source *source, const Spots *spots) {
    Bytes out = {0};
    size_t copied = 0;
    for (int first = 0, end = 0; first < spots->count; first = end) {
        while (end < spots->count && spots->all[end].line == spots->all[first].line)
            end++;
        size_t at = (size_t)source->lines[spots->all[first].line].start;
        Bytes_Add(&out, source->text.data + copied, at - copied);
        copied = at;
        add_run(&out, source, spots->all + first, end - first);
    }
    Bytes_Add(&out, source->text.data + copied, source->text.size - copied);
    return out;
}

Bytes Marked_Insert(Bytes clean, const char *path, const Hooks *hooks, Faults *faults) {
    Source source;
    Spots spots = {NULL, 0};
    int readable = Source_Read(&source, clean);
    if (!readable)
        Faults_Error(faults, 0, "more than %d #if, #elif and #else lines", MAX_ARMS - 1);
    for (int i = 0; readable && i < hooks->count; i++)
        if (strcmp(hooks->all[i].file, path) == 0)
            Anchor_Seek(&spots, &source, &hooks->all[i], faults);
    Bytes patched = weave(&source, &spots);
    free(spots.all);
    Source_Free(&source);
    return patched;
}
