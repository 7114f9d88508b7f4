#include "CINE/language.h"

#include "CINE/scan.h"

const char *Language_Code(CineLanguage language) {
    static const char *const CODES[LANGUAGE_COUNT] = {"en", "fr", "de", "es", "it", "pt"};
    return CODES[language];
}

bool Language_IsFileName(const char *name, const char *ending) {
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        const char *rest = name;
        if (Scan_Word(&rest, Language_Code((CineLanguage)i)) && rest == name + 2 && Scan_Is(rest, ending))
            return true;
    }
    return false;
}
