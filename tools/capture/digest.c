#include "capture/digest.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

/* Copies a block's share of one row without its alpha, and adds up its colours. Red and blue share
   a sum, 16 bits each, which the block's 256 pixels at most cannot overflow. */
static void take_span(const uint32_t *restrict from, uint32_t *restrict to, int32_t count, uint32_t sums[3]) {
    uint32_t red_blue = 0, all = 0;
    for (int32_t x = 0; x < count; x++) {
        to[x] = from[x] & 0xFFFFFF;
        red_blue += from[x] & 0xFF00FF;
        all += to[x];
    }
    sums[0] += red_blue >> 16;
    sums[1] += (all - red_blue) >> 8;
    sums[2] += red_blue & 0xFFFF;
}

void Digest_Next(Digest *digest, CinePicture frame) {
    uint32_t sums[DIGEST_ROWS][DIGEST_COLUMNS][3] = {{{0}}};
    uint32_t colours[DIGEST_MAX_WIDTH];
    int32_t edges[DIGEST_COLUMNS + 1];
    for (int32_t i = 0; i <= DIGEST_COLUMNS; i++)
        edges[i] = (i * frame.w + DIGEST_COLUMNS - 1) / DIGEST_COLUMNS;

    /* Each row is hashed while it is in the cache, and the rows' hashes are chained. */
    uint64_t hash = 0;
    for (int32_t y = 0; y < frame.h; y++) {
        const uint32_t *row = frame.pixels + (size_t)y * (size_t)frame.stride;
        for (int i = 0; i < DIGEST_COLUMNS; i++)
            take_span(row + edges[i], colours + edges[i], edges[i + 1] - edges[i],
                      sums[y * DIGEST_ROWS / frame.h][i]);
        const uint64_t link[2] = {hash, XXH3_64bits(colours, (size_t)frame.w * sizeof *colours)};
        hash = XXH3_64bits(link, sizeof link);
    }

    int64_t moved = 0;
    for (int y = 0; y < DIGEST_ROWS; y++)
        for (int x = 0; x < DIGEST_COLUMNS; x++)
            for (int colour = 0; colour < 3; colour++)
                moved += llabs((int64_t)sums[y][x][colour] - digest->sums[y][x][colour]);
    const int64_t samples = (int64_t)3 * frame.w * frame.h;
    digest->change = (int32_t)((moved * DIGEST_CHANGE_UNIT + samples / 2) / samples);
    digest->hash = hash;
    memcpy(digest->sums, sums, sizeof sums);
}
