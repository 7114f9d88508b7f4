/* The record that `apply` leaves in an engine, so that a later release can take out what it no longer
 * has, and tell our copies from files that the user changed or added. */
#ifndef CINE_PATCH_MANIFEST_H
#define CINE_PATCH_MANIFEST_H
#include "CINE/faults.h"
#include "common/files.h"
#include "common/blob.h"

/* The dot keeps it out of the hash in `cine version`. */
#define MANIFEST_PATH "SOURCES/CINE/.lba2cine"

/* Adds the paths that it names to `paths`. Returns false after a fault. */
bool Manifest_Read(Blob manifest, FileList *paths, Faults *faults);
/* Whether it records this text as one that we wrote at `path`. */
bool Manifest_Records(Blob manifest, const char *path, Blob text);
/* A hash that ignores carriage returns, which git may add to a committed file. */
unsigned long long Manifest_Hash(Blob text);

Blob Manifest_New(void);
void Manifest_AddHooked(Blob *manifest, const char *path);
void Manifest_AddCopy(Blob *manifest, const char *path, Blob text);
/* Adds the records that `from` has of the copy at `path`. */
void Manifest_KeepCopy(Blob *manifest, Blob from, const char *path);
/* `old`, which may be absent, with the records of `newer` that it lacks. */
Blob Manifest_Merge(Blob old, Blob newer);

#endif
