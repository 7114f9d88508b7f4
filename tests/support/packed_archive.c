#include "support/packed_archive.h"

/* Seeks copies at a few distances only, the least and the greatest among them. The last may run past the
 * end. */
static size_t longest_copy(Blob plain, size_t at, size_t most, size_t *best_back) {
    static const size_t BACKS[] = {1, 2, 3, 4, 8, 17, 60, 130, 4096};
    size_t best = 0;
    for (size_t i = 0; i < sizeof BACKS / sizeof *BACKS && BACKS[i] <= at; i++) {
        size_t length = 0;
        while (length < most &&
               (at + length >= plain.size || plain.data[at + length] == plain.data[at + length - BACKS[i]]))
            length++;
        if (length >= best) {
            best = length;
            *best_back = BACKS[i];
        }
    }
    return best;
}

static Blob pack(Blob plain, int method) {
    const size_t least = (size_t)method + 1;
    Blob packed = {0};
    for (size_t at = 0, item = 0, flags = 0; at < plain.size; item++) {
        if (item % 8 == 0) {
            flags = packed.size;
            PUT8(&packed, 0);
        }
        size_t back = 0;
        const size_t length = longest_copy(plain, at, least + 15, &back);
        if (length >= least) {
            PUT16(&packed, (int32_t)((back - 1) << 4 | (length - least)));
            at += length;
        } else {
            packed.data[flags] |= (uint8_t)(1u << item % 8);
            PUT8(&packed, plain.data[at++]);
        }
    }
    return packed;
}

Blob PackedArchive_Make(const Blob *entries, int32_t count, int first_method) {
    const int32_t table = 4 * (count + 1);
    Blob file = {0}, body = {0};
    for (int32_t i = 0; i < count; i++) {
        const bool is_used = entries[i].data || i == 0;
        PUT32(&file, is_used ? table + Blob_Size(&body) : 0);
        if (!is_used)
            continue;
        const int method = (i + first_method) % 3;
        const Blob stored = method ? pack(entries[i], method) : Blob_Copy(entries[i]);
        PUT32(&body, Blob_Size(&entries[i]), Blob_Size(&stored));
        PUT16(&body, method);
        Blob_Join(&body, stored);
    }
    PUT32(&file, table + Blob_Size(&body));
    Blob_Join(&file, body);
    return file;
}
