#include "island/archive.h"

#include <assert.h>

enum {
    ENTRY_HEADER = 10
};

Blob Blob_Bank(Blob *items, int count) {
    Blob bank = {0};
    int32_t offset = 4 * (count + 1);
    for (int i = 0; i < count; i++) {
        PUT32(&bank, offset);
        offset += Blob_Size(&items[i]);
    }
    PUT32(&bank, offset);
    for (int i = 0; i < count; i++)
        Blob_Join(&bank, items[i]);
    return bank;
}

static void Point(Archive *archive, int index, size_t start) {
    assert(index < ARCHIVE_MAX_ENTRIES);
    archive->starts[index] = start;
    archive->count = index < archive->count ? archive->count : index + 1;
}

void Archive_Set(Archive *archive, int index, Blob entry) {
    assert((index == 0) == (archive->count == 0));
    PUT32(&archive->body, Blob_Size(&entry), Blob_Size(&entry)); /* plain size, stored size */
    PUT16(&archive->body, 0);                                    /* not compressed */
    Point(archive, index, archive->body.size);
    Blob_Join(&archive->body, entry);
}

void Archive_Share(Archive *archive, int first, int last, int source) {
    for (int index = first; index <= last; index++)
        Point(archive, index, archive->starts[source]);
}

Blob Archive_Finish(Archive *archive) {
    Blob file = {0};
    const int32_t table = 4 * (archive->count + 1);
    for (int i = 0; i < archive->count; i++)
        PUT32(&file, archive->starts[i] ? table + (int32_t)archive->starts[i] - ENTRY_HEADER : 0);
    PUT32(&file, table + Blob_Size(&archive->body));
    Blob_Join(&file, archive->body);
    return file;
}
