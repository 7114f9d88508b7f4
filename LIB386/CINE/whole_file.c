#include "CINE/whole_file.h"

#include <errno.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

const char WHOLE_FILE_TOO_LARGE[] = "it is too large";

static const char *measure(const char *path, size_t limit, size_t *size) {
    struct stat info;
    if (stat(path, &info) != 0)
        return strerror(errno);
    if (!S_ISREG(info.st_mode))
        return S_ISDIR(info.st_mode) ? "it is a folder" : "it is not a regular file";
    if ((uint64_t)info.st_size > limit)
        return WHOLE_FILE_TOO_LARGE;
    *size = (size_t)info.st_size;
    return NULL;
}

char *WholeFile_Read(const char *path, size_t limit, size_t *size, const char **why) {
    *size = 0;
    *why = measure(path, limit, size);
    if (*why)
        return NULL;
    FILE *file = fopen(path, "rb");
    char *bytes = file ? malloc(*size + 1) : NULL;
    if (bytes) {
        *size = fread(bytes, 1, *size, file);
        bytes[*size] = '\0';
    }
    if (!bytes || ferror(file)) {
        *why = strerror(errno);
        free(bytes);
        bytes = NULL;
    }
    if (file)
        fclose(file);
    return bytes;
}
