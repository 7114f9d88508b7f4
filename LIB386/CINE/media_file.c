#include "CINE/media_file.h"

#include "CINE/png_picture.h"

#include <string.h>

enum {
    MIX_RATE = 44100
};

static uint32_t little16(const uint8_t *b) {
    return (uint32_t)b[1] << 8 | b[0];
}

static uint32_t little32(const uint8_t *b) {
    return little16(b + 2) << 16 | little16(b);
}

static bool has_mark(const uint8_t *file, size_t size, size_t at, const char *mark) {
    return size >= at + strlen(mark) && memcmp(file + at, mark, strlen(mark)) == 0;
}

/* A file that was renamed instead of converted. */
typedef struct {
    size_t at;
    const char *mark, *message; /* a NULL mark ends a list, and matches every file */
} OtherFormat;

static const char *name_format(const uint8_t *file, size_t size, const OtherFormat *formats) {
    while (formats->mark && !has_mark(file, size, formats->at, formats->mark))
        formats++;
    return formats->message;
}

const char *MediaFile_Picture(const void *bytes, size_t size, MediaInfo *info) {
    static const OtherFormat OTHERS[] = {
        {0, "\xFF\xD8\xFF", "it is not a PNG file but a JPEG; convert it"},
        {8, "WEBP", "it is not a PNG file but a WebP; convert it"},
        {0, "GIF8", "it is not a PNG file but a GIF; convert it"},
        {0, "BM", "it is not a PNG file but a BMP; convert it"},
        {0, NULL, "it is not a PNG file"},
    };
    int32_t w, h;
    if (!has_mark(bytes, size, 0, "\x89PNG"))
        return name_format(bytes, size, OTHERS);
    const bool is_whole = PngPicture_Measure(bytes, size, &w, &h);
    if (w > MEDIA_MAX_SIDE || h > MEDIA_MAX_SIDE)
        return "it is over the limit of 4096 pixels a side";
    if (!is_whole)
        return "the PNG file is damaged or cut short";
    *info = (MediaInfo){w, h, 0, (size_t)w * (size_t)h * 4};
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

static bool is_wave(const uint8_t *file, size_t size) {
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

/* Passes what SDL_LoadWAV reads as plain samples, since the game and the stage both decode with that. */
static const char *read_wave(const uint8_t *wave, size_t size, MediaInfo *info) {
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
    return describe_sound(frame_size ? chunks.data_size / frame_size : 0, little32(format + 4),
                          little16(format + 2), info);
}

static void put_little(uint8_t *bytes, size_t value, int count) {
    for (int i = 0; i < count; i++)
        bytes[i] = (uint8_t)(value >> 8 * i);
}

void MediaFile_MendWave(void *bytes, size_t size) {
    uint8_t *wave = bytes;
    WaveChunks chunks;
    if (!is_wave(wave, size) || !find_wave_chunks(wave, size, &chunks))
        return;
    put_little(wave + 4, size - 8, 4);
    put_little(wave + chunks.format + 12, wave_frame_size(wave + chunks.format), 2);
    put_little(wave + chunks.data - 4, chunks.data_size, 4);
}

enum {
    OGG_FLAGS = 5, /* places in a page's header */
    OGG_FRAMES = 6,
    OGG_STREAM = 14,
    OGG_SUM = 22,
    OGG_SEGMENTS = 26,
    OGG_HEAD_SIZE = 27,
    OGG_IS_LAST_PAGE = 4
};

/* Returns 0 unless a whole page starts there. */
static size_t ogg_page_size(const uint8_t *page, size_t left) {
    if (left < OGG_HEAD_SIZE || !has_mark(page, left, 0, "OggS") || left - OGG_HEAD_SIZE < page[OGG_SEGMENTS])
        return 0;
    size_t size = OGG_HEAD_SIZE + (size_t)page[OGG_SEGMENTS];
    for (int i = 0; i < page[OGG_SEGMENTS]; i++)
        size += page[OGG_HEAD_SIZE + i];
    return size <= left ? size : 0;
}

static void make_ogg_sum_table(uint32_t table[256]) {
    for (uint32_t i = 0; i < 256; i++) {
        table[i] = i << 24;
        for (int bit = 0; bit < 8; bit++)
            table[i] = table[i] << 1 ^ (table[i] >> 31 ? 0x04C11DB7 : 0);
    }
}

/* stb_vorbis does not look at a page's sum. On a damaged page it plays noise, stops early or crashes. */
static bool has_right_sum(const uint8_t *page, size_t size, const uint32_t table[256]) {
    uint32_t sum = 0;
    for (size_t i = 0; i < size; i++)
        sum = sum << 8 ^ table[sum >> 24 ^ (i >= OGG_SUM && i < OGG_SUM + 4 ? 0u : page[i])];
    return sum == little32(page + OGG_SUM);
}

/* The first page holds the format, and the last the number of frames. */
static const char *read_ogg(const uint8_t *ogg, size_t size, MediaInfo *info) {
    static const char DAMAGED[] = "the Ogg file is damaged or cut short";
    const uint8_t *last = NULL;
    uint32_t table[256];
    make_ogg_sum_table(table);
    for (size_t at = 0, length; (length = ogg_page_size(ogg + at, size - at)) > 0; at += length) {
        if (!has_right_sum(ogg + at, length, table))
            return DAMAGED;
        if (!last && (length < OGG_HEAD_SIZE + 31 || !has_mark(ogg, size, OGG_HEAD_SIZE + 1, "\1vorbis")))
            return "an Ogg file must hold Vorbis, not Opus, FLAC or video";
        if ((last && (last[OGG_FLAGS] & OGG_IS_LAST_PAGE)) ||
            little32(ogg + at + OGG_STREAM) != little32(ogg + OGG_STREAM))
            return "the Ogg file holds several streams, as joined files do; convert it to one";
        last = ogg + at;
    }
    if (!last || !(last[OGG_FLAGS] & OGG_IS_LAST_PAGE))
        return DAMAGED;
    const uint8_t *format = ogg + OGG_HEAD_SIZE + 1;
    const uint64_t frames = (uint64_t)little32(last + OGG_FRAMES + 4) << 32 | little32(last + OGG_FRAMES);
    return describe_sound(frames, little32(format + 12), format[11], info);
}

const char *MediaFile_Sound(const void *bytes, size_t size, MediaInfo *info) {
    static const OtherFormat OTHERS[] = {
        {0, "ID3", "it is neither a WAV nor an Ogg Vorbis file, but an MP3; convert it"},
        {0, "\xFF\xFB", "it is neither a WAV nor an Ogg Vorbis file, but an MP3; convert it"},
        {0, "fLaC", "it is neither a WAV nor an Ogg Vorbis file, but FLAC; convert it"},
        {4, "ftyp", "it is neither a WAV nor an Ogg Vorbis file, but an MP4 or M4A; convert it"},
        {8, "WAVE", "it is an RF64 or big-endian WAV file; save it as an ordinary one"},
        {0, NULL, "it is neither a WAV nor an Ogg Vorbis file"},
    };
    if (is_wave(bytes, size))
        return read_wave(bytes, size, info);
    if (has_mark(bytes, size, 0, "OggS"))
        return read_ogg(bytes, size, info);
    return name_format(bytes, size, OTHERS);
}
