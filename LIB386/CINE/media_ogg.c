#include "CINE/media_ogg.h"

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
const char *MediaOgg_Read(const uint8_t *ogg, size_t size, SoundHeader *header) {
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
    *header = (SoundHeader){frames, little32(format + 12), format[11]};
    return NULL;
}
