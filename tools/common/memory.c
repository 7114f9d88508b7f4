#include "common/memory.h"

#include "common/subcommand.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void *Memory_Resize(void *block, size_t count, size_t size) {
    void *resized = NULL;
    if (size == 0 || count < SIZE_MAX / size)
        resized = realloc(block, count * size > 0 ? count * size : 1);
    if (!resized) {
        fputs("lba2cine: out of memory\n", stderr);
        exit(STATUS_FAILED);
    }
    return resized;
}

void *Memory_Zeroed(int32_t count, size_t size) {
    return memset(Memory_Resize(NULL, (size_t)count, size), 0, (size_t)count * size);
}

void *Memory_Grow(void *array, size_t count, size_t size) {
    bool full = (count & (count - 1)) == 0; /* the room is the next power of two */
    return full || !array ? Memory_Resize(array, count ? count * 2 : 1, size) : array;
}

char *Memory_FormatList(const char *format, va_list args) {
    va_list again;
    va_copy(again, args);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, args) + 1;
    char *text = Memory_Resize(NULL, size, 1);
    vsnprintf(text, size, format, again);
    va_end(again);
    return text;
}

char *Memory_Format(const char *format, ...) {
    va_list args;
    va_start(args, format);
    char *text = Memory_FormatList(format, args);
    va_end(args);
    return text;
}
