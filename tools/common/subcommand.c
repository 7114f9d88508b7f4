#include "common/subcommand.h"

#include "CINE/faults.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

int Subcommand_Misuse(const char *name, const char *format, ...) {
    va_list args;
    va_start(args, format);
    fprintf(stderr, "lba2cine %s: ", name);
    vfprintf(stderr, format, args);
    fprintf(stderr, "\nTry `lba2cine %s --help`.\n", name);
    va_end(args);
    return STATUS_USAGE;
}

static void report_unknown(const char *name, const char *typed, const struct option *options) {
    Hint hint;
    Hint_Start(&hint, typed + strspn(typed, "-"));
    for (; options->name; options++)
        Hint_Offer(&hint, options->name);
    Subcommand_Misuse(name, "no option named '%s'%s", typed, hint.text);
}

int Subcommand_NextOption(int argc, char **argv, const char *letters, const struct option *options) {
    char quiet[32]; /* a leading colon leaves the messages to us */
    snprintf(quiet, sizeof quiet, ":%s", letters);
    const int first = optind, option = getopt_long(argc, argv, quiet, options, NULL);
    const char *typed = argv[optind - 1];
    if (option != ':' && option != '?')
        return option;
    if (option == ':')
        Subcommand_Misuse(argv[0], "%s needs a value", typed);
    else if (optind == first ||
             strncmp(typed, "--", 2) != 0) /* it may have stopped within a word such as -xyz */
        Subcommand_Misuse(argv[0], "no option named '-%c'", optopt);
    else if (optopt)
        Subcommand_Misuse(argv[0], "%.*s takes no value", (int)strcspn(typed, "="), typed);
    else
        report_unknown(argv[0], typed, options);
    return OPTION_MISUSED;
}
