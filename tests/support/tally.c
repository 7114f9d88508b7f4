#include "support/tally.h"

#include "CINE/fixed.h"
#include "common/memory.h"

#include <stdlib.h>

void Tally_Add(Tally *tally, double value) {
    tally->values = Memory_Grow(tally->values, tally->count, sizeof *tally->values);
    size_t place = tally->count++;
    for (; place > 0 && tally->values[place - 1] > value; place--)
        tally->values[place] = tally->values[place - 1];
    tally->values[place] = value;
}

double Tally_Median(const Tally *tally) {
    return tally->count ? tally->values[tally->count / 2] : 0;
}

double Tally_Most(const Tally *tally) {
    return tally->count ? tally->values[tally->count - 1] : 0;
}

void Tally_Free(Tally *tally) {
    free(tally->values);
    *tally = (Tally){NULL, 0};
}

int32_t Tally_Number(const char *variable, int32_t otherwise) {
    const char *text = getenv(variable);
    return text ? Fixed_Clamp(strtol(text, NULL, 10), 1, 1000) : otherwise;
}
