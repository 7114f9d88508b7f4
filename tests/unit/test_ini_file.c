#include "CINE/ini_file.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

static char seen[8192];

#define NOTE(...) snprintf(seen + strlen(seen), sizeof seen - strlen(seen), __VA_ARGS__)

static void note_section(void *user, char *heading, int line) {
    (void)user;
    NOTE("%d[%s]", line, heading);
}

static void note_entry(void *user, const IniEntry *entry) {
    (void)user;
    NOTE("%d<%s|%s>", entry->line, entry->key, entry->value);
}

static void note_fault(void *user, const char *message) {
    (void)user;
    NOTE("{%s}", message);
}

static const IniHandler NOTES = {note_section, note_entry, NULL};

static const char *parse_bytes(const char *text, size_t size) {
    Faults faults = {note_fault, NULL, "f", 0, 0};
    seen[0] = '\0';
    const bool fine = IniFile_Parse(text, size, &NOTES, &faults);
    assert_int_equal(fine, faults.errors == 0);
    return seen;
}

static const char *parse(const char *text) {
    return parse_bytes(text, strlen(text));
}

TEST(files_as_people_save_them_read_alike) {
    static const char *const FORMS[] = {
        "[a]\nk=v\nl=\n[b c]\n",
        "\xEF\xBB\xBF[a]\r\nk = v\r\nl =\r\n[b c]",
        "\xC2\xA0[a\xC2\xA0]\xC2\xA0# why\n\xEF\xBB\xBFk\xC2\xA0= v\f\nl=\n[b\xE2\x80\xAF"
        "c]\n// x\n\x1A",
        "  [ a ] ; why\r\tk\t=\tv ; why\r    l = ; none\r[b c]\r; caf\xE9\r# x",
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++)
        assert_string_equal(parse(FORMS[i]), "1[a]2<k|v>3<l|>4[b c]");
}

TEST(values_stay_whole) {
    assert_string_equal(
        parse("[a]\nk = f();\nl = t=\"it's you; come in ; now\" ; no\n0:5 = a=b\nn = 5\" ; no"),
        "1[a]2<k|f();>3<l|t=\"it's you; come in ; now\">4<0:5|a=b>5<n|5\">");
}

TEST(long_lines_and_headings_stay_whole) {
    char text[4096], expected[4096];
    for (int length = 40; length < 1500; length++) {
        snprintf(text, sizeof text, "[%0*d]\nk = %0*d\nl = 1\n", length, 1, length, 2);
        snprintf(expected, sizeof expected, "1[%0*d]2<k|%0*d>3<l|1>", length, 1, length, 2);
        assert_string_equal(parse(text), expected);
    }
}

TEST(any_value_comes_back_whole_from_the_pieces_that_inih_is_given) {
    static const char SIGNS[] = "  \t;;:#[=|x";
    uint32_t seed = 11;
    for (int round = 0; round < 3000; round++) {
        char value[800] = "\"", text[2400], expected[900];
        const int length = Test_Random(&seed, 1, 700);
        for (int i = 1; i < length;) {
            const char sign = SIGNS[Test_Random(&seed, 0, sizeof SIGNS - 2)];
            for (int run = Test_Random(&seed, 0, 99) ? 1 : 250; run > 0 && i < length; run--)
                value[i++] = sign;
        }
        value[length] = '"';
        snprintf(text, sizeof text, "[a]\nk:1 =%*s%s%*s\nl=2", (int)Test_Random(&seed, 0, 500), "", value,
                 (int)Test_Random(&seed, 0, 500), "");
        snprintf(expected, sizeof expected, "1[a]2<k:1|%s>3<l|2>", value);
        assert_string_equal(parse(text), expected);
    }
}

TEST(no_control_character_reaches_a_handler_or_a_message) {
    assert_string_equal(parse("[a\033]\n[b]\nk = \033[2J\nl = \xC2\x9B\nm = \xE2\x80\xAE\nn = 1 ; \033"),
                        "{f:1: this line holds an invisible control character (U+001B): '[a?'}2[b]"
                        "{f:3: this line holds an invisible control character (U+001B): 'k = ?[2J'}"
                        "{f:4: this line holds an invisible control character (U+009B): 'l = ?\?'}"
                        "{f:5: this line holds an invisible control character (U+202E): 'm = ?\?\?'}6<n|1>");
}

TEST(every_bad_line_is_named) {
    assert_string_equal(parse("k=1\n[a\nl=2\n[b]\nword\n=3\nm=4\nlast"),
                        "{f:1: 'k' needs a [heading] above it}{f:2: this heading lacks its closing ]}4[b]"
                        "{f:5: expected 'key = value' or a [heading], not 'word'}"
                        "{f:6: expected 'key = value' or a [heading], not '=3'}7<m|4>"
                        "{f:8: expected 'key = value' or a [heading], not 'last'}");
}

TEST(other_encodings_are_named) {
    assert_non_null(strstr(parse_bytes("\xFF\xFE[\0a\0", 6), "UTF-16"));
    assert_non_null(strstr(parse_bytes("\0[\0a", 4), "UTF-16"));
    assert_non_null(strstr(parse("{\\rtf1\\ansi"), "word processor"));
    assert_non_null(strstr(parse("[a]\nk = caf\xE9\n"), "f:2: this line is not UTF-8"));
}

TEST(folders_and_large_files_are_refused) {
    Faults faults = {note_fault, NULL, NULL, 0, 0};
    seen[0] = '\0';
    assert_false(IniFile_Read(CINE_SOURCE_DIR, 1024, &NOTES, &faults));
    assert_non_null(strstr(seen, "it is a folder"));
    assert_false(IniFile_Read(CINE_SOURCE_DIR "/LICENSE", 1024, &NOTES, &faults));
    assert_non_null(strstr(seen, "LICENSE: larger than the limit of 1 KiB"));
}

TEST(hints_offer_only_near_words) {
    static const char *const WORDS[] = {"move", "modify", "enable", NULL};
    Hint hint;
    assert_string_equal(Hint_Among(&hint, "MVOE", WORDS), "; did you mean 'move'?");
    assert_string_equal(Hint_Among(&hint, "enabled", WORDS), "; did you mean 'enable'?");
    assert_string_equal(Hint_Among(&hint, "jump", WORDS), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_as_people_save_them_read_alike),
        cmocka_unit_test(values_stay_whole),
        cmocka_unit_test(long_lines_and_headings_stay_whole),
        cmocka_unit_test(any_value_comes_back_whole_from_the_pieces_that_inih_is_given),
        cmocka_unit_test(no_control_character_reaches_a_handler_or_a_message),
        cmocka_unit_test(every_bad_line_is_named),
        cmocka_unit_test(other_encodings_are_named),
        cmocka_unit_test(folders_and_large_files_are_refused),
        cmocka_unit_test(hints_offer_only_near_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
