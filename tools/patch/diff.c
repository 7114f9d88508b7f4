/* The whole patch as a git diff, from the engine without us to the engine with us. */
#include "patch/actions.h"

#include "common/memory.h"
#include "common/subcommand.h"
#include "common/system.h"
#include "patch/unhook.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CONTEXT = 3
};

typedef struct {
    char sign; /* ' ', '+' or '-' */
    const char *text;
    size_t length;
} Row;

typedef struct {
    Row *all;
    int count;
} Rows;

static void add_row(Rows *rows, char sign, const char *text, size_t length) {
    rows->all = Memory_Grow(rows->all, (size_t)rows->count, sizeof(Row));
    rows->all[rows->count++] = (Row){sign, text, length};
}

/* We only insert, so no search is needed. A line changes only by gaining the break that it lacked. */
static Rows compare(Blob clean, Blob patched) {
    Rows rows = {NULL, 0};
    size_t old = 0;
    for (size_t at = 0, next; at < patched.size; at = next) {
        next = Blob_NextLine(patched, at);
        char sign = '+';
        if (old < clean.size && !Unhook_HasMark(Blob_Text(patched) + at, next - at)) {
            size_t length = Blob_NextLine(clean, old) - old;
            if (length == next - at)
                sign = ' ';
            else
                add_row(&rows, '-', Blob_Text(clean) + old, length);
            old += length;
        }
        add_row(&rows, sign, Blob_Text(patched) + at, next - at);
    }
    return rows;
}

static int count_except(const Rows *rows, int first, int end, char sign) {
    int count = 0;
    for (int i = first; i < end; i++)
        if (rows->all[i].sign != sign)
            count++;
    return count;
}

static void print_hunk(const Rows *rows, int first, int end) {
    int old = count_except(rows, first, end, '+');
    printf("@@ -%d,%d +%d,%d @@\n", count_except(rows, 0, first, '+') + (old > 0 ? 1 : 0), old,
           count_except(rows, 0, first, '-') + 1, count_except(rows, first, end, '-'));
    for (const Row *row = rows->all + first; row < rows->all + end; row++) {
        putchar(row->sign);
        fwrite(row->text, 1, row->length, stdout);
        if (row->text[row->length - 1] != '\n')
            fputs("\n\\ No newline at end of file\n", stdout);
    }
}

static void print_hunks(const Rows *rows) {
    for (int first = 0; first < rows->count; first++) {
        if (rows->all[first].sign == ' ')
            continue;
        int last = first;
        for (int i = first; i < rows->count && i <= last + 2 * CONTEXT + 1; i++)
            if (rows->all[i].sign != ' ')
                last = i;
        print_hunk(rows, first > CONTEXT ? first - CONTEXT : 0,
                   last + CONTEXT < rows->count ? last + CONTEXT + 1 : rows->count);
        first = last;
    }
}

static void print_entry(const Entry *entry) {
    if (Blob_Equal(entry->clean, entry->patched))
        return;
    const char *path = entry->path;
    const char *tab = strchr(path, ' ') ? "\t" : ""; /* how git ends a name with a space in it */
    printf("diff --git a/%s b/%s\n%s", path, path, entry->is_copy ? "new file mode 100644\n" : "");
    if (entry->patched.size == 0)
        return;
    if (entry->is_copy)
        puts("--- /dev/null");
    else
        printf("--- a/%s%s\n", path, tab);
    printf("+++ b/%s%s\n", path, tab);
    Rows rows = compare(entry->clean, entry->patched);
    print_hunks(&rows);
    free(rows.all);
}

int Patch_Diff(const Survey *survey) {
    if (survey->misfits)
        return STATUS_FAILED;
    System_ExactOutput();
    for (int i = 0; i < survey->count; i++)
        if (!survey->entries[i].is_copy)
            print_entry(&survey->entries[i]);
    for (int i = 0; i < survey->count; i++)
        if (survey->entries[i].is_copy)
            print_entry(&survey->entries[i]);
    print_entry(&survey->manifest);
    if (fflush(stdout) == 0 && !ferror(stdout))
        return STATUS_OK;
    perror("lba2cine patch: cannot write the diff");
    return STATUS_FAILED;
}
