#include "capture/index.h"
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char *sample(void) {
    return Scratch_Read(CINE_SOURCE_DIR "/tests/fuzz/seeds/index/short.txt");
}

static int parse(Index *index, const char *text, size_t size) {
    char *copy = Memory_Format("%.*s", (int)size, text);
    const int ok = Index_Parse(index, copy, size, &(Faults){.file = "index"});
    free(copy);
    return ok;
}

static int is_accepted(const char *text, size_t size) {
    Index index;
    const int ok = parse(&index, text, size);
    Index_Free(&index);
    return ok;
}

static int is_accepted_with(const char *part, const char *instead) {
    const char *text = sample(), *at = strstr(text, part);
    const char *changed =
        Scratch_Keep(Memory_Format("%.*s%s%s", (int)(at - text), text, instead, at + strlen(part)));
    return is_accepted(changed, strlen(changed));
}

TEST(every_column_is_read) {
    Index index;
    assert_true(parse(&index, sample(), strlen(sample())));
    const IndexFrame *frames = index.frames;
    assert_int_equal(index.count, 3);
    assert_string_equal(index.head.facts[INDEX_ARCH], "x86_64");
    assert_true(frames[0].tick == INDEX_UNKNOWN && !frames[0].has_controller);
    assert_true(frames[1].has_controller && !frames[1].has_shown && frames[1].change == 560);
    assert_true(frames[2].hash == 0xAC && frames[2].controller.at.z == -6 && frames[2].shown.beta == 4095);
    assert_true(frames[2].blending);
    assert_string_equal(frames[2].reason, "blend:zone");
    assert_true(index.end.draws == 1220 && index.end.replay_checked == 3 &&
                index.end.replay_mismatch == INDEX_UNKNOWN);
    Index_Free(&index);
}

TEST(an_index_cut_anywhere_is_refused) {
    const char *text = sample();
    for (size_t size = 0; size < strlen(text) - 1; size++)
        assert_false(is_accepted(text, size));
}

TEST(a_damaged_or_newer_index_is_refused) {
    assert_false(is_accepted_with("capture 1", "capture 2"));
    assert_false(is_accepted_with("1 1 0", "# 1 1 0"));
    assert_false(is_accepted_with("2 2 0", "# 2 2 0"));
    assert_false(is_accepted_with("0ab", "ab"));
    assert_false(is_accepted_with("0ab", "0ag"));
    assert_false(is_accepted_with("1,2,3,", "1,2,"));
    assert_false(is_accepted_with("3 -\n", "3 -\nmore\n"));
}

TEST(what_git_or_an_editor_does_to_it_changes_nothing) {
    assert_true(is_accepted_with("lba2cine", "\xEF\xBB\xBF  LBA2CINE"));
    assert_true(is_accepted_with("none\n", "none \r\n\r\n\t"));
    assert_true(is_accepted_with("3 -\n", "3 -"));
}

TEST(a_comment_says_whose_pixels_the_frames_after_it_have) {
    const char *text = sample(), *at = strstr(text, "1 1 0");
    const char *told = Scratch_Keep(Memory_Format("%.*s# shows overlay\n%s", (int)(at - text), text, at));
    Index index;
    assert_true(parse(&index, told, strlen(told)));
    assert_int_equal(index.frames[0].shows, SHOWS_UNKNOWN);
    assert_int_equal(index.frames[1].shows, SHOWS_OVERLAY);
    assert_int_equal(index.frames[2].shows, SHOWS_OVERLAY);
    Index_Free(&index);
}

TEST(notes_are_read_wherever_they_stand_and_lose_their_control_characters) {
    const char *text = Scratch_Keep(Memory_Format(
        "%s  # Program  my engine \r\n# given 1 = a\tb\x1B[2J\xFF\n# givens\n# version 1.2 beta", sample()));
    Index index;
    assert_true(parse(&index, text, strlen(text)));
    assert_string_equal(index.notes.program, "my engine");
    assert_string_equal(index.notes.version, "1.2 beta");
    assert_int_equal(index.notes.given.count, 1);
    assert_string_equal(index.notes.given.names[0], "1 = a b?[2J?");
    Index_Free(&index);
}

TEST(a_line_is_only_in_one_as_often_as_that_has_it_more_than_the_other) {
    unsigned seed = 2;
    for (int round = 0; round < 300; round++) {
        IndexNotes notes[2] = {{0}, {0}};
        int surplus[5] = {0};
        for (int i = 0; i < round % 20; i++) {
            const int side = rand_r(&seed) % 2, line = rand_r(&seed) % 5;
            Files_AddToList(&notes[side].given, Memory_Format("%d", line));
            surplus[line] += side == 0 ? 1 : -1;
        }
        FileList only = IndexNotes_OnlyIn(&notes[0], &notes[1]);
        for (size_t i = 0; i < only.count; i++)
            assert_true(surplus[only.names[i][0] - '0']-- > 0);
        for (int line = 0; line < 5; line++)
            assert_true(surplus[line] <= 0);
        Files_FreeList(&only);
        IndexNotes_Free(&notes[0]);
        IndexNotes_Free(&notes[1]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_column_is_read),
        cmocka_unit_test(an_index_cut_anywhere_is_refused),
        cmocka_unit_test(a_damaged_or_newer_index_is_refused),
        cmocka_unit_test(what_git_or_an_editor_does_to_it_changes_nothing),
        cmocka_unit_test(a_comment_says_whose_pixels_the_frames_after_it_have),
        cmocka_unit_test(notes_are_read_wherever_they_stand_and_lose_their_control_characters),
        cmocka_unit_test(a_line_is_only_in_one_as_often_as_that_has_it_more_than_the_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
