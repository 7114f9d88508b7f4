/* Reading a file into memory. */
#ifndef CINE_WHOLE_FILE_H
#define CINE_WHOLE_FILE_H
#include <stddef.h>

/* The bytes and a closing NUL, for free(). Only a regular file of at most `limit` bytes is opened, so
   that a pipe cannot hold the caller up. NULL on failure, with the reason in *why. */
char *WholeFile_Read(const char *path, size_t limit, size_t *size, const char **why);

/* The reason given for a file over the limit. */
extern const char WHOLE_FILE_TOO_LARGE[];

#endif
