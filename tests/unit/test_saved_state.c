/* The saved state: its text, its files, and its number in the game's variables. */
#include "CINE/mods/mods.h"
#include "common/files.h"
#include "common/memory.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

static const char VERSION_1[] =
    "lba2cine state 1\nplayed Lute/%D0%A1%20a%2Cb 206 77\nunplayed m/b 207\n"
    "owed m/b 0 -1 210 1 -1\ndue m/c\nchain m/a\nrest parts/b.ini\nahead 201 0 -3\n"
    "script 4 17 0 0\nastray 2\ncube 0\nvariable lute.helped -3\nbefore lute.helped 0\nend\n";

static const char *text_of(const SavedState *notes) {
    return Scratch_Keep(SavedState_Format(notes));
}

TEST(the_first_version_reads_and_is_written_again_to_the_byte) {
    SavedState notes = {0};
    assert_true(SavedState_Parse(&notes, VERSION_1));
    assert_string_equal(text_of(&notes), VERSION_1);
    assert_int_equal(
        SavedState_Find(&notes, (Note){.kind = NOTE_PLAYED, .name = "lute/\xD0\xA1 A,B"})->numbers[0], 206);
    assert_true(SavedState_Parse(&notes, "lba2cine state 1\r\n\r\n  Played m/a 200 77\r\nend"));
    assert_string_equal(text_of(&notes), "lba2cine state 1\nplayed m/a 200 77\nend\n");
    SavedState_Free(&notes);
}

TEST(a_text_that_is_cut_short_anywhere_is_no_state) {
    SavedState notes = {0};
    for (int length = 0; length < (int)strlen(VERSION_1) - 1; length++) {
        assert_false(SavedState_Parse(&notes, Scratch_Keep(Memory_Format("%.*s", length, VERSION_1))));
        assert_int_equal(notes.count, 0);
    }
    assert_false(SavedState_Parse(&notes, "lba2cine state 12\nend\n"));
}

TEST(any_names_in_any_order_give_one_text_that_a_console_line_can_carry) {
    enum {
        COUNT = 12
    };
    for (uint32_t seed = 1, trial = 0; trial < 200; trial++) {
        char names[COUNT][8] = {""};
        SavedState forwards = {0}, backwards = {0};
        for (int i = 0; i < COUNT; i++) {
            names[i][0] = (char)('a' + i);
            for (int at = Test_Random(&seed, 0, 6); at > 0; at--)
                names[i][at] = (char)Test_Random(&seed, 1, 255);
        }
        for (int i = 0; i < COUNT; i++) {
            assert_true(SavedState_Put(&forwards, (Note){NOTE_PLAYED, names[i], {i}}));
            assert_true(
                SavedState_Put(&backwards, (Note){NOTE_PLAYED, names[COUNT - 1 - i], {COUNT - 1 - i}}));
        }
        const char *text = text_of(&forwards);
        assert_string_equal(text, text_of(&backwards));
        for (const char *c = text; *c; c++)
            assert_true(*c == '\n' || (*c >= ' ' && *c <= '~' && !strchr(",|;\"", *c)));
        assert_true(SavedState_Parse(&backwards, text));
        for (int i = 0; i < COUNT; i++)
            assert_string_equal(
                SavedState_Find(&backwards, (Note){.kind = NOTE_PLAYED, .name = names[i]})->name, names[i]);
        SavedState_Free(&forwards);
        SavedState_Free(&backwards);
    }
}

TEST(a_number_fits_two_variables_and_no_likely_value_is_taken_for_one) {
    for (uint32_t seed = 1, trial = 0; trial < 1000; trial++) {
        const int32_t number = trial ? Test_Random(&seed, 0, (1 << 26) - 1) : (1 << 26) - 1;
        int32_t values[2];
        StateFiles_Encode(number, values);
        assert_true(values[0] == (int16_t)values[0] && values[1] == (int16_t)values[1]);
        assert_int_equal(StateFiles_Decode(values), number);
        values[trial % 2] = Test_Random(&seed, -10000, INT16_MAX);
        assert_int_equal(StateFiles_Decode(values), STATE_NONE);
    }
}

TEST(a_file_is_found_again_and_never_overwritten) {
    const char *folder = Scratch_Folder();
    const int32_t number = StateFiles_Store(folder, VERSION_1);
    assert_int_equal(StateFiles_Store(folder, VERSION_1), number);
    assert_string_equal(Scratch_Keep(StateFiles_Load(folder, number)), VERSION_1);

    const char *taken =
        Scratch_Write(Scratch_Keep(Memory_Format("%s/%07x.txt", folder, (unsigned)number)), "another");
    assert_int_equal(StateFiles_Store(folder, VERSION_1), number + 1);
    assert_string_equal(Scratch_Read(taken), "another");
    assert_int_equal(StateFiles_Store(Scratch_Path("no/such/folder"), VERSION_1), STATE_NONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_version_reads_and_is_written_again_to_the_byte),
        cmocka_unit_test(a_text_that_is_cut_short_anywhere_is_no_state),
        cmocka_unit_test(any_names_in_any_order_give_one_text_that_a_console_line_can_carry),
        cmocka_unit_test(a_number_fits_two_variables_and_no_likely_value_is_taken_for_one),
        cmocka_unit_test(a_file_is_found_again_and_never_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
