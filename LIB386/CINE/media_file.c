#include "CINE/media_file.h"

#include <string.h>

enum {
    MIX_RATE = 44100
};

static uint32_t big32(const uint8_t *b) {
    return (uint32_t)b[0] << 24 | (uint32_t)b[1] << 16 | (uint32_t)b[2] << 8 | b[3];
}

static uint32_t little16(const uint8_t *b) {
    return (uint32_t)b[1] << 8 | b[0];
}

static uint32_t little32(const uint8_t *b) {
    return little16(b + 2) << 16 | little16(b);
}

static void make_crc_table(uint32_t table[256]) {
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] >> 1 ^ (table[i] & 1 ? 0xEDB88320 : 0);
    }
}

static int has_whole_chunks(const uint8_t *png, size_t size) {
    uint32_t table[256];
    int has_pixels = 0;
    make_crc_table(table);
    for (size_t at = 8; size - at >= 12 && big32(png + at) <= size - at - 12; at += 12 + big32(png + at)) {
        const uint8_t *name = png + at + 4, *end = name + 4 + big32(png + at);
        uint32_t crc = 0xFFFFFFFF;
        for (const uint8_t *b = name; b < end; b++)
            crc = table[(crc ^ *b) & 0xFF] ^ crc >> 8;
        if (~crc != big32(end))
            return 0;
        if (memcmp(name, "IEND", 4) == 0)
            return has_pixels;
        has_pixels |= memcmp(name, "IDAT", 4) == 0;
    }
    return 0;
}

const char *MediaFile_Picture(const void *bytes, size_t size, MediaInfo *info) {
    const uint8_t *png = bytes;
    if (size < 24 || memcmp(png, "\x89PNG\r\n\x1A\n\0\0\0\rIHDR", 16) != 0)
        return "it is not a PNG file";
    const uint32_t w = big32(png + 16), h = big32(png + 20);
    if (w > MEDIA_MAX_SIDE || h > MEDIA_MAX_SIDE)
        return "it is over the limit of 4096 pixels a side";
    if (!w || !h || !has_whole_chunks(png, size))
        return "the PNG file is damaged or cut short";
    *info = (MediaInfo){(int32_t)w, (int32_t)h, 0, (size_t)w * h * 4};
    return NULL;
}

static const char *describe_sound(uint64_t frames, uint32_t rate, uint32_t channels, MediaInfo *info) {
    if (channels < 1 || channels > 2)
        return "a sound must be mono or stereo";
    if (rate < 4000 || rate > 192000)
        return "a sound's rate must be 4 to 192 kHz";
    if (frames == 0)
        return "it holds no sound";
    if (frames > (uint64_t)MEDIA_MAX_SECONDS * rate || frames * channels * 2 > MEDIA_MAX_BYTES + (8 << 20))
        return "it is over the limit of 6 minutes at 48 kHz";
    *info = (MediaInfo){0, 0, (int32_t)((frames * 1000 + rate - 1) / rate),
                        (size_t)(frames * MIX_RATE / rate) * 4};
    return NULL;
}

static const char *describe_wave(const uint8_t *format, size_t data_size, MediaInfo *info) {
    const uint32_t coding = little16(format), channels = little16(format + 2), bits = little16(format + 14);
    const int is_plain = coding == 1 || coding == 3 || coding == 0xFFFE; /* integers, floats, either */
    if (!is_plain || (bits != 8 && bits != 16 && bits != 24 && bits != 32))
        return "a WAV file must be uncompressed (PCM)";
    return describe_sound(channels ? data_size / (channels * bits / 8) : 0, little32(format + 4), channels,
                          info);
}

static const char *read_wave(const uint8_t *wave, size_t size, MediaInfo *info) {
    const uint8_t *format = NULL;
    for (size_t at = 12; at + 8 <= size;) {
        const size_t length = little32(wave + at + 4), left = size - at - 8;
        if (length > left)
            break;
        if (memcmp(wave + at, "fmt ", 4) == 0 && length >= 16 && !format)
            format = wave + at + 8;
        if (memcmp(wave + at, "data", 4) == 0 && format)
            return describe_wave(format, length, info);
        at += 8 + length + length % 2;
    }
    return "the WAV file is damaged or cut short";
}

/* The first page holds the format, and the last the number of frames. */
static const char *read_ogg(const uint8_t *ogg, size_t size, MediaInfo *info) {
    enum {
        PAGE_HEAD = 27
    };
    const uint8_t *format = ogg + PAGE_HEAD + 1, *last = ogg;
    size_t at = 0;
    if (size < PAGE_HEAD + 31 || memcmp(format, "\1vorbis", 7) != 0)
        return "an Ogg file must hold Vorbis, not Opus or FLAC";
    while (at + PAGE_HEAD <= size && memcmp(ogg + at, "OggS", 4) == 0 &&
           at + PAGE_HEAD + ogg[at + 26] <= size) {
        last = ogg + at;
        at += PAGE_HEAD + (size_t)last[26];
        for (int i = 0; i < last[26]; i++)
            at += last[PAGE_HEAD + i];
    }
    if (at > size || !(last[5] & 4))
        return "the Ogg file is damaged or cut short";
    const uint64_t frames = (uint64_t)little32(last + 10) << 32 | little32(last + 6);
    return describe_sound(frames, little32(format + 12), format[11], info);
}

const char *MediaFile_Sound(const void *bytes, size_t size, MediaInfo *info) {
    const uint8_t *file = bytes;
    if (size >= 12 && memcmp(file, "RIFF", 4) == 0 && memcmp(file + 8, "WAVE", 4) == 0)
        return read_wave(file, size, info);
    if (size >= 4 && memcmp(file, "OggS", 4) == 0)
        return read_ogg(file, size, info);
    return "it is neither a WAV nor an Ogg Vorbis file";
}
