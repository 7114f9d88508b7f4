/* lba2cine compare, on captures of a mock engine. */
#include "common/files.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

/* `rest` follows [route]. */
static const char *capture_as(const char *folder, const char *rest) {
    const char *route = Scratch_Write("route.ini", Scratch_Keep(Memory_Format("[route]\n%s", rest)));
    assert_status(RUN_CINE("capture", route, "--engine", MOCK_ENGINE, "--game-dir", ".", "-o", folder), 0);
    return folder;
}

static const char *capture(const char *rest) {
    return capture_as(Scratch_Folder(), rest);
}

static int count_of(const char *text, const char *part) {
    int count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(the_same_route_twice_gives_the_same_index) {
    const char *a = capture("ticks = 20"), *b = capture("ticks = 20");
    const RunResult result = RUN_CINE("compare", a, b);
    assert_status(result, 0);
    assert_string_equal(result.out, "identical: 21 frames\n");
    assert_status(
        RUN("cmp", Scratch_Keep(Files_Join(a, "index.txt")), Scratch_Keep(Files_Join(b, "index.txt"))), 0);
}

TEST(one_bit_of_one_pixel_is_found_and_shown) {
    const char *page = Scratch_Path("page.html");
    const RunResult result = RUN_CINE("compare", capture("ticks = 20\nkeep = 12"),
                                      capture("ticks = 20\nkeep = 12\n[script]\n12 = dot"), "--report", page);
    assert_status(result, 1);
    assert_contains(result.out, "first differing frame: 13\n1 of 21 frames differ:\n  frame 13 (tick 12)\n");
    assert_contains(Scratch_Read(page), "Frame 13: 1 pixel differs, in x 200-200, y 150-150");
    assert_int_equal(count_of(Scratch_Read(page), "src=\"data:image/png;base64,iVBORw0KGgo"), 3);
    assert_int_equal(count_of(Scratch_Read(page), "src="), 3);
    assert_contains(Scratch_Read(page), "<svg");
}

TEST(every_range_is_named_with_the_way_to_get_its_pictures) {
    const RunResult result = RUN_CINE("compare", capture("ticks = 20"),
                                      capture("ticks = 22\n[script]\n3 = dot\n4 = dot\n5 = dot\n9 = dot"),
                                      "--report", Scratch_Path("page.html"));
    assert_status(result, 1);
    assert_contains(result.out, "21 frames against 23");
    assert_contains(result.out,
                    "  frames 4-6 (ticks 3-5)\n  frame 10 (tick 9)\n  frames 21-22 (ticks 20-21)\n");
    assert_contains(result.out, "--keep 4,10\n");
    assert_contains(Scratch_Read("page.html"), "Only B has these frames");
}

TEST(games_that_drew_differently_differ_before_it_shows) {
    const RunResult result =
        RUN_CINE("compare", capture("ticks = 5"), capture("ticks = 5\n[script]\n1 = draw"));
    assert_status(result, 1);
    assert_contains(result.out, "0 random draws against 1");
    assert_lacks(result.out, "identical");
}

TEST(what_the_runs_were_made_with_is_named_where_it_differs) {
    const RunResult result =
        RUN_CINE("compare", capture("ticks = 5"), capture("ticks = 5\nstep = 8\nsound = dummy\nrain = on"));
    assert_contains(result.out, "the route differs");
    assert_contains(result.out, "the step differs: 16 against 8");
    assert_contains(result.out, "the sound differs: none against dummy");
    assert_lacks(result.out, "architecture");
}

TEST(the_lines_and_settings_that_only_one_run_had_are_listed) {
    Scratch_Write("a.cfg", "; A remark: none\r\nShadow: 3\r\nLanguage: English\r\nGamma: 1\r\n");
    Scratch_Write("b.cfg", "Language: English\nShadow: 1\nGamma: 2\n");
    Scratch_Write("a.lba", "a save");
    const char *a =
        capture("ticks = 5\ncfg = a.cfg\nload = a.lba\n[cfg]\nGamma = 7\n[script]\n1 = say; say\n2 = <b>");
    const char *b = capture("ticks = 5\ncfg = b.cfg\n[cfg]\nGamma = 7\n[script]\n1 = say\n1+1 = press p");
    const RunResult result = RUN_CINE("compare", a, b, "--report", Scratch_Path("page.html"));
    assert_string_equal(result.out, "note: the route differs:\n"
                                    "  only in A: load = a.lba, hash ba815e0665e5dbe1\n"
                                    "  only in A: cfg Shadow = 3\n"
                                    "  only in A: 1 = say\n"
                                    "  only in A: 2 = <b>\n"
                                    "  only in B: cfg Shadow = 1\n"
                                    "  only in B: 1+1 = press p\n"
                                    "identical: 6 frames\n");
    assert_contains(Scratch_Read("page.html"), "2 = &#60;b&#62;\n</td><td>cfg Shadow = 1\n");
    assert_contains(RUN_CINE("compare", capture("ticks = 5\n[script]\n1 = a; b"),
                             capture("ticks = 5\n[script]\n1 = b; a"))
                        .out,
                    "only in the order of its lines");
}

TEST(the_program_and_the_version_behind_each_side_are_named) {
    const char *route = Scratch_Write("route.ini", "[route]\nticks = 3\n[script]\n0 = cam_follow 1\n");
    const char *stage = Scratch_Folder(), *engine = Scratch_Folder(), *program = Scratch_Path("lba2cc");
    const char *script = "cp \"$0\" \"$1\" && printf 'lba2cine 0.9.1 sources 0123456789ab\\0' >> \"$1\"";
    assert_status(RUN("sh", "-c", script, MOCK_PATCHED, program), 0);
    assert_status(RUN_CINE("capture", route, "-o", stage), 0);
    assert_status(RUN_CINE("capture", route, "-o", engine, "--engine", program, "--game-dir", ".", "--exec",
                           "=>Game 1.2 \xC2\xB7 Linux"),
                  0);
    const RunResult result = RUN_CINE("compare", stage, engine, "--report", Scratch_Path("page.html"));
    assert_contains(result.out,
                    Scratch_Keep(Memory_Format("the program differs: the stage against %s\n", program)));
    const char *own = RUN_CINE("--version").out;
    assert_contains(Scratch_Read("page.html"),
                    Scratch_Keep(Memory_Format("<th>version</th><td>%.*s</td>", (int)strlen(own) - 1, own)));
    assert_contains(Scratch_Read("page.html"), "Game 1.2, with lba2cine 0.9.1 sources 0123456789ab</td>");
}

TEST(every_kept_frame_that_differs_is_shown_also_if_one_side_alone_kept_it) {
    const char *script =
        "ticks = 150\nsize = 320x200\nkeep = frames 4-6, 140\n[script]\n3 = dot\n4 = dot\n5 = dot\n";
    for (int tick = 7; tick < 150; tick += 2)
        script = Scratch_Keep(Memory_Format("%s%d = dot\n", script, tick));
    const char *a = capture("ticks = 150\nsize = 320x200\nkeep = frames 1-5, 140"),
               *page = Scratch_Path("page.html");
    assert_status(RUN_CINE("compare", a, capture(script), "--report", page), 1);
    assert_contains(Scratch_Read(page), "Frame 4: 1 pixel");
    assert_contains(Scratch_Read(page), "Frame 5: 1 pixel");
    assert_contains(Scratch_Read(page), "A did not keep frame 6");
    assert_contains(Scratch_Read(page), "Frame 140: 1 pixel");
    assert_int_equal(count_of(Scratch_Read(page), "src="), 3 + 3 + 1 + 3);
}

TEST(two_sizes_are_an_error) {
    const RunResult result = RUN_CINE("compare", capture("ticks = 5"), capture("ticks = 5\nsize = 320x200"));
    assert_status(result, 1);
    assert_contains(result.err, "its size is 320x200");
    assert_string_equal(result.out, "");
}

TEST(a_picture_that_is_not_its_frame_is_not_shown) {
    const char *a = capture("ticks = 5\nkeep = all"),
               *b = capture("ticks = 5\nkeep = all\n[script]\n2 = dot");
    assert_status(
        RUN("cp", Scratch_Keep(Files_Join(a, "frames/000003.png")), Scratch_Keep(Files_Join(b, "frames"))),
        0);
    assert_status(RUN_CINE("compare", a, b, "--report", Scratch_Path("page.html")), 1);
    assert_contains(Scratch_Read("page.html"), "is not the one in its index");
}

TEST(a_name_stays_text_in_the_report) {
    const char *folder = capture_as(Scratch_Path("<b>&"), "ticks = 5");
    assert_status(RUN_CINE("compare", folder, folder, "--report", Scratch_Path("page.html")), 0);
    assert_contains(Scratch_Read("page.html"), "&#60;b&#62;&#38;");
    assert_status(RUN_CINE("compare", folder, folder, "--report", Scratch_Path("no/such/page.html")), 1);
}

TEST(wrong_usage_gives_status_2_and_a_missing_capture_1) {
    assert_status(RUN_CINE("compare", "a"), 2);
    assert_status(RUN_CINE("compare", "a", "b", "--report"), 2);
    assert_status(RUN_CINE("compare", "a", "b", "--fast"), 2);
    assert_status(RUN_CINE("compare", Scratch_Path("a"), Scratch_Folder()), 1);
}

TEST(a_report_replaces_only_a_report) {
    const char *a = capture("ticks = 5"), *b = capture("ticks = 6");
    const char *const theirs[] = {Scratch_Keep(Files_Join(a, "index.txt")),
                                  Scratch_Write("mine.html", "<!DOCTYPE html>")};
    for (int i = 0; i < 2; i++) {
        const char *before = Scratch_Read(theirs[i]);
        const RunResult result = RUN_CINE("compare", a, a, "--report", theirs[i]);
        assert_status(result, 1);
        assert_contains(result.err, "not a report of ours");
        assert_string_equal(Scratch_Read(theirs[i]), before);
    }
    const char *page = Scratch_Write("empty.html", "");
    assert_status(RUN_CINE("compare", a, b, "--report", page), 1);
    assert_contains(Scratch_Read(page), b);
    assert_status(RUN_CINE("compare", a, a, "--report", page), 0);
    assert_lacks(Scratch_Read(page), b);
    assert_contains(
        RUN("sh", "-c", "\"$0\" compare \"$1\" \"$1\" --report /dev/stdout | cat", CINE_PROGRAM, a).out,
        "<title>");
}

TEST(a_report_that_is_cut_short_leaves_the_earlier_one) {
    const char *a = capture("ticks = 5"), *page = Scratch_Path("earlier.html");
    assert_status(RUN_CINE("compare", a, a, "--report", page), 0);
    const char *before = Scratch_Read(page), *limited = "ulimit -c 0; ulimit -f 1; exec \"$0\" \"$@\"";
    assert_true(RUN("sh", "-c", limited, CINE_PROGRAM, "compare", a, a, "--report", page).status > 128);
    assert_string_equal(Scratch_Read(page), before);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_same_route_twice_gives_the_same_index),
        cmocka_unit_test(one_bit_of_one_pixel_is_found_and_shown),
        cmocka_unit_test(every_range_is_named_with_the_way_to_get_its_pictures),
        cmocka_unit_test(games_that_drew_differently_differ_before_it_shows),
        cmocka_unit_test(what_the_runs_were_made_with_is_named_where_it_differs),
        cmocka_unit_test(the_lines_and_settings_that_only_one_run_had_are_listed),
        cmocka_unit_test(the_program_and_the_version_behind_each_side_are_named),
        cmocka_unit_test(every_kept_frame_that_differs_is_shown_also_if_one_side_alone_kept_it),
        cmocka_unit_test(two_sizes_are_an_error),
        cmocka_unit_test(a_picture_that_is_not_its_frame_is_not_shown),
        cmocka_unit_test(a_name_stays_text_in_the_report),
        cmocka_unit_test(wrong_usage_gives_status_2_and_a_missing_capture_1),
        cmocka_unit_test(a_report_replaces_only_a_report),
        cmocka_unit_test(a_report_that_is_cut_short_leaves_the_earlier_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
