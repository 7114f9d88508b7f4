#include "capture/ranges.h"

#include "CINE/scan.h"

static int scan_range(const char **text, Range *range) {
    if (Scan_Word(text, "all")) {
        *range = (Range){INT32_MIN, INT32_MAX};
        return 1;
    }
    if (!Scan_Decimal(text, 0, &range->first) || range->first < 0)
        return 0;
    range->last = range->first;
    return !Scan_Symbol(text, '-') || (Scan_Decimal(text, 0, &range->last) && range->last >= range->first);
}

int Ranges_Parse(Ranges *ranges, const char *text) {
    do {
        if (ranges->count == RANGES_MAX || !scan_range(&text, &ranges->list[ranges->count]))
            return 0;
        ranges->count++;
    } while (Scan_Symbol(&text, ','));
    return Scan_AtEnd(text);
}

int Ranges_Has(const Ranges *ranges, int32_t number) {
    for (int32_t i = 0; i < ranges->count; i++)
        if (number >= ranges->list[i].first && number <= ranges->list[i].last)
            return 1;
    return 0;
}
