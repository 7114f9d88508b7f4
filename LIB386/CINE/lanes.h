/* Eight pixels of a row at a time, in the vector types that GCC and Clang map to whatever the processor has.
 * Most rows of the ground are about that long, so this saves their branches as much as their arithmetic. */
#ifndef CINE_LANES_H
#define CINE_LANES_H
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

enum {
    LANES = 8
};

typedef uint16_t Lanes __attribute__((vector_size(16)));
typedef int16_t SignedLanes __attribute__((vector_size(16)));
typedef uint8_t ByteLanes __attribute__((vector_size(8)));
typedef uint32_t LanePairs __attribute__((vector_size(16)));

/* 32 bits for each pixel, by the half of its pair that its lane is. */
typedef struct {
    LanePairs upper, lower;
} WideLanes;

static inline Lanes Lanes_Numbers(void) {
    const Lanes numbers = {0, 1, 2, 3, 4, 5, 6, 7};
    return numbers;
}

/* By how much a value has changed at each pixel. */
static inline WideLanes Lanes_Slope(uint32_t step) {
    const LanePairs numbers = (LanePairs)Lanes_Numbers();
    const WideLanes slope = {(numbers >> 16) * step, (numbers & 0xFFFF) * step};
    return slope;
}

static inline WideLanes Lanes_From(uint32_t first, WideLanes slope) {
    const WideLanes values = {slope.upper + first, slope.lower + first};
    return values;
}

/* The 16 bits from that one upwards. */
static inline Lanes Lanes_Bits(WideLanes values, int lowest) {
    return (Lanes)((values.upper << (16 - lowest) & 0xFFFF0000) | (values.lower >> lowest & 0xFFFF));
}

static inline bool Lanes_Any(Lanes chosen) {
    uint64_t halves[2];
    memcpy(halves, &chosen, sizeof halves);
    return (halves[0] | halves[1]) != 0;
}

/* Pixels and their depths. Those beyond a row's end are written back as they were, but none beyond `size` is
 * touched. */
typedef struct {
    uint8_t *pixels;
    uint16_t *depth;
    ptrdiff_t size;
} LaneSheet;

/* All ones for each pixel from `at` on that comes before `end`, and that `z` is not behind. */
static inline Lanes Lanes_Showing(const LaneSheet *sheet, ptrdiff_t at, ptrdiff_t end, Lanes z) {
    Lanes depth;
    if (at + LANES <= sheet->size) {
        memcpy(&depth, sheet->depth + at, sizeof depth);
    } else {
        uint16_t last[LANES] = {0};
        for (ptrdiff_t i = at; i < end; i++)
            last[i - at] = sheet->depth[i];
        memcpy(&depth, last, sizeof depth);
    }
    return (Lanes)((z <= depth) & ((SignedLanes)Lanes_Numbers() < (int16_t)(end - at)));
}

static inline void Lanes_Put(const LaneSheet *sheet, ptrdiff_t at, Lanes chosen, Lanes z, Lanes colours) {
    if (at + LANES > sheet->size) {
        for (int i = 0; i < LANES; i++)
            if (chosen[i]) {
                sheet->depth[at + i] = z[i];
                sheet->pixels[at + i] = (uint8_t)colours[i];
            }
        return;
    }
    Lanes depth;
    ByteLanes pixels;
    memcpy(&depth, sheet->depth + at, sizeof depth);
    memcpy(&pixels, sheet->pixels + at, sizeof pixels);
    depth ^= (depth ^ z) & chosen;
    pixels ^=
        (pixels ^ __builtin_convertvector(colours, ByteLanes)) & __builtin_convertvector(chosen, ByteLanes);
    memcpy(sheet->depth + at, &depth, sizeof depth);
    memcpy(sheet->pixels + at, &pixels, sizeof pixels);
}

#endif
