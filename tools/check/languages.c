#include "check/languages.h"

#include <sys/stat.h>

bool Languages_Read(Languages *languages, const char *beside, Faults *faults) {
    const int errors = faults->errors;
    languages->file_count = 0;
    languages->plain = LANGUAGE_ENGLISH;
    for (int i = LANGUAGE_COUNT; i-- > 0;) {
        struct stat status;
        faults->file = beside;
        languages->is_faulty[i] = !Translation_ReadBeside(&languages->of[i], beside, (CineLanguage)i, faults);
        languages->has_file[i] = stat(languages->of[i].path, &status) == 0;
        languages->file_count += languages->has_file[i];
        if (!languages->has_file[i])
            languages->plain = (CineLanguage)i;
    }
    return faults->errors == errors;
}

void Languages_Free(Languages *languages) {
    for (int i = 0; i < LANGUAGE_COUNT; i++)
        Translation_Free(&languages->of[i]);
}
