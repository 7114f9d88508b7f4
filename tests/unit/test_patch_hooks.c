/* The hooks file's reader. */
#include "common/memory.h"
#include "patch/hooks.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static void keep_message(void *user, const char *message) {
    const char **messages = user;
    *messages = Scratch_Keep(Memory_Format("%s%s\n", *messages, message));
}

static const char *faults_of(const char *text) {
    const char *messages = "";
    Hooks hooks = {NULL, 0};
    Faults faults = {.report = keep_message, .user = &messages, .file = "h.ini"};
    int fine = Hooks_Parse(&hooks, text, strlen(text), &faults);
    assert_int_equal(fine, !*messages);
    Hooks_Free(&hooks);
    return messages;
}

#define HOOK "[hook a]\nfile = A.CPP\nline = H();\n"

TEST(a_file_as_people_type_it_reads_like_a_clean_one) {
    const char *text =
        "\xEF\xBB\xBF; note\r\n[ Hook  zone in ]\r\n  FILE=A.CPP\r\n\r\n\tfunction = F ; where\r\n"
        "After = X\r\nevery = YES\r\nout = 2\r\nline = H(a, \"b ; c\"); ; why";
    Hooks hooks = {NULL, 0};
    Faults faults = {.file = "h.ini"};
    assert_true(Hooks_Parse(&hooks, text, strlen(text), &faults));
    assert_int_equal(hooks.count, 1);
    assert_string_equal(hooks.all->name, "zone in");
    assert_string_equal(hooks.all->function, "F");
    assert_string_equal(hooks.all->anchor, "X");
    assert_string_equal(hooks.all->line, "H(a, \"b ; c\");");
    assert_true(hooks.all->side == HOOK_AFTER && hooks.all->every && hooks.all->out == 2);
    Hooks_Free(&hooks);
}

TEST(a_bad_key_is_named_with_its_line) {
    assert_string_equal(faults_of(HOOK "befor = X\n"),
                        "h.ini:4: a hook has no key 'befor'; did you mean 'before'?\n");
    assert_contains(faults_of(HOOK "at = middle\n"), "h.ini:4: 'at' takes start, end or top, not 'middle'");
    assert_contains(faults_of(HOOK "after = X()\n"), "h.ini:4: 'after' takes one identifier");
    assert_contains(faults_of("[hook a]\nline = H(\xC2\xA0);\n"), "h.ini:2: 'line' takes plain ASCII");
    assert_contains(faults_of(HOOK "out = -1\n"), "h.ini:4: 'out' takes a number from 0 to 20");
    assert_contains(faults_of(HOOK "line = B();\n"), "h.ini:4: 'line' was already given on line 3");
    assert_contains(faults_of("[hook a]\nline = H(); // why\n"), "h.ini:2: 'line' takes one line of code");
}

TEST(keys_that_do_not_go_together_are_refused) {
    assert_contains(faults_of(HOOK), "h.ini:1: hook a needs exactly one of");
    assert_contains(faults_of(HOOK "function = F\nbefore = X\nafter = X\n"), "exactly one of");
    assert_contains(faults_of(HOOK "before = X\n"), "lacks its 'function'");
    assert_contains(faults_of(HOOK "function = F\nat = top\n"), "at = start");
    assert_contains(faults_of(HOOK "at = end\nevery = yes\n"), "takes no 'following', 'every' or 'out'");
    assert_contains(faults_of("[hook a]\nfile = S/CMakeLists.txt\nat = top\nline = x()\n"),
                    "only 'at = end'");
    assert_contains(faults_of("[hook a]\nfile = A\nfunction = F\nat = end\nline = H()\n"),
                    "no whole statement");
}

TEST(headings_name_one_hook_each) {
    assert_contains(faults_of("[hook]\n"), "h.ini:1: expected [hook NAME]");
    assert_contains(faults_of(HOOK "at = end\n" HOOK), "h.ini:5: there is already a hook named a");
}

TEST(a_path_stays_inside_the_engine) {
    static const char *const OUTSIDE[] = {"",     "/etc/a",   "../a", "A/../../a",
                                          "C:/a", "A\\..\\a", "A//a", ".git/config"};
    for (size_t i = 0; i < sizeof OUTSIDE / sizeof *OUTSIDE; i++)
        assert_false(Hooks_IsInnerPath(OUTSIDE[i]));
    assert_true(Hooks_IsInnerPath("SOURCES/3DEXT/A B.CPP"));
}

static const char *line_read_from(const char *file, const char *typed) {
    const char *text = Scratch_Keep(Memory_Format("[hook a]\nline = %s\nfile = %s\nat = end\n", typed, file));
    Hooks hooks = {0};
    const bool fine = Hooks_Parse(&hooks, text, strlen(text), &(Faults){.file = "h.ini"});
    const char *line = fine ? Scratch_Keep(Memory_Format("%s", hooks.all->line)) : faults_of(text);
    Hooks_Free(&hooks);
    return line;
}

TEST(a_semicolon_after_a_space_never_cuts_code_in_silence) {
    assert_string_equal(line_read_from("A.CPP", "f() ;"), "f();");
    assert_string_equal(line_read_from("A.CPP", "struct a {} ; "), "struct a {};");
    assert_string_equal(line_read_from("A.CPP", "f(); ;"), "f();");
    assert_string_equal(line_read_from("A.CPP", "void f() {} ; why"), "void f() {}");
    assert_string_equal(line_read_from("A.CPP", "#include <a> ; why"), "#include <a>");
    assert_string_equal(line_read_from("CMakeLists.txt", "f() ;"), "f()");
    static const char *const UNCLEAR[] = {"int a ; int b;", "int a ; why", "struct a {} ; int b;",
                                          "#define A f() ; g()"};
    for (size_t i = 0; i < sizeof UNCLEAR / sizeof *UNCLEAR; i++)
        assert_contains(line_read_from("A.CPP", UNCLEAR[i]), "h.ini:2: this line would end at");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_people_type_it_reads_like_a_clean_one),
        cmocka_unit_test(a_bad_key_is_named_with_its_line),
        cmocka_unit_test(keys_that_do_not_go_together_are_refused),
        cmocka_unit_test(headings_name_one_hook_each),
        cmocka_unit_test(a_path_stays_inside_the_engine),
        cmocka_unit_test(a_semicolon_after_a_space_never_cuts_code_in_silence),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
