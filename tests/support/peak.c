#include "support/peak.h"

#include "support/test.h"

void Peak_AssertWithin(EnginePair pair, const char *what, int32_t tick, int32_t ticks, int32_t percent,
                       const char *file, int line) {
    const int32_t stock = Engine_PeakChange(pair.stock, tick, tick + ticks + 1);
    const int32_t patched = Engine_PeakChange(pair.patched, tick, tick + ticks + 1);
    print_message("%s: peak picture change %.1f against stock's %.1f, which is %.3f\n", what,
                  patched / 1000.0, stock / 1000.0, (double)patched / stock);
    if (patched < 1 || patched > stock * percent / 100)
        _fail(file, line);
}
