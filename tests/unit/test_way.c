#include "CINE/blend.h"
#include "CINE/fixed.h"
#include "CINE/flow.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    SHORTEST_MS = 480,
    LONGEST_MS = 960
};

static const CinePoint SUBJECT = {0, 800, 0};

static int32_t flat(int32_t x, int32_t z, int32_t reach) {
    return 0 * (x + z + reach);
}

static const Obstacles OPEN = {flat, 0, {{{0, 0, 0}, {0, 0, 0}}}};

static CamPose orbit(int32_t beta) {
    return (CamPose){SUBJECT, 250, Angle_Wrap(beta), 0, 10000};
}

typedef struct {
    int32_t frames, hidden, least_gap, top_flow;
} Flight;

static Flight fly(CamPose from, CamPose to, const Obstacles *known, const Obstacles *real,
                  int32_t longest_ms) {
    static Glimpse before, now;
    const CamHandoff how = {.duration_ms = SHORTEST_MS,
                            .ease.kind = EASE_SMOOTH,
                            .obstacles = known,
                            .subject = SUBJECT,
                            .longest_ms = longest_ms};
    Flight flight = {.least_gap = INT32_MAX};
    CamBlend blend;
    CamBlend_Cut(&blend, from);
    CamBlend_Handoff(&blend, to, BLEND_FRAME_MS, &how);
    assert_true(CamPose_Equal(CamBlend_Shown(&blend), from));
    for (Glimpse_Take(&before, from, real); CamBlend_IsRunning(&blend); before = now, flight.frames++) {
        CamBlend_Follow(&blend, to, BLEND_FRAME_MS);
        Glimpse_Take(&now, CamBlend_Shown(&blend), real);
        flight.hidden += Obstacles_Hide(real, SUBJECT, now.eye, 0);
        flight.least_gap = Fixed_Clamp(Obstacles_Gap(real, now.eye), INT32_MIN, flight.least_gap);
        flight.top_flow = Fixed_Clamp(Glimpse_Flow(&before, &now), flight.top_flow, INT32_MAX);
    }
    assert_true(CamPose_Equal(CamBlend_Shown(&blend), to));
    return flight;
}

TEST(a_picture_that_moves_by_some_pixels_has_that_flow) {
    static Glimpse before, now;
    const CamPose above = {{0, 0, 0}, 1024, 0, 0, 6000}, beside = {{100, 0, 0}, 1024, 0, 0, 6000};
    Glimpse_Take(&before, above, &OPEN);
    Glimpse_Take(&now, beside, &OPEN);
    assert_in_range(Glimpse_Flow(&before, &before), 0, FLOW_PIXEL);
    assert_in_range(Glimpse_Flow(&before, &now), 9 * FLOW_PIXEL, 11 * FLOW_PIXEL);
}

TEST(a_larger_move_takes_longer_unless_its_length_is_set) {
    int32_t frames = SHORTEST_MS / BLEND_FRAME_MS;
    assert_int_equal(fly(orbit(0), orbit(100), &OPEN, &OPEN, LONGEST_MS).frames, frames);
    for (int32_t turn = 200; turn <= 2000; turn += 200) {
        const Flight flight = fly(orbit(0), orbit(turn), &OPEN, &OPEN, LONGEST_MS);
        assert_in_range(flight.frames, frames, LONGEST_MS / BLEND_FRAME_MS);
        assert_int_equal(fly(orbit(0), orbit(turn), &OPEN, &OPEN, 0).frames, SHORTEST_MS / BLEND_FRAME_MS);
        frames = flight.frames;
    }
    assert_int_equal(frames, LONGEST_MS / BLEND_FRAME_MS);
}

TEST(it_stays_well_clear_of_a_tower_that_a_straight_blend_would_hit) {
    uint32_t seed = 1;
    for (int round = 0; round < 100; round++) {
        const int32_t start = Test_Random(&seed, 0, 4095), turn = Test_Random(&seed, 1100, 2000);
        const CinePoint eye = CamPose_Eye(orbit(start + turn / 2));
        const Obstacles tower = {flat,
                                 1,
                                 {{{eye.x - 1200, 0, eye.z - 1200},
                                   {eye.x + 1200, Test_Random(&seed, 5000, 7500), eye.z + 1200}}}};
        const Flight straight = fly(orbit(start), orbit(start + turn), NULL, &tower, 0);
        const Flight chosen = fly(orbit(start), orbit(start + turn), &tower, &tower, 0);
        assert_true(straight.least_gap <= 0);
        assert_true(chosen.least_gap > 600);
        assert_int_equal(chosen.hidden, 0);
        assert_true(chosen.top_flow < straight.top_flow / 2);
    }
}

TEST(its_pace_never_goes_backwards) {
    uint32_t seed = 2;
    for (int round = 0; round < 100; round++) {
        const CinePoint offset = {Test_Random(&seed, -20000, 20000), 0, Test_Random(&seed, -20000, 20000)};
        const WayEnds ends = {orbit(0),
                              {offset, Test_Random(&seed, -200, 500), Test_Random(&seed, -2048, 2047), 0,
                               Test_Random(&seed, -9000, 20000)},
                              {0, 0, 0},
                              SUBJECT};
        const CamWay way = CamWay_Plan(&ends, &OPEN);
        for (int32_t progress = 0; progress < FIXED_ONE; progress += 256)
            assert_true(CamWay_Along(&way, progress) < CamWay_Along(&way, progress + 256));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_picture_that_moves_by_some_pixels_has_that_flow),
        cmocka_unit_test(a_larger_move_takes_longer_unless_its_length_is_set),
        cmocka_unit_test(it_stays_well_clear_of_a_tower_that_a_straight_blend_would_hit),
        cmocka_unit_test(its_pace_never_goes_backwards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
