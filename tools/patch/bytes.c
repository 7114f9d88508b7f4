#include "patch/bytes.h"

#include "common/memory.h"

#include <stdlib.h>
#include <string.h>

void Bytes_Add(Bytes *bytes, const char *data, size_t size) {
    if (!bytes->data || bytes->size + size >= bytes->room) {
        bytes->room = (bytes->size + size + 1) * 2;
        bytes->data = Memory_Resize(bytes->data, bytes->room, 1);
    }
    memcpy(bytes->data + bytes->size, data, size);
    bytes->size += size;
    bytes->data[bytes->size] = '\0';
}

void Bytes_AddText(Bytes *bytes, const char *text) {
    Bytes_Add(bytes, text, strlen(text));
}

Bytes Bytes_Copy(Bytes bytes) {
    Bytes copy = {0};
    if (bytes.data)
        Bytes_Add(&copy, bytes.data, bytes.size);
    return copy;
}

void Bytes_Free(Bytes *bytes) {
    free(bytes->data);
    *bytes = (Bytes){0};
}

int Bytes_Equal(Bytes a, Bytes b) {
    if (!a.data || !b.data)
        return a.data == b.data;
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

size_t Bytes_NextLine(Bytes bytes, size_t at) {
    const char *end = memchr(bytes.data + at, '\n', bytes.size - at);
    return end ? (size_t)(end - bytes.data) + 1 : bytes.size;
}
