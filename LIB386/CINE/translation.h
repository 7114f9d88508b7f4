/* A mod's lang/CODE.ini: its texts and voices in one language, by their ids. */
#ifndef CINE_TRANSLATION_H
#define CINE_TRANSLATION_H
#include "CINE/faults.h"
#include "CINE/language.h"
#include "CINE/mod_path.h"

#include <stdint.h>

#define TRANSLATION_FOLDER "lang"

enum {
    TRANSLATION_MAX_BYTES = 4 << 20,
    TRANSLATION_MAX_ID = 80
};

typedef enum {
    TRANSLATED_TEXT,
    TRANSLATED_VOICE
} TranslatedKind;

typedef struct {
    TranslatedKind kind;
    char *id;
    const char *value; /* a text, or a path from the mod's folder */
    int32_t line;
} Translated;

typedef struct { /* all zero translates nothing */
    char path[MOD_PATH_SIZE];
    Translated *entries; /* in order of kind and id */
    int32_t count;
} Translation;

/* Both leave out each line that has a fault, and return true if there was no error. Call Translation_Free
 * either way. */
bool Translation_Parse(Translation *translation, const char *text, size_t size, Faults *faults);
/* For the mod in the folder of the file `beside`. A language without a file translates nothing, and `path`
 * then says where the file would be. */
bool Translation_ReadBeside(Translation *translation, const char *beside, CineLanguage language,
                            Faults *faults);
void Translation_Free(Translation *translation);

/* NULL if there is none. Letter case is ignored. */
const Translated *Translation_Find(const Translation *translation, TranslatedKind kind, const char *id);

#endif
