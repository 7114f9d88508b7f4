#include "CINE/core/core.h"
#include "support/test.h"

TEST(views_stand_until_the_world_is_drawn_again_and_an_overlay_lasts_one_frame) {
    const FrameInfo *info = FrameInfo_Get();
    FrameInfo_Reset();
    FrameInfo_NoteViews(true);
    FrameInfo_Present();
    FrameInfo_NoteOverlay();
    assert_true(info->shows_views && info->drew_views && info->shows_overlay);
    FrameInfo_Present();
    assert_true(info->shows_views && !info->drew_views && !info->shows_overlay);
    FrameInfo_NoteViews(false);
    FrameInfo_Present();
    assert_true(!info->shows_views && !info->drew_views);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(views_stand_until_the_world_is_drawn_again_and_an_overlay_lasts_one_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
