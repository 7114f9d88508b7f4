/* The translations of one mod. */
#ifndef CINE_CHECK_LANGUAGES_H
#define CINE_CHECK_LANGUAGES_H
#include "CINE/translation.h"

typedef struct {
    Translation of[LANGUAGE_COUNT];
    bool has_file[LANGUAGE_COUNT], is_faulty[LANGUAGE_COUNT];
    int32_t file_count;
    CineLanguage plain; /* one that shows the timelines' own texts; English if none does */
} Languages;

/* For the mod in the folder of the file `beside`. Returns false after an error. */
bool Languages_Read(Languages *languages, const char *beside, Faults *faults);
void Languages_Free(Languages *languages);

#endif
