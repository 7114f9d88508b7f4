/* cam_blend_interior. */
#include "CINE/fixed.h"
#include "support/peak.h"
#include "support/test.h"

#include <stdlib.h>

enum {
    BLEND_TICKS = 30
};

/* Along the far wall: the room scrolls at tick 77, and from tick 125 to 165 a post hides some of the hero. */
#define BEHIND_THE_POSTS \
    "ticks = 170\n[script]\n0 = cube 2\n3 = teleport 15872 256 12000 3072\n25 = input up 145\n"
#define OUT_OF_THE_DOOR \
    "ticks = 90\n[script]\n0 = cube 2\n3 = teleport 17000 256 15600 1024\n15 = input up 25\n"

TEST(a_scroll_glides) {
    const EnginePair pair = Engine_RunBoth(BEHIND_THE_POSTS "12 = cam_blend_interior 1\n");
    assert_peak_within(pair, "an interior's scroll", Engine_TickOf(pair.patched, "blend:recentre"),
                       BLEND_TICKS, 25);
    assert_differs_in_blends(pair);
}

static int32_t pixels_differing(CinePicture a, CinePicture b, int32_t dx, int32_t dy) {
    enum {
        BORDER = 8
    };
    int32_t count = 0;
    for (int32_t y = abs(dy) + BORDER; y < a.h - abs(dy) - BORDER; y++)
        for (int32_t x = abs(dx) + BORDER; x < a.w - abs(dx) - BORDER; x++)
            count += a.pixels[y * a.stride + x] != b.pixels[(y + dy) * b.stride + x + dx];
    return count;
}

/* A room has no perspective, so a frame in mid-glide must be the stock one, moved. */
TEST(bricks_hide_actors_in_a_glide_as_they_do_in_stock) {
    const EnginePair pair = Engine_RunBoth("keep = 130,140,150,160\n" BEHIND_THE_POSTS
                                           "12 = cam_blend_interior 1; cam_blend_dur 110\n");
    for (int32_t tick = 130; tick <= 160; tick += 10) {
        const IndexFrame *frame = Engine_Frame(pair.patched, tick);
        const int32_t x = frame->shown.at.x - frame->controller.at.x,
                      z = frame->shown.at.z - frame->controller.at.z;
        const CinePicture shown = Engine_Pixels(pair.patched, Engine_FrameNumber(pair.patched, tick));
        const CinePicture stock = Engine_Pixels(pair.stock, Engine_FrameNumber(pair.stock, tick));
        const int32_t dx = (int32_t)Fixed_Divide((int64_t)(x - z) * 24, 512),
                      dy = (int32_t)Fixed_Divide((int64_t)(x + z) * 12, 512);
        assert_true(abs(dx) > 20);
        assert_int_equal(pixels_differing(shown, stock, dx, dy), 0);
    }
}

TEST(the_camera_settles_into_place_on_coming_outside) {
    const EnginePair pair = Engine_RunBoth(OUT_OF_THE_DOOR "12 = cam_blend_interior 1\n");
    const int32_t out = Engine_TickOf(pair.patched, "blend:arrival");
    assert_int_not_equal(Engine_Frame(pair.patched, out + 10)->hash,
                         Engine_Frame(pair.stock, out + 10)->hash);
    assert_in_range(Engine_PeakChange(pair.patched, out + 1, out + BLEND_TICKS + 1), 1000, 8000);
    assert_same_from(pair.stock, pair.patched, out + BLEND_TICKS + 1);
}

TEST(it_is_off_at_first) {
    const EnginePair pair = Engine_RunBoth(OUT_OF_THE_DOOR "12 = cam_follow 1\n");
    assert_int_equal(Engine_Number(pair.patched, "scene.cube"), 0);
    assert_same_frames(pair.stock, pair.patched);
}

TEST(a_stock_recording_replays_with_it_on) {
    const EngineRun *recorded = Engine_Run(STOCK, "record = yes\n" BEHIND_THE_POSTS);
    const EngineRun *replayed = Engine_Run(PATCHED, "replay = %s\n[cfg]\nFollowCamBlendInterior = 1\n",
                                           Engine_Path(recorded, "recording.rec"));
    assert_replayed(recorded, replayed);
    assert_string_equal(Engine_Reasons(replayed, 12), "blend:recentre");
}

int main(void) {
    Engine_Require();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_scroll_glides),
        cmocka_unit_test(bricks_hide_actors_in_a_glide_as_they_do_in_stock),
        cmocka_unit_test(the_camera_settles_into_place_on_coming_outside),
        cmocka_unit_test(it_is_off_at_first),
        cmocka_unit_test(a_stock_recording_replays_with_it_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
