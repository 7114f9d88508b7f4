#include "compare/compare.h"

#include "capture/setups.h"
#include "common/blob.h"
#include "common/memory.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static void add_frame(Comparison *comparison, int32_t frame) {
    comparison->frames_differing++;
    if (comparison->range_count && comparison->ranges[comparison->range_count - 1].last == frame - 1) {
        comparison->ranges[comparison->range_count - 1].last = frame;
        return;
    }
    comparison->ranges = Memory_Grow(comparison->ranges, (size_t)comparison->range_count, sizeof(Range));
    comparison->ranges[comparison->range_count++] = (Range){frame, frame};
}

Comparison Compare_Captures(const Index *a, const Index *b) {
    Comparison comparison = {.sides = {a, b}, .length = a->count > b->count ? a->count : b->count};
    for (int side = 0; side < 2; side++) {
        const Index *index = comparison.sides[side];
        if (index->notes.is_stopped && index->count < comparison.length)
            comparison.length = index->count;
        comparison.is_partial = comparison.is_partial || index->notes.is_stopped;
    }
    for (int32_t i = 0; i < comparison.length; i++)
        if (i >= a->count || i >= b->count || a->frames[i].hash != b->frames[i].hash)
            add_frame(&comparison, i);
    comparison.draws_differ =
        a->end.draws != INDEX_UNKNOWN && b->end.draws != INDEX_UNKNOWN && a->end.draws != b->end.draws;
    return comparison;
}

void Compare_Free(Comparison *comparison) {
    free(comparison->ranges);
    comparison->ranges = NULL;
}

bool Compare_Identical(const Comparison *comparison) {
    return !comparison->range_count && !comparison->draws_differ && !comparison->is_partial;
}

bool Compare_FactDiffers(const Comparison *comparison, IndexFact fact) {
    return strcmp(comparison->sides[0]->head.facts[fact], comparison->sides[1]->head.facts[fact]) != 0;
}

static int32_t tick_of(const Comparison *comparison, int32_t frame) {
    for (int side = 0; side < 2; side++) {
        const Index *index = comparison->sides[side];
        if (frame < index->count && index->frames[frame].tick != INDEX_UNKNOWN)
            return index->frames[frame].tick;
    }
    return INDEX_UNKNOWN;
}

static const char *first_reason(const Comparison *comparison, Range range) {
    for (int32_t frame = range.first; frame <= range.last; frame++)
        for (int side = 0; side < 2; side++) {
            const Index *index = comparison->sides[side];
            if (frame < index->count && index->frames[frame].reason[0])
                return index->frames[frame].reason;
        }
    return "";
}

static void name_span(char *text, size_t size, const char *unit, int32_t first, int32_t last) {
    if (first == last)
        snprintf(text, size, "%s %d", unit, first);
    else
        snprintf(text, size, "%ss %d-%d", unit, first, last);
}

char *Compare_Describe(const Comparison *comparison, Range range) {
    char frames[40], ticks[40];
    const int32_t first = tick_of(comparison, range.first), last = tick_of(comparison, range.last);
    const char *reason = first_reason(comparison, range), *comma = *reason ? ", " : "";
    name_span(frames, sizeof frames, "frame", range.first, range.last);
    name_span(ticks, sizeof ticks, "tick", first, last);
    if (first == INDEX_UNKNOWN || last == INDEX_UNKNOWN)
        return Memory_Format("%s%s%s", frames, comma, reason);
    return Memory_Format("%s (%s)%s%s", frames, ticks, comma, reason);
}

char *Compare_Findings(const Comparison *comparison) {
    Blob out = Blob_Filled(0, 0);
    const Index *a = comparison->sides[0], *b = comparison->sides[1];
    char *setups = Setups_Describe(comparison->sides, (const char *const[]){"A", "B"});
    Blob_AddText(&out, setups);
    free(setups);
    if (Compare_Identical(comparison))
        Blob_AddFormat(&out, "identical: %d frames\n", comparison->length);
    if (comparison->is_partial)
        Blob_AddFormat(&out, "--expect stopped a run, so only the first %d frames are compared\n",
                       comparison->length);
    else if (a->count != b->count)
        Blob_AddFormat(&out, "the lengths differ: %d frames against %d\n", a->count, b->count);
    if (comparison->draws_differ)
        Blob_AddFormat(&out, "the games differ: %" PRId64 " random draws against %" PRId64 "\n", a->end.draws,
                       b->end.draws);
    if (comparison->range_count)
        Blob_AddFormat(&out, "first differing frame: %d\n%d of %d frames differ:\n",
                       comparison->ranges[0].first, comparison->frames_differing, comparison->length);
    for (int32_t i = 0; i < comparison->range_count; i++) {
        char *text = Compare_Describe(comparison, comparison->ranges[i]);
        Blob_AddFormat(&out, "  %s\n", text);
        free(text);
    }
    return (char *)out.data;
}

void Compare_Print(const Comparison *comparison, FILE *out) {
    char *findings = Compare_Findings(comparison);
    fputs(findings, out);
    free(findings);
}
