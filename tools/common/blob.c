#include "common/blob.h"

#include "common/files.h"
#include "common/memory.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

/* Makes the blob longer by `size` bytes, and returns the first of them. */
static uint8_t *extend(Blob *blob, size_t size) {
    if (!blob->data || blob->size + size >= blob->capacity) {
        blob->capacity = 2 * (blob->size + size) + 64;
        blob->data = Memory_Resize(blob->data, blob->capacity, 1);
    }
    blob->size += size;
    blob->data[blob->size] = '\0';
    return blob->data + blob->size - size;
}

void Blob_Put(Blob *blob, int width, const int32_t *numbers, size_t count) {
    uint8_t *next = extend(blob, count * (size_t)width);
    for (size_t i = 0; i < count; i++)
        for (int byte = 0; byte < width; byte++)
            *next++ = (uint8_t)((uint32_t)numbers[i] >> 8 * byte);
}

void Blob_Add(Blob *blob, const void *data, size_t size) {
    uint8_t *added = extend(blob, size);
    if (size)
        memcpy(added, data, size);
}

void Blob_AddText(Blob *blob, const char *text) {
    Blob_Add(blob, text, strlen(text));
}

void Blob_AddFormat(Blob *blob, const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = Memory_FormatList(format, args);
    va_end(args);
    Blob_AddText(blob, text);
    free(text);
}

void Blob_Join(Blob *blob, Blob more) {
    if (more.size)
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
    memset(extend(&blob, size), value, size);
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

const char *Blob_Text(Blob blob) {
    return (const char *)blob.data;
}

Blob Blob_Read(const char *path, size_t limit) {
    Blob blob = {0};
    blob.data = (uint8_t *)Files_Read(path, limit, &blob.size);
    return blob;
}

Blob Blob_TakeScratch(FILE *file) {
    Blob blob = {0};
    char block[BUFSIZ];
    const bool written = !ferror(file) && fseek(file, 0, SEEK_SET) == 0;
    while (written && !feof(file) && !ferror(file))
        Blob_Add(&blob, block, fread(block, 1, sizeof block, file));
    if (ferror(file))
        Blob_Free(&blob);
    fclose(file);
    return blob;
}

Blob Blob_Copy(Blob blob) {
    Blob copy = {0};
    if (blob.data)
        Blob_Add(&copy, blob.data, blob.size);
    return copy;
}

void Blob_Free(Blob *blob) {
    free(blob->data);
    *blob = (Blob){0};
}

bool Blob_Equal(Blob a, Blob b) {
    if (!a.data || !b.data)
        return a.data == b.data;
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

size_t Blob_NextLine(Blob blob, size_t at) {
    const uint8_t *end = memchr(blob.data + at, '\n', blob.size - at);
    return end ? (size_t)(end - blob.data) + 1 : blob.size;
}
