#include "support/run.h"

#include "common/memory.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    COULD_NOT_START = 127
};

static void become(const char *const *argv, const RunOptions *options, const char *out, const char *err) {
    if (!freopen("/dev/null", "r", stdin) || !freopen(out, "w", stdout) || !freopen(err, "w", stderr))
        _exit(COULD_NOT_START);
    /* A sanitizer's report must not pass for a refusal of bad input, whose status is also 1. */
    setenv("ASAN_OPTIONS", "exitcode=99", 0);
    setenv("UBSAN_OPTIONS", "exitcode=99", 0);
    for (const char *const *each = options->env; each && *each; each++) {
        if (strchr(*each, '='))
            putenv(Memory_Format("%s", *each));
        else
            unsetenv(*each);
    }
    alarm(options->seconds ? options->seconds : 120); /* outlives the exec */
    union {
        const char *const *given;
        char *const *taken;
    } words = {argv};
    if (!options->folder || chdir(options->folder) == 0)
        execvp(argv[0], words.taken);
    perror(argv[0]);
    fflush(stderr);
    _exit(COULD_NOT_START);
}

RunResult Run_Program(const char *const *argv, const RunOptions *options) {
    static const RunOptions defaults = {NULL, NULL, 0};
    const char *out = Scratch_Path(".stdout");
    const char *err = Scratch_Path(".stderr");
    fflush(NULL);
    pid_t child = fork();
    assert_true(child >= 0);
    if (child == 0)
        become(argv, options ? options : &defaults, out, err);
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    status = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    return (RunResult){status, Scratch_Read(out), Scratch_Read(err)};
}

void Run_AssertStatus(RunResult result, int wanted, const char *file, int line) {
    if (result.status == wanted)
        return;
    fprintf(stderr, "status %d, not %d\n-- output\n%s-- errors\n%s", result.status, wanted, result.out,
            result.err);
    _fail(file, line);
}

void Run_AssertContains(const char *text, const char *part, int wanted, const char *file, int line) {
    if ((strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "\"%s\" %s:\n%s\n", part, wanted ? "is not in" : "should not be in", text);
    _fail(file, line);
}
