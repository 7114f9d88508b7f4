/* Growing byte strings, and the engine's two containers. All is little-endian and unpadded. */
#ifndef ISLAND_BLOB_H
#define ISLAND_BLOB_H
#include <stddef.h>
#include <stdint.h>

/* Starts as all zero. A function that takes one by value uses it up. */
typedef struct {
    uint8_t *data;
    size_t size, capacity;
} Blob;

/* Each appends the low bits of every number given, as in PUT16(&out, x, y, z). */
#define PUT8(blob, ...) PUT_NUMBERS(blob, 1, __VA_ARGS__)
#define PUT16(blob, ...) PUT_NUMBERS(blob, 2, __VA_ARGS__)
#define PUT32(blob, ...) PUT_NUMBERS(blob, 4, __VA_ARGS__)
#define PUT_NUMBERS(blob, width, ...) \
    Blob_Put(blob, width, (const int32_t[]){__VA_ARGS__}, sizeof((const int32_t[]){__VA_ARGS__}) / 4)

void Blob_Put(Blob *blob, int width, const int32_t *numbers, size_t count);
void Blob_Add(Blob *blob, const void *data, size_t size);
void Blob_Join(Blob *blob, Blob more);
/* Overwrites two bytes that are already there. */
void Blob_Set16(Blob *blob, size_t offset, int32_t value);
Blob Blob_Filled(size_t size, int value);
int32_t Blob_Size(const Blob *blob);
/* 64-bit FNV-1a. */
uint64_t Blob_Hash(const void *data, size_t size);

/* A 32-bit offset for each item and one for the end, then the items, which it uses up. */
Blob Blob_Bank(Blob *items, int count);

enum {
    ARCHIVE_MAX_ENTRIES = 512
};

/* An HQR file in the making. Starts as all zero. */
typedef struct {
    int count;
    size_t starts[ARCHIVE_MAX_ENTRIES]; /* where in `body` each entry's data starts; 0 for none */
    Blob body;
} Archive;

/* Entry 0 must be set first: its offset also tells the engine how long the table is. */
void Archive_Set(Archive *archive, int index, Blob entry);
/* Gives entries `first` to `last` the data of entry `source`, stored once. */
void Archive_Share(Archive *archive, int first, int last, int source);
Blob Archive_Finish(Archive *archive);

#endif
