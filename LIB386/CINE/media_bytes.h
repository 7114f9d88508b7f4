/* Private to the media_*.c files: the fields of a file's header. */
#ifndef CINE_MEDIA_BYTES_H
#define CINE_MEDIA_BYTES_H
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

typedef struct {
    uint64_t frames;
    uint32_t rate, channels;
} SoundHeader;

static inline uint32_t little16(const uint8_t *b) {
    return (uint32_t)b[1] << 8 | b[0];
}

static inline uint32_t little32(const uint8_t *b) {
    return little16(b + 2) << 16 | little16(b);
}

static inline bool has_mark(const uint8_t *file, size_t size, size_t at, const char *mark) {
    return size >= at + strlen(mark) && memcmp(file + at, mark, strlen(mark)) == 0;
}

#endif
