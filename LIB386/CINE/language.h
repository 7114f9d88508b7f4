/* The game's six languages, in its own order. */
#ifndef CINE_LANGUAGE_H
#define CINE_LANGUAGE_H
#include <stdbool.h>

typedef enum {
    LANGUAGE_ENGLISH,
    LANGUAGE_FRENCH,
    LANGUAGE_GERMAN,
    LANGUAGE_SPANISH,
    LANGUAGE_ITALIAN,
    LANGUAGE_PORTUGUESE,
    LANGUAGE_COUNT
} CineLanguage;

/* Such as "fr". */
const char *Language_Code(CineLanguage language);
/* Whether a file's name is a language's code and that ending. */
bool Language_IsFileName(const char *name, const char *ending);

#endif
