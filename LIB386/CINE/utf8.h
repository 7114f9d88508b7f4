/* Stepping through UTF-8, whatever the locale. */
#ifndef CINE_UTF8_H
#define CINE_UTF8_H
#include <stdbool.h>
#include <stdint.h>

enum {
    UTF8_INVALID = -1
};

/* The character at *text, moving *text past it; past one byte if that is UTF8_INVALID. */
int32_t Utf8_Next(const char **text);
/* The same, but a Western letter and an accent that follows it, as macOS saves them, are one character. */
int32_t Utf8_NextComposed(const char **text);

/* Whether a character can drive a terminal, break a line or turn the text round. A tab counts. */
bool Utf8_IsControl(int32_t code);
/* The first such character, or NULL. */
const char *Utf8_FindControl(const char *text);

/* As strcmp, but as Windows and macOS compare file names: Latin, Greek and Cyrillic letters match in either
   case, and a Western letter with an accent matches the letter followed by that accent. */
int Utf8_CompareFolded(const char *a, const char *b);

#endif
