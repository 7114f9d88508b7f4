/* scripts/need-packages.sh, with stand-ins for the programs that would install anything. */
#include "common/memory.h"
#include "support/run.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdlib.h>
#include <sys/stat.h>

/* `command` runs in a shell, with the script's path in $SCRIPT. Nothing counts as installed. */
static const char *output_of(const char *command) {
    static const char *const STAND_INS[][2] = {
        {"dpkg-query", "exit 1"}, {"apt-get", "echo \"ran apt-get $1\""}, {"sudo", "exec \"$@\""}};
    for (size_t i = 0; i < sizeof STAND_INS / sizeof *STAND_INS; i++) {
        const char *text = Scratch_Keep(Memory_Format("#!/bin/sh\n%s\n", STAND_INS[i][1]));
        assert_int_equal(chmod(Scratch_Write(Scratch_Path("bin/%s", STAND_INS[i][0]), text), 0755), 0);
    }
    const char *path = Scratch_Keep(Memory_Format("PATH=%s:%s", Scratch_Path("bin"), getenv("PATH")));
    const RunOptions options = {
        .env = WORDS(path, "SHELL=/bin/sh", "SCRIPT=" CINE_SOURCE_DIR "/scripts/need-packages.sh")};
    const RunResult result = Run_Program(WORDS("sh", "-c", command), &options);
    assert_status(result, 0);
    return result.out;
}

/* `script` gives it a terminal. */
#define TYPING(answer) "echo " answer " | script -qec '\"$SCRIPT\" build' /dev/null"

TEST(at_a_terminal_it_installs_only_after_a_yes) {
    assert_contains(output_of(TYPING("''")), "[y/N]");
    assert_lacks(output_of(TYPING("''")), "ran apt-get");
    assert_lacks(output_of(TYPING("no")), "ran apt-get");
    assert_contains(output_of(TYPING("Y")), "ran apt-get install");
}

TEST(without_a_terminal_it_goes_on) {
    assert_contains(output_of("\"$SCRIPT\" build"), "ran apt-get install");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(at_a_terminal_it_installs_only_after_a_yes),
        cmocka_unit_test(without_a_terminal_it_goes_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
