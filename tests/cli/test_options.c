/* What the subcommands' command lines have in common, and the command that `island` prints. */
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <string.h>

TEST(a_wrong_option_is_named) {
    assert_contains(RUN_CINE("island", "--rian", "a").err, "no option named '--rian'; did you mean 'rain'?");
    assert_contains(RUN_CINE("island", "--rain", "-xy", "a").err, "no option named '-x'");
    assert_contains(RUN_CINE("island", "--rain=yes", "a").err, "--rain takes no value");
    assert_contains(RUN_CINE("patch", "apply", "a", "--from").err, "--from needs a value");
}

TEST(a_value_may_follow_an_equals_sign) {
    const RunResult result = RUN_CINE("patch", "status", "a", "--from=nowhere");
    assert_status(result, 1);
    assert_contains(result.err, "nowhere/cfg/hooks.ini");
}

TEST(the_command_that_plays_the_island_gives_it_a_user_folder_of_its_own) {
    const RunResult result = RUN_CINE("island", Scratch_Path("Zoe's $HOME isle/"));
    assert_status(result, 0);
    assert_contains(result.out, "lba2cc ");
    const char *words = strstr(result.out, "lba2cc ") + strlen("lba2cc ");
    const char *echo = Scratch_Keep(Memory_Format("printf '<%%s>' %.*s", (int)strcspn(words, "\n"), words));
    const char *split = RUN("sh", "-c", echo).out;
    assert_contains(split, "<--game-dir></");
    assert_contains(split, "/Zoe's $HOME isle><--user-dir></");
    assert_contains(split, "/Zoe's $HOME isle-user>");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_option_is_named),
        cmocka_unit_test(a_value_may_follow_an_equals_sign),
        cmocka_unit_test(the_command_that_plays_the_island_gives_it_a_user_folder_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
