#include "support/test.h"

int32_t Test_Random(uint32_t *seed, int32_t low, int32_t high) {
    uint32_t mixed = *seed += 0x9E3779B9u;
    mixed = (mixed ^ mixed >> 16) * 0x21F0AAADu;
    mixed = (mixed ^ mixed >> 15) * 0x735A2D97u;
    mixed ^= mixed >> 15;
    return (int32_t)(low + (int64_t)mixed % ((int64_t)high - low + 1));
}
