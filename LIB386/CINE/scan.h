/* Words and numbers in what users type. Nothing here depends on the locale. */
#ifndef CINE_SCAN_H
#define CINE_SCAN_H
#include <stdbool.h>
#include <stdint.h>

/* Whole texts. Spaces around the value and letter case are ignored; false means no match and leaves
 * *value. */
bool Scan_Is(const char *text, const char *word);
/* The place of the text in a list that ends with NULL, or the place of that NULL. */
int Scan_Among(const char *text, const char *const *words);
bool Scan_AtEnd(const char *text);
bool Scan_IntegerIn(const char *text, int32_t low, int32_t high, int32_t *value);
/* 0, 1, on, off, yes, no, true or false. */
bool Scan_Switch(const char *text, int32_t *value);

/* Pieces. Each skips spaces and, if it matches, moves *text past the piece and returns true. */
bool Scan_Symbol(const char **text, char symbol);
/* The word must not run on into a letter, digit or underscore. */
bool Scan_Word(const char **text, const char *word);
/* A number such as -1.5 or .25, times 10 to the `places`, rounded. With 0 places it stops before a point. */
bool Scan_Decimal(const char **text, int places, int32_t *value);

#endif
