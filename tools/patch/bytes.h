/* The contents of a file, which may hold any byte. */
#ifndef CINE_PATCH_BYTES_H
#define CINE_PATCH_BYTES_H
#include <stddef.h>

typedef struct {
    char *data; /* NULL for a file that does not exist; else followed by a NUL */
    size_t size, room;
} Bytes;

/* Adding nothing makes an absent file an empty one. */
void Bytes_Add(Bytes *bytes, const char *data, size_t size);
void Bytes_AddText(Bytes *bytes, const char *text);
Bytes Bytes_Copy(Bytes bytes);
void Bytes_Free(Bytes *bytes);
int Bytes_Equal(Bytes a, Bytes b);
/* Where the line after the one at `at` starts, or the size. */
size_t Bytes_NextLine(Bytes bytes, size_t at);

#endif
