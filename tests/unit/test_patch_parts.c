/* What a part of the patch keeps of a file, and of a hooks file. */
#include "common/memory.h"
#include "patch/excerpt.h"
#include "patch/hooks.h"
#include "patch/parts.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static const char *said;

static void note(void *user, const char *message) {
    (void)user;
    said = Scratch_Keep(Memory_Format("%s", message));
}

static const char *excerpt(const char *text) {
    char header[] = "CINE/spoon.h", *names[] = {header};
    Blob whole = {0};
    Blob_AddText(&whole, text);
    said = "";
    const Blob kept =
        Excerpt_Make(whole, "soup", &(FileList){names, 1}, &(Faults){.report = note, .file = "f"});
    Blob_Free(&whole);
    return Scratch_Keep((char *)kept.data);
}

TEST(marked_lines_and_absent_headers_are_left_out) {
    static const char *const CASES[][2] = {
        {"a\nb; /* not in soup */\nc", "a\nc"},
        {"a\r\nb;  /* not in soup */ \r\nc\r\n", "a\r\nc\r\n"},
        {"a\n  /* not in soup { */\nb\n\nb\n  /* } not in soup */\nc\n", "a\nc\n"},
        {"a()\nb() # not in soup\n# not in soup {\nb()\n# } not in soup\n", "a()\n"},
        {"#include \"CINE/spoon.h\"\n#include \"CINE/spoon.hpp\"\n", "#include \"CINE/spoon.hpp\"\n"},
        {"a\n\nb /* not in soup */\n\nc\n", "a\n\nc\n"},
        {"b /* not in soup */\n\na {\nb /* not in soup */\n\nc\n\nb /* not in soup */\n}\n\nb /* not in soup "
         "*/",
         "a {\nc\n}\n"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        assert_string_equal(excerpt(CASES[i][0]), CASES[i][1]);
        assert_string_equal(said, "");
    }
}

TEST(all_else_stays_to_the_byte) {
    const char *text =
        "\n\na {\n\n \n}\nb /* not in stew */\n/* salt is not in soup */\nc /* not in soups */\n\n";
    assert_string_equal(excerpt(text), text);
    assert_string_equal(excerpt(""), "");
}

TEST(marks_that_do_not_pair_up_are_named) {
    excerpt("a\n/* not in soup { */\nb\n");
    assert_contains(said, "f:2: no '} not in soup' closes this mark");
    excerpt("a\n\n/* } not in soup */\n");
    assert_contains(said, "f:3: this closes no");
    excerpt("/* not in soup { */\n/* not in soup { */\n/* } not in soup */\n");
    assert_contains(said, "f:2: the mark on line 1 is still open");
}

TEST(sections_and_keys_of_a_part_add_up) {
    const char *text = "[part soup]\nfiles = A/B: c.*\td.h\nhooks = stir\n[hook x]\nfiles = Z: z\n"
                       "[PART  Soup]\r\n  Files = E : f\r\nhooks = taste  serve\r\n";
    Parts parts = {NULL, 0};
    assert_true(Parts_Parse(&parts, text, strlen(text), &(Faults){.file = "f"}));
    assert_int_equal(parts.count, 1);
    const Part *soup = Parts_Find(&parts, "soup");
    assert_true(Part_HasFile(soup, "A/B/c.cpp") && Part_HasFile(soup, "A/B/d.h") &&
                Part_HasFile(soup, "E/f"));
    assert_false(Part_HasFile(soup, "A/B/cc.h") || Part_HasFile(soup, "A/B/d.c") ||
                 Part_HasFile(soup, "Z/z"));
    assert_true(Part_HasHook(soup, "stir") && Part_HasHook(soup, "serve"));
    assert_false(Part_HasHook(soup, "x"));
    Parts_Free(&parts);
}

TEST(a_faulty_part_is_named_with_its_line) {
    static const char *const CASES[][2] = {
        {"[part]\n", "f:1: a part's name is one word"},
        {"[part a]\nfiles = b.c\n", "f:2: 'files' takes a folder, a colon and names"},
        {"[part a]\nfiles = A B: c\n", "f:2: 'files' takes a folder"},
        {"[part a]\n\nhook = b\n", "f:3: a part has no key 'hook'; did you mean 'hooks'?"},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        Parts parts = {NULL, 0};
        assert_false(
            Parts_Parse(&parts, CASES[i][0], strlen(CASES[i][0]), &(Faults){.report = note, .file = "f"}));
        assert_contains(said, CASES[i][1]);
        Parts_Free(&parts);
    }
}

TEST(a_hook_is_written_as_it_was_read) {
    const char *text =
        "\n[hook a]\nfile = A.CPP\nfunction = F\nbefore = G\nfollowing = H\nout = 2\nline = I();\n"
        "\n[hook b]\nfile = A.CPP\nfunction = F\nafter = G\nevery = yes\nline = I();\n"
        "\n[hook c]\nfile = A.CPP\nfunction = F\nat = start\nline = I();\n"
        "\n[hook d]\nfile = A.CPP\nat = top\nline = #include \"a.h\"\n"
        "\n[hook e]\nfile = CMakeLists.txt\nat = end\nline = e()\n";
    Hooks hooks = {NULL, 0};
    Blob written = {0};
    assert_true(Hooks_Parse(&hooks, text, strlen(text), &(Faults){.file = "f"}));
    for (int i = 0; i < hooks.count; i++)
        Hook_Write(&hooks.all[i], &written);
    assert_string_equal(Blob_Text(written), text);
    Blob_Free(&written);
    Hooks_Free(&hooks);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marked_lines_and_absent_headers_are_left_out),
        cmocka_unit_test(all_else_stays_to_the_byte),
        cmocka_unit_test(marks_that_do_not_pair_up_are_named),
        cmocka_unit_test(sections_and_keys_of_a_part_add_up),
        cmocka_unit_test(a_faulty_part_is_named_with_its_line),
        cmocka_unit_test(a_hook_is_written_as_it_was_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
