#include "verify/menu_pixels.h"

#include "common/memory.h"

#include <stdlib.h>

enum {
    /* What shows through changes a few times too, as a box shades it or is taken away. */
    MIN_CHANGES = 4
};

static uint32_t brightest(const uint32_t *pixels, size_t size) {
    uint32_t peak = 0;
    for (size_t i = 0; i < size; i++) {
        const uint32_t sum = (pixels[i] >> 16) + (pixels[i] >> 8 & 255) + (pixels[i] & 255);
        peak = sum > peak ? sum : peak;
    }
    return peak;
}

MenuPixels MenuPixels_Compare(const uint32_t *const *stock, const uint32_t *const *patched, int32_t frames,
                              size_t size) {
    MenuPixels result = {0, 0};
    /* A fade changes every pixel in every frame, and is told by the brightest. */
    uint32_t *peaks = Memory_Resize(NULL, (size_t)frames, sizeof *peaks);
    for (int32_t frame = 0; frame < frames; frame++)
        peaks[frame] = brightest(stock[frame], size);
    for (size_t i = 0; i < size; i++) {
        int32_t changes = 0, unlike = 0;
        for (int32_t now = 1, before = 0; now < frames; before = now++) {
            if (stock[now][i] == stock[before][i] || peaks[now] != peaks[before])
                continue;
            changes++;
            /* At the edge of a figure, one of the two frames shows what is behind it. */
            if (stock[now][i] != patched[now][i] && stock[before][i] != patched[before][i])
                unlike++;
        }
        if (changes >= MIN_CHANGES)
            result.moving++;
        if (unlike >= MIN_CHANGES)
            result.unlike++;
    }
    free(peaks);
    return result;
}
