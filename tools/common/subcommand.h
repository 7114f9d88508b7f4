/* What each folder of tools/ gives to the lba2cine program. */
#ifndef CINE_SUBCOMMAND_H
#define CINE_SUBCOMMAND_H
#include <getopt.h>

enum {
    STATUS_OK = 0,
    STATUS_FAILED = 1, /* bad input, or a difference found */
    STATUS_USAGE = 2
};

typedef struct {
    const char *name;
    const char *summary;               /* one line, for `lba2cine --help` */
    const char *help;                  /* usage, options and examples, for `lba2cine NAME --help` */
    int (*run)(int argc, char **argv); /* argv[0] is the name; returns a STATUS_ value */
} Subcommand;

/* Prints "lba2cine NAME: MESSAGE" and where to find help. Returns STATUS_USAGE. */
int Subcommand_Misuse(const char *name, const char *format, ...) __attribute__((format(printf, 2, 3)));

enum {
    OPTIONS_END = -1,
    OPTION_MISUSED = '?'
};

/* getopt_long, with our messages. Returns the next option's `val`, with its value in `optarg`; OPTIONS_END,
 * after which the other words start at argv[optind]; or OPTION_MISUSED, having said what is wrong. `letters`
 * lists the short options as getopt takes them. */
int Subcommand_NextOption(int argc, char **argv, const char *letters, const struct option *options);

#endif
