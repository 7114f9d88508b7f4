#include "CINE/media_wave.h"

/* The places of a WAV file's two chunks, after their headers. */
typedef struct {
    size_t format, format_size;
    size_t data, data_size;
} WaveChunks;

/* A program that writes to a pipe cannot go back to fill in the size. It leaves one near the largest, or
 * 0. */
static bool is_size_unknown(const uint8_t *wave, size_t data, uint32_t stated) {
    return stated >= 0x7FFF0000 || (stated == 0 && little32(wave + 4) <= data);
}

bool MediaWave_Is(const uint8_t *file, size_t size) {
    return has_mark(file, size, 0, "RIFF") && has_mark(file, size, 8, "WAVE");
}

static bool find_wave_chunks(const uint8_t *wave, size_t size, WaveChunks *chunks) {
    enum {
        MOST_CHUNKS = 10000 /* SDL reads no more */
    };
    size_t at = 12;
    *chunks = (WaveChunks){0, 0, 0, 0};
    for (int count = 0; count < MOST_CHUNKS && at + 8 <= size; count++) {
        const uint32_t stated = little32(wave + at + 4);
        const size_t start = at + 8, left = size - start;
        if (has_mark(wave, size, at, "data")) {
            chunks->data = start;
            chunks->data_size = is_size_unknown(wave, start, stated) ? left : stated;
            return chunks->format_size >= 16 && chunks->data_size <= left;
        }
        if (stated > left)
            return false;
        if (has_mark(wave, size, at, "fmt ") && !chunks->format) {
            chunks->format = start;
            chunks->format_size = stated;
        }
        at = start + stated + stated % 2;
    }
    return false;
}

enum {
    WAVE_INTEGERS = 1,
    WAVE_FLOATS = 3,
    WAVE_EXTENSIBLE = 0xFFFE
};

/* An extensible header holds the coding as the first two bytes of a GUID. Returns 0 for any other GUID. */
static uint32_t wave_coding(const uint8_t *format, size_t size) {
    if (little16(format) != WAVE_EXTENSIBLE)
        return little16(format);
    const bool is_known = size >= 40 && little16(format + 16) >= 22 &&
                          memcmp(format + 26, "\0\0\0\0\x10\0\x80\0\0\xAA\0\x38\x9B\x71", 14) == 0;
    return is_known ? little16(format + 24) : 0;
}

static uint32_t wave_frame_size(const uint8_t *format) {
    return little16(format + 2) * little16(format + 14) / 8;
}

const char *MediaWave_Read(const uint8_t *wave, size_t size, SoundHeader *header) {
    WaveChunks chunks;
    if (!find_wave_chunks(wave, size, &chunks))
        return "the WAV file is damaged or cut short";
    const uint8_t *format = wave + chunks.format;
    const uint32_t coding = wave_coding(format, chunks.format_size), bits = little16(format + 14);
    const uint32_t frame_size = wave_frame_size(format);
    if (coding != WAVE_INTEGERS && coding != WAVE_FLOATS)
        return "a WAV file must be uncompressed (PCM)";
    if (coding == WAVE_FLOATS && bits == 64)
        return "it is a 64-bit float WAV; save it with 16 or 24 bits, or as 32-bit float";
    if (coding == WAVE_FLOATS ? bits != 32 : bits == 0 || bits > 32 || bits % 8 != 0)
        return "a WAV file's samples must be integers of 8, 16, 24 or 32 bits, or floats of 32";
    if (frame_size > 0 && little16(format + 12) > frame_size)
        return "the WAV file's samples are padded; save it again as plain PCM";
    *header = (SoundHeader){frame_size ? chunks.data_size / frame_size : 0, little32(format + 4),
                            little16(format + 2)};
    return NULL;
}

static void put_little(uint8_t *bytes, size_t value, int count) {
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

void MediaWave_Mend(uint8_t *wave, size_t size) {
    WaveChunks chunks;
    if (!find_wave_chunks(wave, size, &chunks))
        return;
    put_little(wave + 4, size - 8, 4);
    put_little(wave + chunks.format + 12, wave_frame_size(wave + chunks.format), 2);
    put_little(wave + chunks.data - 4, chunks.data_size, 4);
}
