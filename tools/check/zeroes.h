#ifndef CINE_CHECK_ZEROES_H
#define CINE_CHECK_ZEROES_H
#include "common/memory.h"

#include <stdint.h>
#include <string.h>

/* As calloc, but never returns NULL. */
static inline void *Zeroes(int32_t count, size_t size) {
    return memset(Memory_Resize(NULL, (size_t)count, size), 0, (size_t)count * size);
}

#endif
