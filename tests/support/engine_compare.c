/* Holds two runs against each other. */
#include "support/engine.h"

#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <inttypes.h>
#include <string.h>

const Comparison *Engine_Compare(const EngineRun *a, const EngineRun *b) {
    Comparison *comparison = Memory_Resize(NULL, 1, sizeof *comparison);
    Scratch_Keep((char *)comparison);
    *comparison = Compare_Captures(&a->index, &b->index);
    if (comparison->ranges)
        Scratch_Keep((char *)comparison->ranges);
    return comparison;
}

void Engine_AssertSame(const EngineRun *a, const EngineRun *b, int32_t tick, const char *file, int line) {
    const Comparison *comparison = Engine_Compare(a, b);
    const int32_t first = tick == INDEX_UNKNOWN ? 0 : Engine_FrameNumber(a, tick);
    if (comparison->draws_differ ||
        (comparison->range_count && comparison->ranges[comparison->range_count - 1].last >= first)) {
        fprintf(stderr, "frames from %d on should be the same, but:\n", first);
        Compare_Print(comparison, stderr);
        _fail(file, line);
    }
}

void Engine_AssertSameIndex(const EngineRun *a, const EngineRun *b, const char *file, int line) {
    Engine_AssertSame(a, b, INDEX_UNKNOWN, file, line);
    const char *first = Engine_Path(a, INDEX_NAME), *second = Engine_Path(b, INDEX_NAME);
    Run_AssertStatus(RUN("diff", "-I", "^# program ", "-I", "^# version ", first, second), 0, file, line);
}

void Engine_AssertBlendsDiffer(EnginePair pair, const char *file, int line) {
    const Comparison *comparison = Engine_Compare(pair.stock, pair.patched);
    const Index *stock = &pair.stock->index, *patched = &pair.patched->index;
    int32_t frame = 0;
    while (frame < stock->count && frame < patched->count &&
           (stock->frames[frame].hash != patched->frames[frame].hash) == patched->frames[frame].blending)
        frame++;
    if (frame == comparison->length && comparison->range_count && !comparison->draws_differ &&
        !strcmp(Engine_State(pair.stock), Engine_State(pair.patched)))
        return;
    fprintf(stderr,
            "the blends' frames and no others should differ, and the games' states none; that holds before "
            "frame %d:\n",
            frame);
    Compare_Print(comparison, stderr);
    _fail(file, line);
}

void Engine_AssertReplayed(const EngineRun *recorded, const EngineRun *replayed, const char *file, int line) {
    const IndexEnd *end = &replayed->index.end;
    const int32_t ticks = recorded->index.frames[recorded->index.count - 1].tick + 1;
    if (end->replay_checked >= ticks && end->replay_mismatch == INDEX_UNKNOWN &&
        end->draws != INDEX_UNKNOWN && end->draws == recorded->index.end.draws)
        return;
    fprintf(stderr,
            "the replay checked %" PRId64 " of %d ticks, first mismatch %" PRId64 ", %" PRId64
            " random draws against the recording's %" PRId64 "\n",
            end->replay_checked, ticks, end->replay_mismatch, end->draws, recorded->index.end.draws);
    _fail(file, line);
}
