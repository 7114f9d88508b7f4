/* The game's six languages, in its own order. */
#ifndef CINE_LANGUAGE_H
#define CINE_LANGUAGE_H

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

#endif
