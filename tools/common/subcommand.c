#include "common/subcommand.h"

#include <stdarg.h>
#include <stdio.h>

int Subcommand_Misuse(const char *name, const char *format, ...) {
    va_list args;
    va_start(args, format);
    fprintf(stderr, "lba2cine %s: ", name);
    vfprintf(stderr, format, args);
    fprintf(stderr, "\nTry `lba2cine %s --help`.\n", name);
    va_end(args);
    return STATUS_USAGE;
}
