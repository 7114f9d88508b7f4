/* A blend climbs over what stands in its way. */
#include "CINE/fixed.h"
#include "support/peak.h"
#include "support/places.h"
#include "support/test.h"
#include "world/terrain.h"

enum {
    BLEND_TICKS = 60,
    TOO_NEAR = 1000 /* nearer ground is inside the near plane, and the picture goes black */
};

static Terrain s_terrain;

static int32_t height_over_ground(CamPose pose) {
    const CinePoint eye = CamPose_Eye(pose);
    return eye.y - Terrain_Height(&s_terrain, eye.x, eye.z);
}

static CamPose part_way(CamPose from, CamPose to, int32_t t) {
    const CinePoint at = {Fixed_Mix(from.at.x, to.at.x, t), Fixed_Mix(from.at.y, to.at.y, t),
                          Fixed_Mix(from.at.z, to.at.z, t)};
    return (CamPose){at, Fixed_Mix(from.alpha, to.alpha, t),
                     from.beta + Fixed_Scale(Angle_Arc(from.beta, to.beta), t), 0,
                     Fixed_Mix(from.distance, to.distance, t)};
}

static EnginePair climb(const char *what, const char *start) {
    const EnginePair pair = Engine_RunBoth("ticks = 130\n%s12 = cam_blend_trace 1; input up 60\n", start);
    assert_differs_in_blends(pair);
    assert_peak_within(pair, what, Engine_TickOf(pair.patched, "blend:zone_in"), BLEND_TICKS, 30);
    return pair;
}

TEST(the_eye_clears_the_ridge_that_a_straight_blend_would_graze) {
    const EngineRun *run = climb("the zone behind the hill", SOUTH_AT(21504, 18000, 0)).patched;
    const int32_t in = Engine_TickOf(run, "blend:zone_in");
    const CamPose from = Engine_Frame(run, in)->shown, to = Engine_Frame(run, in + BLEND_TICKS)->shown;
    int grazes = 0;
    Terrain_Build(&s_terrain);
    for (int32_t step = 0; step <= BLEND_TICKS; step++) {
        grazes += height_over_ground(part_way(from, to, step * FIXED_ONE / BLEND_TICKS)) < TOO_NEAR;
        assert_true(height_over_ground(Engine_Frame(run, in + step)->shown) > TOO_NEAR);
    }
    assert_true(grazes >= 3);
}

TEST(it_clears_the_keep) {
    const EngineRun *run = climb("the zone behind the keep", NORTH_AT(19456, 18000, 0)).patched;
    const int32_t in = Engine_TickOf(run, "blend:zone_in");
    const CamPose straight =
        part_way(Engine_Frame(run, in)->shown, Engine_Frame(run, in + BLEND_TICKS)->shown, FIXED_ONE / 2);
    assert_true(CamPose_Eye(Engine_Frame(run, in + BLEND_TICKS / 2)->shown).y >
                CamPose_Eye(straight).y + 2000);
}

TEST(its_spire_stays_out_of_the_lens_from_the_auto_cameras_full_distance) {
    const EnginePair pair =
        Engine_RunBoth("ticks = 190\n" AT_START "0 = cube 1\n5 = teleport 19456 1024 18432 0\n"
                       "90 = input up 64\n");
    assert_peak_within(pair, "past the spire", Engine_TickOf(pair.patched, "blend:zone_in"), BLEND_TICKS, 30);
}

TEST(a_stock_recording_replays_through_a_climb) {
    const EngineRun *recorded =
        Engine_Run(STOCK, "record = yes\nrain = yes\nticks = 90\n" BEFORE_HILL_ZONE "12 = input up 30\n");
    const EngineRun *replayed =
        Engine_Run(PATCHED, "rain = yes\nreplay = %s\n", Engine_Path(recorded, "recording.rec"));
    assert_replayed(recorded, replayed);
    assert_true(
        Engine_Frame(replayed, Engine_TickOf(replayed, "blend:zone_in") + BLEND_TICKS / 2)->shown.alpha >
        400);
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_eye_clears_the_ridge_that_a_straight_blend_would_graze),
        cmocka_unit_test(it_clears_the_keep),
        cmocka_unit_test(its_spire_stays_out_of_the_lens_from_the_auto_cameras_full_distance),
        cmocka_unit_test(a_stock_recording_replays_through_a_climb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
