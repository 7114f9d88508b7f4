/* What the bridge asks the director to decide: kept landscapes, a room's scroll, a fall, and a ride. */
#include "CINE/camera/camera.h"
#include "CINE/players/players.h"
#include "support/test.h"

#include <stdlib.h>

static CineView view_of(int32_t beta) {
    return (CineView){
        {{100, 0, 100}, 300, beta, 0, 9000}, CineRegion_FromRect((CineRect){0, 0, 160, 120}), 150, 65536, 0};
}

static bool next_frame_reuses(LandCache *cache, const LandLook *look, CineView view) {
    LandCache_Age(cache);
    LandCache_CheckLook(cache, look);
    const bool reuses = LandCache_Reuse(cache, 3, &view);
    if (!reuses)
        LandCache_Stored(cache, 3, &view);
    return reuses;
}

TEST(a_landscape_is_kept_while_its_view_and_the_land_stay_the_same) {
    LandCache cache = {0};
    LandLook look = {0};
    assert_false(next_frame_reuses(&cache, &look, view_of(0)));
    assert_true(next_frame_reuses(&cache, &look, view_of(0)) && next_frame_reuses(&cache, &look, view_of(0)));
    assert_false(next_frame_reuses(&cache, &look, view_of(1)));

    int32_t *const numbers[] = {&look.water,  &look.light[0], &look.light[1], &look.fog[0],
                                &look.fog[1], &look.horizon,  &look.filter};
    for (size_t i = 0; i < sizeof numbers / sizeof *numbers; i++) {
        assert_true(next_frame_reuses(&cache, &look, view_of(1)));
        ++*numbers[i];
        assert_false(next_frame_reuses(&cache, &look, view_of(1)));
    }
    look.is_set[LAND_VARIABLES - 1] = true;
    assert_false(next_frame_reuses(&cache, &look, view_of(1)));

    LandCache_Age(&cache); /* a frame in which the view was not shown, or a change of cube */
    assert_false(next_frame_reuses(&cache, &look, view_of(1)));
    assert_true(LandCache_PlaceFor(4, 3) == LAND_NOT_KEPT && LandCache_PlaceFor(5, 3) == 3);
}

TEST(a_rooms_point_falls_on_the_views_centre_from_a_screen_that_holds_the_view) {
    for (uint32_t seed = 1, trial = 0; trial < 20000; trial++) {
        const CinePoint at = {Test_Random(&seed, -16384, 49151), Test_Random(&seed, 0, 6400),
                              Test_Random(&seed, -16384, 49151)};
        const CineRect bounds = {7, 9, Test_Random(&seed, 1, 1920), Test_Random(&seed, 1, 1080)};
        const int32_t centre_x = Test_Random(&seed, -200, 2000), centre_y = Test_Random(&seed, -200, 1200);
        const RoomScroll scroll = RoomScroll_For(at, bounds, centre_x, centre_y);
        assert_in_range(scroll.screen_w, bounds.w, bounds.w + 4 * ROOM_CELL_ACROSS);
        assert_in_range(scroll.screen_h, bounds.h, bounds.h + 4 * ROOM_CELL_DOWN);

        /* In 512ths of a pixel, with the chosen brick in the middle of the claimed screen. */
        const int32_t x = at.x - scroll.brick_x * ROOM_CELL, z = at.z - scroll.brick_z * ROOM_CELL;
        assert_true(abs((scroll.screen_w / 2 - centre_x) * ROOM_CELL + (x - z) * 24) <= ROOM_CELL / 2);
        assert_true(abs((scroll.screen_h / 2 - centre_y) * ROOM_CELL + (x + z) * 12 - at.y * 30) <=
                    ROOM_CELL / 2);
    }
}

TEST(a_fall_is_counted_from_the_last_footing) {
    PlayerFall fall;
    PlayerFall_Stand(&fall, 9000);
    assert_true(PlayerFall_Step(&fall, 4905, true));
    assert_false(PlayerFall_Step(&fall, 4904, true));
    PlayerFall_Stand(&fall, 9000);
    for (int32_t y = 9000; y > 0; y -= 1000)
        assert_true(PlayerFall_Step(&fall, y, y % 2000 == 0));
}

static Stance random_stance(uint32_t *seed) {
    return (Stance){{Test_Random(seed, 0, 32767), Test_Random(seed, 0, 6000), Test_Random(seed, 0, 32767)},
                    Test_Random(seed, 0, 4095)};
}

TEST(a_rider_ends_on_the_same_spot_of_his_carrier_by_whatever_steps_it_went) {
    for (uint32_t seed = 1, trial = 0; trial < 500; trial++) {
        const Stance first = random_stance(&seed), start = random_stance(&seed);
        Stance carrier = start, rider = first;
        Ride by_steps = {0}, at_once = {0};
        for (int step = 0; step < 20; step++) {
            const Stance next = random_stance(&seed);
            rider = Ride_Carry(&by_steps, rider, carrier, next);
            carrier = next;
        }
        const Stance wanted = Ride_Carry(&at_once, first, start, carrier);
        assert_memory_equal(&rider, &wanted, sizeof rider);
    }
    Ride ride = {0};
    const Stance hub = {{1000, 0, 1000}, 0}, turned = {{2000, 50, 1000}, 1024};
    const Stance ahead = Ride_Carry(&ride, (Stance){{1000, 10, 1300}, 0}, hub, turned);
    assert_memory_equal(&ahead, (&(Stance){{2300, 60, 1000}, 1024}), sizeof ahead);
    const Stance strayed = Ride_Carry(&ride, (Stance){{2100, 60, 1000}, 1024}, turned, hub);
    assert_memory_equal(&strayed, (&(Stance){{1000, 10, 1100}, 0}), sizeof strayed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landscape_is_kept_while_its_view_and_the_land_stay_the_same),
        cmocka_unit_test(a_rooms_point_falls_on_the_views_centre_from_a_screen_that_holds_the_view),
        cmocka_unit_test(a_fall_is_counted_from_the_last_footing),
        cmocka_unit_test(a_rider_ends_on_the_same_spot_of_his_carrier_by_whatever_steps_it_went),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
