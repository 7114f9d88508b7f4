/* The engine's two containers, the bank and the HQR file. Both are little-endian and unpadded.
 * These functions free every blob that is given to them. */
#ifndef ISLAND_ARCHIVE_H
#define ISLAND_ARCHIVE_H
#include "common/blob.h"

/* A 32-bit offset for each item and one for the end, then the items. */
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
