#include "capture/ranges.h"

#include "CINE/scan.h"

static bool scan_range(const char **text, Range *range) {
    if (Scan_Word(text, "all")) {
        *range = RANGES_ALL.list[0];
        return true;
    }
    if (!Scan_Decimal(text, 0, &range->first) || range->first < 0)
        return false;
    range->last = range->first;
    return !Scan_Symbol(text, '-') || (Scan_Decimal(text, 0, &range->last) && range->last >= range->first);
}

bool Ranges_Parse(Ranges *ranges, const char *text) {
    do {
        if (ranges->count == RANGES_MAX || !scan_range(&text, &ranges->list[ranges->count]))
            return false;
        ranges->count++;
    } while (Scan_Symbol(&text, ','));
    return Scan_AtEnd(text);
}

bool Ranges_Has(const Ranges *ranges, int32_t number) {
    for (int32_t i = 0; i < ranges->count; i++)
        if (number >= ranges->list[i].first && number <= ranges->list[i].last)
            return true;
    return false;
}
