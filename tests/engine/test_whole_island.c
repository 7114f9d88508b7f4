/* With everything on, only the cuts that the trace names still jump. */
#include "support/engine.h"
#include "support/run.h"
#include "support/test.h"

#include <string.h>

enum {
    SPIKE = 20000, /* just under the least change that a stock handoff on this route makes */
    FADE_TICKS = 1 /* a fade to black is presented in the tick before the change of cube */
};

/* A change of cube is faded, and the arrival outside is named as the blend that follows the fade. */
static int is_named(const EngineRun *run, int32_t tick) {
    for (const IndexFrame *frame = run->index.frames; frame < run->index.frames + run->index.count; frame++)
        if (frame->tick >= tick && frame->tick <= tick + FADE_TICKS &&
            (!strncmp(frame->reason, "cut:", 4) || !strcmp(frame->reason, "blend:arrival")))
            return 1;
    return 0;
}

static int unnamed_spikes(const EngineRun *run, const EngineRun *traced) {
    int count = 0;
    for (const IndexFrame *frame = run->index.frames; frame < run->index.frames + run->index.count; frame++)
        count += frame->change > SPIKE && !is_named(traced, frame->tick);
    return count;
}

static void assert_only_named_cuts(const EngineRun *run) {
    assert_int_equal(unnamed_spikes(run, run), 0);
    for (const IndexFrame *frame = run->index.frames; frame < run->index.frames + run->index.count; frame++)
        if (!strncmp(frame->reason, "cut:", 4))
            assert_contains("cut:cube cut:cutscene cut:dialogue", frame->reason);
    assert_int_equal(Engine_Number(run, "scene.cube"), 1);
}

TEST(the_only_spikes_are_named_cuts) {
    const EnginePair pair = {
        Engine_RunFile(STOCK, "whole-island", NULL),
        Engine_RunFile(PATCHED, "whole-island", "cam_blend_interior 1; cam_blend_classic 1")};
    print_message("stock has %d spikes that are no such cut\n", unnamed_spikes(pair.stock, pair.patched));
    assert_true(unnamed_spikes(pair.stock, pair.patched) >= 15);
    assert_only_named_cuts(pair.patched);
    assert_int_equal(pair.patched->index.end.draws, pair.stock->index.end.draws);
    assert_string_equal(Engine_State(pair.patched), Engine_State(pair.stock));
}

TEST(with_the_free_camera_too) {
    assert_only_named_cuts(
        Engine_RunFile(PATCHED, "whole-island", "cam_blend_interior 1; cam_blend_classic 1; cam_free 1"));
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_only_spikes_are_named_cuts),
        cmocka_unit_test(with_the_free_camera_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
