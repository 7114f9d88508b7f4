/* Where hooks land. Each case is a source with a line "@" wherever the hook must go. */
#include "common/memory.h"
#include "patch/marked.h"
#include "patch/unhook.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

static const char *messages;

static void keep_message(void *user, const char *message) {
    (void)user;
    messages = Scratch_Keep(Memory_Format("%s%s\n", messages, message));
}

static const char *patch_with(const char *hooks_text, const char *source) {
    Hooks hooks = {NULL, 0};
    Faults faults = {.report = keep_message, .file = "K.CPP"};
    Blob clean = {0};
    Blob_AddText(&clean, source);
    messages = "";
    if (!Hooks_Parse(&hooks, hooks_text, strlen(hooks_text), &faults))
        fail_msg("%s", messages);
    Blob patched = Marked_Insert(clean, "K.CPP", &hooks, &faults);
    Blob reverted = Unhook_Text(patched, &(WrittenHooks){"K.CPP", &(Hooks){0}, &hooks}, &faults);
    assert_string_equal(Blob_Text(reverted), source);
    Blob_Free(&reverted);
    Blob_Free(&clean);
    Hooks_Free(&hooks);
    return Scratch_Keep((char *)patched.data);
}

static const char *patch(const char *keys, const char *source) {
    const char *line = strstr(keys, "line =") ? "" : "line = H();";
    const char *function = strstr(source, "Cook") ? "function = Cook" : "";
    return patch_with(
        Scratch_Keep(Memory_Format("[hook h]\nfile = K.CPP\n%s\n%s\n%s\n", function, keys, line)), source);
}

static void lands(const char *keys, const char *marked) {
    Blob source = {0};
    Blob expected = {0};
    for (const char *line = marked, *end; *line; line = end) {
        end = strchr(line, '\n') + 1;
        size_t indent = strspn(line, " \t");
        int is_hook = line[indent] == '@';
        Blob_Add(&source, line, is_hook ? 0 : (size_t)(end - line));
        Blob_Add(&expected, line, is_hook ? indent : (size_t)(end - line));
        Blob_AddText(&expected, is_hook ? "H(); // lba2cine hook\n" : "");
    }
    const char *patched = patch(keys, Scratch_Keep((char *)source.data));
    assert_string_equal(messages, "");
    assert_string_equal(patched, Scratch_Keep((char *)expected.data));
}

static void refuses(const char *keys, const char *source, const char *message) {
    assert_string_equal(patch(keys, source), source);
    assert_contains(messages, message);
}

#define COOK(body) "void Cook() {\n" body "}\n"

TEST(a_hook_goes_beside_the_whole_statement) {
    lands("before = Salt", COOK("  A();\n  @\n  Add(1,\n      Salt);\n"));
    lands("after = Add", COOK("\tAdd(1,\n\t\tSalt);\n\t@\n\tB();\n"));
    lands("after = Salt", COOK("  int a[] = {\n    Salt };\n  @\n"));
    lands("after = Salt", COOK("  if (a) {\n    Salt();\n    @\n  }\n"));
}

TEST(an_anchor_in_a_head_means_the_statement_with_all_its_branches) {
    lands("after = Salt",
          COOK("  if (a AND Salt) {\n  } else if (b)\n    B();\n  else {\n  }\n  @\n  C();\n"));
    lands("before = Salt", COOK("  @\n  if (a) {\n  } else if (Salt) {\n  }\n"));
    lands("before = Salt", COOK("  @\n  do {\n  } while (Salt);\n"));
    lands("after = Salt", COOK("  for (i = 0; Salt; i++) {\n  }\n  @\n"));
}

TEST(a_hook_never_lands_under_a_head_without_braces) {
    lands("before = Salt", COOK("  @\n  if (a)\n    while (b)\n      Salt();\n"));
    lands("after = Salt", COOK("  if (a)\n    Salt();\n  else\n    B();\n  @\n"));
    lands("before = Salt", COOK("  @\n  if (a)\n  again:\n    Salt();\n"));
    lands("before = Salt", COOK("  @\n  EACH(pan)\n  if (a)\n    Salt();\n"));
}

TEST(out_climbs_the_same_with_or_without_braces) {
    lands("after = Salt\nout = 1", COOK("  for (;;) {\n    if (a) {\n      Salt();\n    }\n    @\n  }\n"));
    lands("after = Salt\nout = 1", COOK("  for (;;) {\n    if (a)\n      Salt();\n    @\n  }\n"));
    lands("before = Salt\nout = 2", COOK("  @\n  for (;;) {\n    if (a) {\n      Salt();\n    }\n  }\n"));
    refuses("before = Salt\nout = 1", COOK("  Salt();\n"), "K.CPP:2: hook h has no place: 'out' climbs out");
}

TEST(a_case_label_means_the_start_of_its_code) {
    lands("after = SOUP", COOK("  switch (a) {\n  case SOUP:\n  case P::STEW:\n    @\n    A();\n  }\n"));
    lands("after = SOUP", COOK("  switch (a) {\n  case SOUP: {\n    @\n    A();\n  }\n  }\n"));
    lands("before = A\nout = 1", COOK("  switch (a) {\n  case SOUP:\n  {\n    @\n    A();\n  }\n  }\n"));
    refuses("before = SOUP", COOK("switch (a) {\ncase SOUP:\nA();\n}\n"), "before a case label");
    refuses("after = SOUP", COOK("switch (a) {\ncase SOUP: A();\n}\n"), "shares the line");
}

TEST(following_and_every_choose_among_mentions) {
    lands("after = Stir\nfollowing = Salt", COOK("  Stir();\n  Salt();\n  Stir();\n  @\n  Stir();\n"));
    lands("after = Stir\nevery = yes", COOK("  Stir(Stir());\n  @\n  A();\n  Stir();\n  @\n"));
    refuses("after = Stir", COOK("Stir();\nStir();\n"),
            "K.CPP:2: hook h: anchor Stir is ambiguous in Cook: it is also on line 3");
    refuses("after = Stir\nfollowing = Salt", COOK("Stir();\nSalt();\n"),
            "anchor Stir is missing from Cook after Salt");
    refuses("after = Stir\nevery = yes", COOK("Stirred();\n"), "anchor Stir is missing from Cook");
}

TEST(start_and_end_are_where_code_runs) {
    lands("at = start", "int Cook(void);\nint Cook(void)\n{\n  @\n  int a;\n}\n");
    lands("at = end", COOK("  A();\n  @\n"));
    lands("at = end", COOK("  A();\n  @\n  return;\n"));
    lands("at = start", COOK("    @\n"));
    refuses("after = Salt", COOK("return Salt;\n"), "would never run");
}

TEST(only_the_definition_counts_as_the_function) {
    lands("after = Salt", "void A() {\n  if (Cook()) {\n    Salt();\n  }\n}\n" COOK("  Salt();\n  @\n"));
    refuses("at = start", "void Cook();\n", "K.CPP: hook h: function Cook is missing");
    refuses("at = start", COOK("") COOK(""), "function Cook is ambiguous: it is defined again on line 3");
    refuses("at = start", "void Cook() {\n  if (a) {\n}\n", "the brackets of Cook do not balance");
}

TEST(comments_strings_and_dead_code_hold_no_anchors) {
    lands("after = Salt",
          COOK("  /* Salt }\n  */ A(\"Salt \\\" }\", '}', '\\'');\n  // Salt \xE9 \\\n  Salt }\n"
               "#define B \\\n  Salt {\n#if 0\n  it's Salt }\n#endif\n\n  Salt\n  ();\n  @\n"));
    lands("after = Salt", COOK("#if 1\n  Salt();\n  @\n#else\n  Salt();\n#endif\n"));
}

TEST(a_comment_stays_with_its_statement) {
    lands("before = Salt", COOK("  A();\n  @\n  // to taste,\n  /* and no\n     more */\n  Salt();\n"));
    lands("after = Salt", COOK("  Salt();\n  @\n  // next\n  B();\n"));
    assert_contains(patch("after = Salt", COOK("S(Salt); /* a\n b */\n")), " b */\nH();");
}

TEST(arms_with_unbalanced_braces_are_read_one_build_at_a_time) {
    lands("after = Salt",
          COOK("#ifdef GAS\n  if (a) {\n#else\n  if (b) {\n#endif\n    Salt();\n    @\n  }\n"));
    lands("after = Salt",
          COOK("#ifndef GAS\n  {\n#endif\n  A();\n#if !defined(GAS)\n  }\n#endif\n  Salt();\n  @\n"));
    lands("after = Salt", COOK("#if A\n  A();\n#elif B\n  Salt();\n  @\n#else\n  C();\n#endif\n"));
    lands(
        "after = Salt",
        "#ifdef A\nvoid Cook(int a)\n#else\nvoid Cook()\n#endif\n{\n#ifndef A\n  Salt();\n  @\n#endif\n}\n");
}

TEST(a_head_or_else_in_any_arm_is_respected) {
    lands("before = Salt", COOK("  @\n#ifdef GAS\n  if (a)\n#endif\n    Salt();\n"));
    lands("after = Salt", COOK("  if (Salt) {\n  }\n#ifndef GAS\n  else {\n  }\n#endif\n  @\n"));
    refuses("before = Salt", COOK("#ifdef A\n#ifndef B\nif (a)\n#endif\n#endif\nSalt();\n"),
            "under some #if");
    refuses("before = Salt\nout = 1", COOK("#ifndef A\nif (a)\n#endif\n{\n#ifdef A\nSalt();\n#endif\n}\n"),
            "under some #if");
}

TEST(top_follows_the_first_unconditional_includes) {
    lands("at = top", "#ifdef A\n#include <a>\n#endif\n#include <b>\n\n// c\n#include <c>\n@\n\n#if "
                      "D\n#include <d>\n#endif\n");
    lands("at = top", "\xEF\xBB\xBF#include <a>\n@\nint a;\n#include <b>\n");
    refuses("at = top", "int a;\n", "no #include");
}

TEST(line_endings_are_the_neighbours_own) {
    assert_string_equal(patch("at = end", "a;\r\n"), "a;\r\nH(); // lba2cine hook\r\n");
    assert_string_equal(patch("at = end", "a;\r\nb;"), "a;\r\nb;\r\nH(); // lba2cine hook");
    assert_string_equal(patch("at = end", ""), "H(); // lba2cine hook\n");
    refuses("at = end", "a; /* open", "still open");
    refuses("at = end", "#define A \\", "still open");
}

TEST(the_mark_leaves_aligned_comments_as_they_are) {
    assert_contains(patch("after = Salt", COOK("  Salt(); // a\n  B();    // b\n")),
                    "\n  H();    // lba2cine hook\n");
    assert_contains(patch("after = Salt\nline = Longer();", COOK("  Salt(); // a\n")),
                    "\n  /* lba2cine hook */ Longer();\n");
    assert_contains(patch("before = Salt", COOK("  Salt(); // a\n")), "\n  /* lba2cine hook */ H();\n");
    assert_contains(patch("at = top\nline = #include <long>", "#include <a> // a\n"),
                    "\n#include /* lba2cine hook */ <long>\n");
    assert_string_equal(
        patch_with("[hook a]\nfile=K.CPP\nat=end\nline=A();\n[hook b]\nfile=K.CPP\nat=end\nline=Bee();\n",
                   ""),
        "A();   // lba2cine hook\nBee(); // lba2cine hook\n");
}

TEST(a_mere_mention_of_the_mark_is_not_ours) {
    static const char *const LINES[] = {"// lba2cine hook", "  /* lba2cine hook */",
                                        "puts(\"// lba2cine hook\");", "A(); // lba2cine hooks go below"};
    for (size_t i = 0; i < sizeof LINES / sizeof *LINES; i++)
        assert_false(Unhook_HasMark(LINES[i], strlen(LINES[i])));
}

TEST(nesting_past_the_limit_is_refused) {
    Blob source = {0};
    Blob_AddText(&source, "void Cook() ");
    for (int i = 0; i < 200000; i++)
        Blob_AddText(&source, i < 100000 ? "{" : "}");
    refuses("at = start", Scratch_Keep((char *)source.data), "do not balance");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_hook_goes_beside_the_whole_statement),
        cmocka_unit_test(an_anchor_in_a_head_means_the_statement_with_all_its_branches),
        cmocka_unit_test(a_hook_never_lands_under_a_head_without_braces),
        cmocka_unit_test(out_climbs_the_same_with_or_without_braces),
        cmocka_unit_test(a_case_label_means_the_start_of_its_code),
        cmocka_unit_test(following_and_every_choose_among_mentions),
        cmocka_unit_test(start_and_end_are_where_code_runs),
        cmocka_unit_test(only_the_definition_counts_as_the_function),
        cmocka_unit_test(comments_strings_and_dead_code_hold_no_anchors),
        cmocka_unit_test(a_comment_stays_with_its_statement),
        cmocka_unit_test(arms_with_unbalanced_braces_are_read_one_build_at_a_time),
        cmocka_unit_test(a_head_or_else_in_any_arm_is_respected),
        cmocka_unit_test(top_follows_the_first_unconditional_includes),
        cmocka_unit_test(line_endings_are_the_neighbours_own),
        cmocka_unit_test(the_mark_leaves_aligned_comments_as_they_are),
        cmocka_unit_test(a_mere_mention_of_the_mark_is_not_ours),
        cmocka_unit_test(nesting_past_the_limit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
