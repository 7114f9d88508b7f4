/* Where two captures differ. */
#ifndef CINE_COMPARE_H
#define CINE_COMPARE_H
#include "capture/index.h"
#include "capture/ranges.h"

typedef struct {
    const Index *sides[2];
    int32_t length; /* in frames: of the longer, or of one that was stopped */
    Range *ranges;  /* of frames that differ, or that only one side has */
    int32_t range_count, frames_differing;
    bool draws_differ; /* the games took different courses, whether or not that shows yet */
    bool is_partial;   /* a side was stopped, so they never count as identical */
} Comparison;

/* It keeps the pointers. */
Comparison Compare_Captures(const Index *a, const Index *b);
void Compare_Free(Comparison *comparison);
bool Compare_Identical(const Comparison *comparison);
bool Compare_FactDiffers(const Comparison *comparison, IndexFact fact);

/* Such as "frames 23-51 (ticks 20-48), blend:zone". For free(). */
char *Compare_Describe(const Comparison *comparison, Range range);
/* All the findings, a line each. */
void Compare_Print(const Comparison *comparison, FILE *out);
/* What Compare_Print writes, for free(). */
char *Compare_Findings(const Comparison *comparison);

#endif
