/* The picture keeps its speed through a handoff, and does not shake. */
#include "CINE/fixed.h"
#include "common/memory.h"
#include "support/peak.h"
#include "support/places.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>

static int32_t northward_speed(const EngineRun *run, int32_t tick) {
    return Engine_Frame(run, tick)->shown.at.z - Engine_Frame(run, tick - 1)->shown.at.z;
}

static int32_t turning_speed(const EngineRun *run, int32_t tick) {
    return Angle_Arc(Engine_Frame(run, tick - 1)->shown.beta, Engine_Frame(run, tick)->shown.beta);
}

TEST(a_blend_from_a_walking_camera_starts_at_its_speed) {
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 90\n" SOUTH_AT(16384, 13800, 0) "12 = input up 78\n");
    const int32_t in = Engine_TickOf(run, "blend:zone_in");
    assert_in_range(northward_speed(run, in - 1), 28, 36);
    assert_in_range(northward_speed(run, in), 28, 36);
    assert_true(Engine_Frame(run, in)->change > Engine_Frame(run, in - 1)->change / 2);
    assert_true(Engine_Frame(run, in)->change < Engine_Frame(run, in - 1)->change * 2);
}

TEST(an_interrupted_blend_carries_on_and_does_not_pass_its_new_target) {
    const EngineRun *run =
        Engine_Run(PATCHED, "ticks = 90\n" AT_START "15 = " QUARTER_TURN "\n30 = " QUARTER_TURN "\n");
    int32_t second = Engine_TickOf(run, "blend:turn") + 10;
    while (!*Engine_Frame(run, second)->reason)
        second++;
    const int32_t speed = turning_speed(run, second - 1);
    assert_true(abs(speed) > 12);
    assert_true(abs(turning_speed(run, second) - speed) <= 2);
    assert_true(Engine_Frame(run, second)->change > Engine_Frame(run, second - 1)->change * 3 / 4);
    for (int32_t tick = second; tick < 89; tick++)
        assert_true(turning_speed(run, tick) * speed >= 0);
}

TEST(dithering_on_a_zones_edge_does_not_shake_the_picture) {
    enum {
        FIRST = 12,
        PERIOD = 28,
        ROUNDS = 8,
        SETTLED = FIRST + 3 * PERIOD,
        END = FIRST + ROUNDS * PERIOD
    };
    const char *script = SOUTH_AT(16384, 15300, 0);
    for (int tick = FIRST; tick < END; tick += PERIOD)
        script =
            Scratch_Keep(Memory_Format("%s%d = input up 8\n%d = input down 16\n", script, tick, tick + 10));
    const EnginePair pair = Engine_RunBoth("ticks = %d\n%s", END, script);
    assert_true(Engine_PeakChange(pair.stock, END - PERIOD, END) > 5000);
    assert_peak_within(pair, "dithering", SETTLED, END - SETTLED, 25);
    int reversals = 0;
    for (int32_t tick = SETTLED, before = 0; tick < END; tick++) {
        const int32_t speed = turning_speed(pair.patched, tick);
        reversals += speed * before < 0 && abs(speed - before) > 4;
        before = speed ? speed : before;
    }
    assert_int_equal(reversals, 0);
}

TEST(a_floating_line_of_text_ends_no_blend) {
    /* The crier speaks every 250 ticks. */
    const EngineRun *run = Engine_Run(PATCHED, "ticks = 330\nsize = 320x240\n" BEFORE_FAIR_ZONE
                                               "12 = cam_blend_dur 330; input up 30\n");
    assert_string_equal(Engine_Reasons(run, 12), "blend:zone_in");
    assert_true(Engine_Frame(run, 329)->blending);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_blend_from_a_walking_camera_starts_at_its_speed),
        cmocka_unit_test(an_interrupted_blend_carries_on_and_does_not_pass_its_new_target),
        cmocka_unit_test(dithering_on_a_zones_edge_does_not_shake_the_picture),
        cmocka_unit_test(a_floating_line_of_text_ends_no_blend),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
