/* Which frames or ticks to keep, as typed: "all", or a list such as "10-20, 35". */
#ifndef CINE_RANGES_H
#define CINE_RANGES_H
#include <stdbool.h>
#include <stdint.h>

enum {
    RANGES_MAX = 64
};

typedef struct {
    int32_t first, last; /* inclusive */
} Range;

typedef struct {
    int32_t count;
    Range list[RANGES_MAX];
} Ranges;

#define RANGES_ALL ((Ranges){1, {{INT32_MIN, INT32_MAX}}})

/* Adds to what is there. Returns false for anything else than such a list, or for too long a one. */
bool Ranges_Parse(Ranges *ranges, const char *text);
bool Ranges_Has(const Ranges *ranges, int32_t number);

#endif
