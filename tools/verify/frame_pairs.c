#include "verify/frame_pairs.h"

#include "common/memory.h"

static int32_t frames_in_tick(const Sighting *seen, int32_t first, int32_t tick) {
    int32_t count = 0;
    while (first + count < seen->frame_count && seen->frames[first + count].is.tick == tick)
        count++;
    return count;
}

static bool takes_views_away(const Sighting *patched, int32_t number) {
    const SeenFrame *frame = &patched->frames[number];
    return number && SeenFrame_ShowsOurs(frame - 1) && !SeenFrame_ShowsOurs(frame);
}

static int32_t count_drawings(const SeenFrame *frames, int32_t count) {
    int32_t drawings = 0;
    for (int32_t i = 0; i < count; i++)
        drawings += frames[i].is.drew_views ? 1 : 0;
    return drawings;
}

/* Pairs the patched engine's frames of one tick with the stock engine's from `next` on, and moves that on. A
 * tick's own drawing comes after its menus, so the last drawings are taken for the extra ones. */
static void pair_tick(FramePairs *pairs, const Sighting *stock, const Sighting *patched, int32_t *next) {
    const int32_t first = pairs->count, end = first + frames_in_tick(patched, first, pairs->tick);
    const int32_t stock_end = *next + frames_in_tick(stock, *next, pairs->tick);
    int32_t drawings = count_drawings(patched->frames + first, end - first);
    pairs->surplus = (end - first) - (stock_end - *next);
    for (int32_t i = first; i < end && pairs->surplus >= 0; i++) {
        const SeenFrame *frame = &patched->frames[i];
        bool is_extra = pairs->surplus && *next;
        if (frame->is.drew_views)
            is_extra = drawings-- <= pairs->surplus && is_extra;
        else
            is_extra = is_extra && takes_views_away(patched, i) &&
                       (drawings < pairs->surplus || *next == stock_end ||
                        frame->is.hash != stock->frames[*next].is.hash);
        if (!is_extra && *next == stock_end)
            break;
        pairs->list[pairs->count++] =
            (FramePair){frame, &stock->frames[is_extra ? *next - 1 : (*next)++], is_extra};
        pairs->surplus -= is_extra ? 1 : 0;
    }
    if (pairs->surplus)
        pairs->count = first;
}

FramePairs FramePairs_Make(const Sighting *stock, const Sighting *patched) {
    FramePairs pairs = {.list = Memory_Resize(NULL, (size_t)patched->frame_count + 1, sizeof *pairs.list)};
    for (int32_t next = 0; stock->frame_count && !pairs.surplus;) {
        const int32_t theirs = next < stock->frame_count ? stock->frames[next].is.tick : INT32_MAX;
        const int32_t ours =
            pairs.count < patched->frame_count ? patched->frames[pairs.count].is.tick : INT32_MAX;
        if (theirs == INT32_MAX && ours == INT32_MAX)
            break;
        pairs.tick = theirs < ours ? theirs : ours;
        pair_tick(&pairs, stock, patched, &next);
    }
    return pairs;
}
