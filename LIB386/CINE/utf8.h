/* Stepping through UTF-8, whatever the locale. */
#ifndef CINE_UTF8_H
#define CINE_UTF8_H
#include <stdint.h>

enum {
    UTF8_INVALID = -1
};

/* The character at *text, moving *text past it; past one byte if that is UTF8_INVALID. */
int32_t Utf8_Next(const char **text);

#endif
