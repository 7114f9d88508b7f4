/* Allocation for the tools. Each call ends the program with a message when memory runs out. */
#ifndef CINE_MEMORY_H
#define CINE_MEMORY_H
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

/* realloc for `count` items of `size` bytes; `block` may be NULL. Never returns NULL. */
void *Memory_Resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
/* calloc, which never returns NULL either. */
void *Memory_Zeroed(int32_t count, size_t size) __attribute__((returns_nonnull));
/* Makes room for one more item in an array of `count` that has only ever grown through this call. */
void *Memory_Grow(void *array, size_t count, size_t size) __attribute__((returns_nonnull));
/* printf into a new string, which the caller frees. */
char *Memory_Format(const char *format, ...) __attribute__((format(printf, 1, 2), returns_nonnull));
char *Memory_FormatList(const char *format, va_list args)
    __attribute__((format(printf, 1, 0), returns_nonnull));

#endif
