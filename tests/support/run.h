/* Runs a program to its end, with no shell and no input. */
#ifndef CINE_RUN_H
#define CINE_RUN_H

typedef struct {
    int status;      /* the exit status; 128 + the signal if one ended it; 127 if it could not start */
    const char *out; /* standard output and error, which live until the test program ends */
    const char *err;
} RunResult;

typedef struct {
    const char *const *env; /* "NAME=value" to set and "NAME" to unset, up to a NULL; may be NULL */
    const char *folder;     /* where it runs; NULL for here */
    unsigned seconds;       /* it is killed after this long; 0 for 120 */
} RunOptions;

/* argv ends with NULL, and argv[0] is sought on PATH. `options` may be NULL. */
RunResult Run_Program(const char *const *argv, const RunOptions *options);

/* A list of strings with its NULL, for argv or env. */
#define WORDS(...) ((const char *const[]){__VA_ARGS__, NULL})
/* RUN("git", "init", folder), and RUN_CINE("patch", "status", folder) for the built lba2cine. */
#define RUN(...) Run_Program(WORDS(__VA_ARGS__), NULL)
#define RUN_CINE(...) RUN(CINE_PROGRAM, __VA_ARGS__)

/* Checks that show the program's output, or the text, when they fail. */
#define assert_status(result, wanted) Run_AssertStatus(result, wanted, __FILE__, __LINE__)
#define assert_contains(text, part) Run_AssertContains(text, part, 1, __FILE__, __LINE__)
#define assert_lacks(text, part) Run_AssertContains(text, part, 0, __FILE__, __LINE__)
void Run_AssertStatus(RunResult result, int wanted, const char *file, int line);
void Run_AssertContains(const char *text, const char *part, int wanted, const char *file, int line);

#endif
