/* Holds the patched engine's peak picture change against the stock one's. */
#ifndef CINE_TEST_PEAK_H
#define CINE_TEST_PEAK_H
#include "support/engine.h"

/* From `tick` to one past `ticks` later, the picture moves, but at most `percent` as fast. Prints both
 * peaks. */
#define assert_peak_within(pair, what, tick, ticks, percent) \
    Peak_AssertWithin(pair, what, tick, ticks, percent, __FILE__, __LINE__)
void Peak_AssertWithin(EnginePair pair, const char *what, int32_t tick, int32_t ticks, int32_t percent,
                       const char *file, int line);

#endif
