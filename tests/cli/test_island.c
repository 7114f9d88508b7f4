#include "common/files.h"
#include "island/formats.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

TEST(it_is_the_same_on_every_run) {
    const char *one = Scratch_Path("one"), *other = Scratch_Path("an other/island");
    assert_status(RUN_CINE("island", one), 0);
    assert_status(RUN_CINE("island", other), 0);
    assert_true(Files_IsFile(Scratch_Path("one/scene.hqr")));
    assert_status(RUN("diff", "-r", one, other), 0);
}

TEST(it_replaces_an_earlier_island_whole) {
    const char *folder = Scratch_Folder(), *fresh = Scratch_Folder();
    assert_status(RUN_CINE("island", "--rain", folder), 0);
    assert_status(RUN_CINE("island", folder), 0);
    assert_status(RUN_CINE("island", fresh), 0);
    assert_status(RUN("diff", "-r", folder, fresh), 0);
}

TEST(it_refuses_a_folder_that_holds_anything_else) {
    Scratch_Write("retail/scene.hqr", "the real game");
    const RunResult result = RUN_CINE("island", Scratch_Path("retail"));
    assert_status(result, 1);
    assert_contains(result.err, "scene.hqr");
    assert_string_equal(Scratch_Read("retail/scene.hqr"), "the real game");
    assert_false(Files_IsFile(Scratch_Path("retail/ress.hqr")));
}

TEST(also_an_island_that_was_edited_or_added_to) {
    static const char *const FILES[] = {"text.hqr", "music/mine.wav"};
    for (int i = 0; i < 2; i++) {
        assert_status(RUN_CINE("island", Scratch_Path("edited-%d", i)), 0);
        const char *file = Scratch_Write(Scratch_Path("edited-%d/%s", i, FILES[i]), "mine");
        assert_status(RUN_CINE("island", Scratch_Path("edited-%d", i)), 1);
        assert_string_equal(Scratch_Read(file), "mine");
    }
}

/* It throws outline 0 at a blow and 1 where a ball lands, so a shape there would change cube 1's frames. */
TEST(the_outlines_that_the_engine_picks_by_itself_have_no_points) {
    Blob bank = Format_Outlines();
    for (size_t outline = 0; outline < 2; outline++)
        assert_int_equal(bank.data[bank.data[4 * outline] + 1], 0);
    Blob_Free(&bank);
}

TEST(the_stage_says_when_a_scene_is_for_a_cube_that_it_cannot_show) {
    const char *room =
        Scratch_Write("room/scene.ini", "[trigger]\ncube = 3\nzone = 1\n[timeline]\n1 = game wait\n");
    const char *hall =
        Scratch_Write("hall/scene.ini", "[trigger]\ncube = 2\nzone = 1\n[timeline]\n1 = game wait\n");
    const RunResult result = RUN_CINE("play", "--headless", "--frames", "1", room);
    assert_status(result, 0);
    assert_contains(result.out, "shows cube 0 in place of cube 3");
    assert_null(strstr(RUN_CINE("play", "--headless", "--frames", "1", hall).out, "in place of"));
}

TEST(wrong_usage_is_status_2) {
    assert_status(RUN_CINE("island"), 2);
    assert_status(RUN_CINE("island", "a", "b"), 2);
    assert_status(RUN_CINE("island", "--snow", "a"), 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_the_same_on_every_run),
        cmocka_unit_test(it_replaces_an_earlier_island_whole),
        cmocka_unit_test(it_refuses_a_folder_that_holds_anything_else),
        cmocka_unit_test(also_an_island_that_was_edited_or_added_to),
        cmocka_unit_test(the_outlines_that_the_engine_picks_by_itself_have_no_points),
        cmocka_unit_test(the_stage_says_when_a_scene_is_for_a_cube_that_it_cannot_show),
        cmocka_unit_test(wrong_usage_is_status_2),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
