/* An input is a capture's index. */
#include "common/memory.h"
#include "compare/plot.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

/* An index that is accepted reads back the same once written, and can be compared and plotted. */
static void check(const Index *index) {
    Faults faults = {.file = "written"};
    Index again;
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    Index_WriteHead(out, &index->head);
    IndexNotes_Write(&index->notes, out);
    for (int32_t i = 0; i < index->count; i++)
        Index_WriteFrame(out, i, &index->frames[i]);
    Index_WriteEnd(out, index->count, &index->end);
    fflush(out);
    if (!Index_Parse(&again, text, size, &faults) || IndexNotes_OnlyIn(&index->notes, &again.notes).count > 0)
        abort();

    again.frames[again.count / 2].hash ^= 1;
    Comparison comparison = Compare_Captures(index, &again);
    if (comparison.frames_differing != 1 || comparison.draws_differ)
        abort();
    Compare_Print(&comparison, out);
    Plot_WriteAll(out, &comparison);
    Compare_Free(&comparison);
    Index_Free(&again);
    fclose(out);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Faults faults = {.file = "index"};
    Index index;
    char *text = memcpy(Memory_Resize(NULL, size + 1, 1), data, size);
    text[size] = '\0';
    const int ok = Index_Parse(&index, text, size, &faults);
    if (ok != !faults.errors)
        abort();
    if (ok)
        check(&index);
    Index_Free(&index);
    free(text);
    return 0;
}
