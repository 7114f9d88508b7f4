#include "check/number_set.h"

#include <stdio.h>

enum {
    ROOM_FOR_THE_END = 48
};

void NumberSet_Add(NumberSet *set, int32_t number) {
    if (number < 0 || number >= NUMBER_SET_SIZE)
        return;
    set->bits[number / 8] |= (uint8_t)(1u << number % 8);
    set->end = number < set->end ? set->end : number + 1;
}

bool NumberSet_Has(const NumberSet *set, int32_t number) {
    return number >= 0 && number < set->end && (set->bits[number / 8] & 1u << number % 8);
}

const char *NumberSet_Text(NumberSet *set) {
    char *at = set->text, *const end = set->text + sizeof set->text;
    for (int first = 0; first < set->end; first++) {
        if (!NumberSet_Has(set, first))
            continue;
        if (end - at < ROOM_FOR_THE_END) {
            snprintf(at, (size_t)(end - at), " and more, up to %d", (int)set->end - 1);
            break;
        }
        int last = first;
        while (NumberSet_Has(set, last + 1))
            last++;
        last = last == first + 1 ? first : last; /* a pair is no range */
        const char *gap = at == set->text ? "" : last + 1 == set->end ? " and " : ", ";
        at += snprintf(at, (size_t)(end - at), "%s%d", gap, first);
        if (last > first)
            at += snprintf(at, (size_t)(end - at), " to %d", last);
        first = last;
    }
    return set->end ? set->text : "none";
}
