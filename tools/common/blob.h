/* A growing string of any bytes, such as the contents of a file. */
#ifndef CINE_BLOB_H
#define CINE_BLOB_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

/* All zero is an absent blob, which stands for a file that does not exist. */
typedef struct {
    uint8_t *data; /* NULL when absent; otherwise followed by a NUL, which `size` does not count */
    size_t size, capacity;
} Blob;

/* Each appends the low bits of every number given, lowest byte first, as in PUT16(&out, x, y, z). */
#define PUT8(blob, ...) PUT_NUMBERS(blob, 1, __VA_ARGS__)
#define PUT16(blob, ...) PUT_NUMBERS(blob, 2, __VA_ARGS__)
#define PUT32(blob, ...) PUT_NUMBERS(blob, 4, __VA_ARGS__)
#define PUT_NUMBERS(blob, width, ...) \
    Blob_Put(blob, width, (const int32_t[]){__VA_ARGS__}, sizeof((const int32_t[]){__VA_ARGS__}) / 4)

void Blob_Put(Blob *blob, int width, const int32_t *numbers, size_t count);
/* Adding nothing turns an absent blob into an empty one. */
void Blob_Add(Blob *blob, const void *data, size_t size);
void Blob_AddText(Blob *blob, const char *text);
void Blob_AddFormat(Blob *blob, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Appends `more`, and frees it. */
void Blob_Join(Blob *blob, Blob more);
/* Overwrites two bytes that are already there. */
void Blob_Set16(Blob *blob, size_t offset, int32_t value);
Blob Blob_Filled(size_t size, int value);
int32_t Blob_Size(const Blob *blob);
/* 64-bit FNV-1a. */
uint64_t Blob_Hash(const void *data, size_t size);

/* The bytes as characters, or NULL for an absent blob. */
const char *Blob_Text(Blob blob);
/* Reads a file as Files_Read does. A failure gives an absent blob, and leaves its cause in errno. */
Blob Blob_Read(const char *path, size_t limit);
/* Reads all that was written to a System_ScratchFile, and closes it. A failure is as in Blob_Read. */
Blob Blob_TakeScratch(FILE *file);
Blob Blob_Copy(Blob blob);
void Blob_Free(Blob *blob);
/* An absent blob differs from an empty one. */
bool Blob_Equal(Blob a, Blob b);
/* Where the line after the one at `at` starts, or the size. */
size_t Blob_NextLine(Blob blob, size_t at);

#endif
