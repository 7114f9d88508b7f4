#include "support/wine.h"

#include "common/memory.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SKIPPED = 77,
    MOST_WORDS = 64
};

const char *Wine_Require(const char *variable) {
    const char *file = getenv(variable);
    if (!file || !*file) {
        printf("skipped, since %s names no file\n", variable);
        exit(SKIPPED);
    }
    return file;
}

static const char *without_returns(const char *text) {
    char *copy = Memory_Format("%s", text), *to = copy;
    for (; *text; text++)
        if (*text != '\r')
            *to++ = *text;
    *to = '\0';
    return Scratch_Keep(copy);
}

RunResult Wine_Run(const char *folder, const char *const *argv) {
    const char *words[MOST_WORDS] = {"wine"};
    for (int i = 0; argv[i]; i++) {
        assert_true(i + 2 < MOST_WORDS);
        words[i + 1] = argv[i];
    }
    /* Wine reads our file names in the locale's encoding. */
    const RunOptions options = {.env = WORDS("LC_ALL=C.UTF-8", "WINEDEBUG=-all"), .folder = folder};
    const RunResult run = Run_Program(words, &options);
    return (RunResult){run.status, without_returns(run.out), without_returns(run.err)};
}

void Wine_AssertStandsAlone(const char *program) {
    const char *script = "x86_64-w64-mingw32-objdump -p \"$0\" | sed -n 's/.*DLL Name: //p' | "
                         "grep -Eiv '^(api-ms-win-.*|advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|"
                         "setupapi|shell32|user32|version|winmm)\\.dll$'";
    assert_contains(RUN("x86_64-w64-mingw32-objdump", "-p", program).out, "DLL Name: KERNEL32.dll");
    assert_string_equal(RUN("sh", "-c", script, program).out, "");
}
