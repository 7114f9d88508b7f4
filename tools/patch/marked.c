#include "patch/marked.h"

#include "patch/anchor.h"
#include "patch/marks.h"

#include <stdlib.h>
#include <string.h>

enum {
    NO_COLUMN = -1
};

static size_t first_word_length(const char *line, size_t length) {
    const char *space = memchr(line, ' ', length);
    return space ? (size_t)(space - line) + 1 : 0;
}

/* The ending of the nearest line that has one. */
static const char *ending_near(const Source *source, int line) {
    for (int i = line > 0 ? line : 1; i > 0 && i <= source->line_count; i--) {
        const char *end = source->text + source->lines[i].start;
        if (end[-1] == '\n')
            return source->lines[i].start > 1 && end[-2] == '\r' ? "\r\n" : "\n";
    }
    return "\n";
}

static Blob indentation(const Source *source, const Spot *spot) {
    Blob indent = {0};
    Blob_AddText(&indent, "");
    if (spot->model < 0 || spot->hook->line[0] == '#')
        return indent;
    const char *model = source->text + source->lines[spot->model].start;
    Blob_Add(&indent, model, (size_t)Source_Indent(source, spot->model));
    if (spot->deeper)
        Blob_AddText(&indent, *model == '\t' ? "\t" : "    ");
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
    char first = source->text[it->start + Source_Indent(source, (int)(it - source->lines))];
    return it->kind >= LINE_CODE && first != '}' ? it->comment : NO_COLUMN;
}

/* clang-format lines up the trailing comments of adjacent lines, and we may not move the engine's. So the
 * marks of a run of hooks trail at this column, or with NO_COLUMN stand before the code, where they count
 * for nothing. Between two aligned comments only a trailing mark keeps them one group. */
static int mark_column(const Source *source, const Spot *run, int count) {
    int needed = 0;
    for (int i = 0; i < count; i++) {
        Blob indent = indentation(source, &run[i]);
        int width = (int)(indent.size + strlen(run[i].hook->line)) + 1;
        needed = width > needed ? width : needed;
        Blob_Free(&indent);
    }
    int above = trailing_column(source, run->line - 1);
    int below = trailing_column(source, run->line);
    if (above == NO_COLUMN && below == NO_COLUMN)
        return needed;
    bool joins = above == below || below == NO_COLUMN;
    return joins && needed <= above ? above : NO_COLUMN;
}

static void add_hook(Blob *out, const Source *source, const Spot *spot, int column) {
    const char *code = spot->hook->line;
    size_t start = out->size;
    Blob indent = indentation(source, spot);
    Blob_AddText(out, Blob_Text(indent));
    Blob_Free(&indent);
    /* A mark within a directive goes after its first word, and never into a quoted name. */
    size_t head = *code == '#' ? first_word_length(code, strcspn(code, "\"'<")) : 0;
    if (Hooks_IsCMake(spot->hook->file)) {
        Blob_AddText(out, code);
        Blob_AddText(out, " " CMAKE_MARK);
    } else if (column == NO_COLUMN) {
        Blob_Add(out, code, head);
        Blob_AddText(out, INNER_MARK " ");
        Blob_AddText(out, code + head);
    } else {
        Blob_AddText(out, code);
        while (out->size - start < (size_t)column)
            Blob_AddText(out, " ");
        Blob_AddText(out, TRAILING_MARK);
    }
}

/* The hooks that go above one line. */
static void add_run(Blob *out, const Source *source, const Spot *run, int count) {
    int column = mark_column(source, run, count);
    const char *ending = ending_near(source, run->line);
    bool unended = out->size > 0 && out->data[out->size - 1] != '\n';
    if (unended && out->data[out->size - 1] == '\r')
        ending = "\r\n"; /* or Unhook_Text would take the file's own last byte for half of our break */
    for (int i = 0; i < count; i++) {
        Blob_AddText(out, unended ? ending : "");
        add_hook(out, source, &run[i], column);
        Blob_AddText(out, unended ? "" : ending);
    }
}

static Blob weave(const Source *source, const Spots *spots) {
    Blob out = {0};
    size_t copied = false;
    for (int first = 0, end = 0; first < spots->count; first = end) {
        while (end < spots->count && spots->all[end].line == spots->all[first].line)
            end++;
        size_t at = (size_t)source->lines[spots->all[first].line].start;
        Blob_Add(&out, source->text + copied, at - copied);
        copied = at;
        add_run(&out, source, spots->all + first, end - first);
    }
    Blob_Add(&out, source->text + copied, source->size - copied);
    return out;
}

Blob Marked_Insert(Blob clean, const char *path, const Hooks *hooks, Faults *faults) {
    Source source;
    Spots spots = {NULL, 0};
    bool readable = Source_Read(&source, clean);
    if (!readable)
        Faults_Error(faults, 0, "more than %d #if, #elif and #else lines", MAX_ARMS - 1);
    for (int i = 0; readable && i < hooks->count; i++)
        if (Hooks_IsFor(&hooks->all[i], path))
            Anchor_Seek(&spots, &source, &hooks->all[i], faults);
    Blob patched = weave(&source, &spots);
    free(spots.all);
    Source_Free(&source);
    return patched;
}
