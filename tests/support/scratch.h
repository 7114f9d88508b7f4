/* A test program's own temporary folder. A failure here fails the test.
 * Every string returned lives until the program ends, when the folder is removed too
 * (unless CINE_KEEP_SCRATCH is set). */
#ifndef CINE_SCRATCH_H
#define CINE_SCRATCH_H
#include <stddef.h>

/* The full path of a name in the scratch folder. Nothing is made. */
const char *Scratch_Path(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
/* Makes a new, empty folder on each call, and returns its full path. */
const char *Scratch_Folder(void);

/* In these, `path` is a full path or a name in the scratch folder. Writing makes the folders above the
 * file and returns its full path. */
const char *Scratch_Write(const char *path, const char *text);
const char *Scratch_WriteBytes(const char *path, const void *bytes, size_t size);
const char *Scratch_Read(const char *path);
const char *Scratch_ReadBytes(const char *path, size_t *size);

/* Takes over a malloc'd string, such as Memory_Format's or Files_Join's, to free it at the end. */
const char *Scratch_Keep(char *text) __attribute__((returns_nonnull));

#endif
