#include "CINE/region.h"
#include "support/test.h"

#include <stdbool.h>

static CineRegion any_region(uint32_t *seed) {
    CineRect rect = {0};
    rect.x = Test_Random(seed, 0, 10);
    rect.y = Test_Random(seed, 0, 10);
    rect.w = Test_Random(seed, 1, 25);
    rect.h = Test_Random(seed, 1, 25);
    CineRegion region = CineRegion_FromRect(rect);
    region.cut_x = Test_Random(seed, -5, 5);
    region.cut_y = Test_Random(seed, -5, 5);
    region.cut_limit = Test_Random(seed, -80, 80);
    return region;
}

TEST(spans_hold_exactly_the_regions_pixels) {
    uint32_t seed = 8;
    for (int i = 0; i < 500; i++) {
        const CineRegion region = any_region(&seed);
        for (int32_t y = -2; y < 40; y++) {
            int32_t first;
            const int32_t count = CineRegion_Span(&region, y, &first);
            for (int32_t x = -2; x < 40; x++)
                assert_int_equal(CineRegion_Holds(&region, x, y), x >= first && x < first + count);
        }
    }
}

TEST(bounds_are_tight) {
    CineRegion region = CineRegion_FromRect((CineRect){10, 20, 100, 50});
    CineRect bounds = CineRegion_Bounds(&region);
    assert_memory_equal(&bounds, &region.rect, sizeof bounds);
    assert_true(region.centre_x == 60 && region.centre_y == 45);

    region.cut_x = region.cut_y = 1;
    region.cut_limit = 109 + 69 - 4;
    bounds = CineRegion_Bounds(&region);
    assert_memory_equal(&bounds, (&(CineRect){105, 65, 5, 5}), sizeof bounds);

    region.cut_limit += 5;
    assert_int_equal(CineRegion_Bounds(&region).w, 0);
}

TEST(cells_cover_the_bounds_with_none_to_spare_and_meet_at_the_centre) {
    uint32_t seed = 4;
    for (int i = 0; i < 500; i++) {
        CineRegion region = any_region(&seed);
        region.centre_x += Test_Random(&seed, -40, 40);
        const int32_t side = Test_Random(&seed, 1, 4);
        const CineRect bounds = CineRegion_Bounds(&region), cells = CineRegion_Cells(&region, side);
        assert_in_range(bounds.x - cells.x, 0, side - 1);
        assert_in_range(bounds.y - cells.y, 0, side - 1);
        assert_in_range(cells.x + cells.w * side - bounds.x - bounds.w, 0, side - 1);
        assert_in_range(cells.y + cells.h * side - bounds.y - bounds.h, 0, side - 1);
        assert_true(!bounds.w ||
                    ((region.centre_x - cells.x) % side == 0 && (region.centre_y - cells.y) % side == 0));
    }
}

static bool holds_all_of(const CineRegion *region, CineRect rect) {
    for (int32_t i = 0; i < rect.w * rect.h; i++)
        if (!CineRegion_Holds(region, rect.x + i % rect.w, rect.y + i / rect.w))
            return false;
    return true;
}

TEST(the_room_is_within_the_region_and_no_rectangle_there_is_larger) {
    uint32_t seed = 5;
    for (int i = 0; i < 200; i++) {
        const CineRegion region = any_region(&seed);
        const CineRect room = CineRegion_Room(&region), bounds = CineRegion_Bounds(&region);
        assert_true(holds_all_of(&region, room));
        assert_int_equal(room.w > 0, bounds.w > 0);
        for (int tries = 0; bounds.w > 0 && tries < 200; tries++) {
            CineRect other = {0};
            other.w = Test_Random(&seed, 1, bounds.w);
            other.h = Test_Random(&seed, 1, bounds.h);
            other.x = bounds.x + Test_Random(&seed, 0, 1) * (bounds.w - other.w);
            other.y = bounds.y + Test_Random(&seed, 0, 1) * (bounds.h - other.h);
            assert_true(other.w * other.h <= room.w * room.h || !holds_all_of(&region, other));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spans_hold_exactly_the_regions_pixels),
        cmocka_unit_test(bounds_are_tight),
        cmocka_unit_test(cells_cover_the_bounds_with_none_to_spare_and_meet_at_the_centre),
        cmocka_unit_test(the_room_is_within_the_region_and_no_rectangle_there_is_larger),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
