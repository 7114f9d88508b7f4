#include "common/subcommand.h"

#include <stdio.h>
#include <string.h>

#ifdef _WIN32
#include <stdlib.h>
#include <windows.h>

static UINT s_console_code_page;

static void restore_console(void) {
    SetConsoleOutputCP(s_console_code_page);
}

/* The manifest makes our paths UTF-8, but leaves the console that shows them as it was. */
static void use_utf8_console(void) {
    s_console_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_console);
}
#else
static void use_utf8_console(void) {}
#endif

#define SUBCOMMAND(name) extern const Subcommand name##_subcommand;
#include "subcommands.inc"
#undef SUBCOMMAND

static const Subcommand *const SUBCOMMANDS[] = {
#define SUBCOMMAND(name) &name##_subcommand,
#include "subcommands.inc"
    NULL};

static void print_usage(FILE *out) {
    fputs("usage: lba2cine COMMAND [ARGUMENT...]\n\n", out);
    for (const Subcommand *const *each = SUBCOMMANDS; *each; each++)
        fprintf(out, "  %-8s %s\n", (*each)->name, (*each)->summary);
    fputs("\n`lba2cine COMMAND --help` gives options and examples; `lba2cine --version` the version.\n", out);
}

static int asks_for_help(const char *word) {
    return !strcmp(word, "--help") || !strcmp(word, "-h");
}

int main(int argc, char **argv) {
    use_utf8_console();
    if (argc == 2 && asks_for_help(argv[1])) {
        print_usage(stdout);
        return STATUS_OK;
    }
    if (argc == 2 && !strcmp(argv[1], "--version")) {
        puts("lba2cine " CINE_VERSION);
        return STATUS_OK;
    }
    for (const Subcommand *const *each = SUBCOMMANDS; argc > 1 && *each; each++) {
        if (strcmp(argv[1], (*each)->name) != 0)
            continue;
        if (argc > 2 && asks_for_help(argv[argc - 1])) {
            fputs((*each)->help, stdout);
            return STATUS_OK;
        }
        return (*each)->run(argc - 1, argv + 1);
    }
    if (argc > 1)
        fprintf(stderr, "lba2cine: no command named '%s'\n", argv[1]);
    print_usage(stderr);
    return STATUS_USAGE;
}
