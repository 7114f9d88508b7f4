#include "CINE/core/messages.h"

#include "CINE/core/hosts.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    LINE_SIZE = 512
};

static void say(void (*sink)(const char *), const char *format, va_list args)
    __attribute__((format(printf, 2, 0)));
static void say(void (*sink)(const char *), const char *format, va_list args) {
    char line[LINE_SIZE];
    vsnprintf(line, sizeof line, format, args);
    sink(line);
}

void Message_Print(const char *format, ...) {
    va_list args;
    va_start(args, format);
    say(Hosts_Game()->print, format, args);
    va_end(args);
}

void Message_Log(const char *format, ...) {
    va_list args;
    va_start(args, format);
    say(Hosts_Game()->log, format, args);
    va_end(args);
}
