#include "capture/index_notes.h"

#include "CINE/scan.h"
#include "CINE/utf8.h"
#include "common/blob.h"
#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

char *IndexNotes_Clean(const char *text) {
    Blob clean = Blob_Filled(0, 0);
    text += strspn(text, " \t");
    const char *end = text + strlen(text);
    while (end > text && strchr(" \t\r", end[-1]))
        end--;
    while (text < end) {
        const char *start = text;
        const int32_t code = Utf8_Next(&text);
        if (code == UTF8_INVALID || Utf8_IsControl(code))
            Blob_AddText(&clean, code == '\t' ? " " : "?");
        else
            Blob_Add(&clean, start, (size_t)(text - start));
    }
    return (char *)clean.data;
}

void IndexNotes_Write(const IndexNotes *notes, FILE *out) {
    if (notes->program)
        fprintf(out, "# program %s\n", notes->program);
    if (notes->version)
        fprintf(out, "# version %s\n", notes->version);
    for (size_t i = 0; i < notes->given.count; i++)
        fprintf(out, "# given %s\n", notes->given.names[i]);
    if (notes->is_stopped)
        fputs("# stopped by --expect\n", out);
}

void IndexNotes_Read(IndexNotes *notes, const char *comment) {
    if (Scan_Is(comment, "stopped by --expect"))
        notes->is_stopped = true;
    else if (Scan_Word(&comment, "given"))
        Files_AddToList(&notes->given, IndexNotes_Clean(comment));
    else if (!notes->program && Scan_Word(&comment, "program"))
        notes->program = IndexNotes_Clean(comment);
    else if (!notes->version && Scan_Word(&comment, "version"))
        notes->version = IndexNotes_Clean(comment);
}

void IndexNotes_Free(IndexNotes *notes) {
    free(notes->program);
    free(notes->version);
    Files_FreeList(&notes->given);
    *notes = (IndexNotes){0};
}

typedef struct {
    const char *text;
    size_t place;
} Line;

static int by_text_and_place(const void *left, const void *right) {
    const Line *a = left, *b = right;
    const int order = strcmp(a->text, b->text);
    return order ? order : (a->place > b->place) - (a->place < b->place);
}

static Line *sorted(const FileList *list) {
    Line *lines = Memory_Resize(NULL, list->count + 1, sizeof *lines);
    for (size_t i = 0; i < list->count; i++)
        lines[i] = (Line){list->names[i], i};
    qsort(lines, list->count, sizeof *lines, by_text_and_place);
    return lines;
}

/* A line that is given twice needs two partners. */
FileList IndexNotes_OnlyIn(const IndexNotes *a, const IndexNotes *b) {
    Line *ours = sorted(&a->given), *theirs = sorted(&b->given);
    Blob has_partner = Blob_Filled(a->given.count, false);
    for (size_t i = 0, j = 0; i < a->given.count && j < b->given.count;) {
        const int order = strcmp(ours[i].text, theirs[j].text);
        if (order <= 0)
            has_partner.data[ours[i++].place] = order == 0;
        if (order >= 0)
            j++;
    }
    FileList only = {NULL, 0};
    for (size_t i = 0; i < a->given.count; i++)
        if (!has_partner.data[i])
            Files_AddToList(&only, Memory_Format("%s", a->given.names[i]));
    Blob_Free(&has_partner);
    free(theirs);
    free(ours);
    return only;
}
