/* What each folder of tools/ gives to the lba2cine program. */
#ifndef CINE_SUBCOMMAND_H
#define CINE_SUBCOMMAND_H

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

#endif
