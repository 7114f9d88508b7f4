#include "island/blob.h"

#include "common/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    ENTRY_HEADER = 10
};

static uint8_t *Extend(Blob *blob, size_t size) {
    if (!blob->data || blob->size + size > blob->capacity) {
        blob->capacity = 2 * (blob->size + size) + 64;
        blob->data = Memory_Resize(blob->data, blob->capacity, 1);
    }
    blob->size += size;
    return blob->data + blob->size - size;
}

void Blob_Put(Blob *blob, int width, const int32_t *numbers, size_t count) {
    uint8_t *next = Extend(blob, count * (size_t)width);
    for (size_t i = 0; i < count; i++)
        for (int byte = 0; byte < width; byte++)
            *next++ = (uint8_t)((uint32_t)numbers[i] >> 8 * byte);
}

void Blob_Add(Blob *blob, const void *data, size_t size) {
    if (size)
        memcpy(Extend(blob, size), data, size);
}

void Blob_Join(Blob *blob, Blob more) {
    Blob_Add(blob, more.data, more.size);
    free(more.data);
}

void Blob_Set16(Blob *blob, size_t offset, int32_t value) {
    assert(blob->data && offset + 2 <= blob->size);
    blob->data[offset] = (uint8_t)value;
    blob->data[offset + 1] = (uint8_t)((uint32_t)value >> 8);
}

Blob Blob_Filled(size_t size, int value) {
    Blob blob = {0};
    memset(Extend(&blob, size), value, size);
    return blob;
}

int32_t Blob_Size(const Blob *blob) {
    return (int32_t)blob->size;
}

uint64_t Blob_Hash(const void *data, size_t size) {
    uint64_t hash = 0xCBF29CE484222325u;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ ((const uint8_t *)data)[i]) * 0x100000001B3u;
    return hash;
}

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
