/* Seeded walks with zones, recentres and orbiting: the picture never jumps unless the trace says why. */
#include "CINE/fixed.h"
#include "support/engine.h"
#include "support/places.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROUTES = 100,
    TICKS = 110,
    /* The net under the hooks. */
    JUMP_POSITION = 2500,
    JUMP_YAW = 300,
    JUMP_DISTANCE = 3000,
    ORBIT_STEP = 40
};

static const char *random_script(uint32_t *seed) {
    static const char *const STARTS[] = {BEFORE_LATCHING_ZONE, BEFORE_FORCED_ZONE, BEFORE_HILL_ZONE,
                                         BEFORE_FAIR_ZONE, BEFORE_GLANCE};
    static const char *const MOVES[] = {"input up 25",      "input up 25",     "input down 20",
                                        "input up+left 15", "input right 12",  CENTER_CAMERA,
                                        QUARTER_TURN,       "camnudge 40 0 8", "camnudge -40 3 8"};
    static char text[2048];
    size_t used =
        (size_t)snprintf(text, sizeof text, "%s12 = input up 20\n", STARTS[Test_Random(seed, 0, 4)]);
    for (int32_t tick = 28; tick < TICKS; tick += Test_Random(seed, 3, 20))
        used += (size_t)snprintf(text + used, sizeof text - used, "%d = %s\n", tick,
                                 MOVES[Test_Random(seed, 0, 8)]);
    return text;
}

static int jumps(CamPose from, CamPose to, int32_t yaw_allowed) {
    return CinePoint_Distance(from.at, to.at) > JUMP_POSITION ||
           abs(Angle_Arc(from.beta, to.beta)) > JUMP_YAW + yaw_allowed ||
           abs(from.distance - to.distance) > JUMP_DISTANCE;
}

TEST(no_route_crashes_or_jumps) {
    int32_t smoothed = 0;
    for (uint32_t route = 1; route <= ROUTES; route++) {
        uint32_t seed = route;
        const char *script = random_script(&seed);
        const EngineRun *run = Engine_Run(PATCHED, "ticks = %d\nsize = 320x200\n%s", TICKS, script);
        for (int32_t i = Engine_FrameNumber(run, 13); i < run->index.count; i++) {
            const IndexFrame *before = &run->index.frames[i - 1], *frame = &run->index.frames[i];
            smoothed += jumps(before->controller, frame->controller, 0);
            if (jumps(before->shown, frame->shown, ORBIT_STEP) && strncmp(frame->reason, "cut:", 4) != 0)
                fail_msg("route %u jumps at tick %d:\n%s", route, frame->tick, script);
        }
    }
    assert_true(smoothed > ROUTES);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_route_crashes_or_jumps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
