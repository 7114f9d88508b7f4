/* Which frame of the stock engine each frame of the patched one stands for.
 *
 * The game presents nothing while its own picture stands still. Our views may move on then, or go, so the
 * patched engine may have more frames in a tick: those for which it says it drew views, and the first
 * without. */
#ifndef CINE_VERIFY_FRAME_PAIRS_H
#define CINE_VERIFY_FRAME_PAIRS_H
#include "verify/sighting.h"

typedef struct {
    const SeenFrame *patched;
    const SeenFrame *stock; /* for an extra frame, the one that is still on the stock engine's screen */
    bool is_extra;
} FramePair;

typedef struct {
    FramePair *list; /* for free() */
    int32_t count;
    /* Where the frames cannot be paired, and the list ends: how many more the patched engine has, or 0. */
    int32_t surplus, tick;
} FramePairs;

FramePairs FramePairs_Make(const Sighting *stock, const Sighting *patched);

#endif
