#include "CINE/language.h"

const char *Language_Code(CineLanguage language) {
    static const char *const CODES[LANGUAGE_COUNT] = {"en", "fr", "de", "es", "it", "pt"};
    return CODES[language];
}
