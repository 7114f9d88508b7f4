#include "CINE/translation.h"

#include "CINE/scan.h"
#include "CINE/shown_text.h"
#include "CINE/typed_text.h"
#include "CINE/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    Translation *translation;
    Faults *faults;
    bool is_in_section;
    TranslatedKind kind;
    int32_t room;
} Reading;

static int compare_with(TranslatedKind kind, const char *id, const Translated *other) {
    return kind != other->kind ? (int)kind - (int)other->kind : Utf8_CompareFolded(id, other->id);
}

static int by_id_then_line(const void *a, const void *b) {
    const Translated *first = a, *second = b;
    const int order = compare_with(first->kind, first->id, second);
    return order ? order : first->line - second->line;
}

const Translated *Translation_Find(const Translation *translation, TranslatedKind kind, const char *id) {
    for (int32_t low = 0, high = translation->count; low < high;) {
        const int32_t middle = (low + high) / 2;
        const int order = compare_with(kind, id, &translation->entries[middle]);
        if (order == 0)
            return &translation->entries[middle];
        low = order > 0 ? middle + 1 : low;
        high = order > 0 ? high : middle;
    }
    return NULL;
}

static void on_section(void *user, char *heading, int line) {
    static const char *const SECTIONS[] = {"text", "voice", NULL};
    Reading *reading = user;
    Hint hint;
    reading->kind = Scan_Is(heading, SECTIONS[TRANSLATED_TEXT]) ? TRANSLATED_TEXT : TRANSLATED_VOICE;
    reading->is_in_section = Scan_Is(heading, SECTIONS[reading->kind]);
    if (!reading->is_in_section)
        Faults_Error(reading->faults, line, "unknown section '%.60s'%s", heading,
                     *Hint_Among(&hint, heading, SECTIONS) ? hint.text
                                                           : "; this file has [text] and [voice]");
}

/* The id and the value share one allocation. */
static bool add(Reading *reading, const IniEntry *entry, const char *folder, const char *value) {
    Translation *translation = reading->translation;
    if (translation->count == reading->room) {
        Translated *grown = realloc(translation->entries, (2 * (size_t)reading->room + 16) * sizeof *grown);
        if (!grown)
            return false;
        translation->entries = grown;
        reading->room = 2 * reading->room + 16;
    }
    const size_t id_size = strlen(entry->key) + 1, size = id_size + strlen(folder) + strlen(value) + 1;
    char *id = malloc(size);
    if (!id)
        return false;
    snprintf(id, size, "%s%c%s%s", entry->key, '\0', folder, value);
    translation->entries[translation->count++] = (Translated){reading->kind, id, id + id_size, entry->line};
    return true;
}

static void on_entry(void *user, const IniEntry *entry) {
    Reading *reading = user;
    const bool is_text = reading->kind == TRANSLATED_TEXT;
    if (!reading->is_in_section)
        return;
    if (is_text)
        ShownText_WarnOfComment(entry, reading->faults);
    char *value = is_text ? entry->value : TypedText_TidyPath(entry->value);
    if (!is_text || *value == '"')
        TypedText_Unquote(value);
    if (strlen(entry->key) > TRANSLATION_MAX_ID)
        Faults_Error(reading->faults, entry->line, "an id has at most %d bytes", TRANSLATION_MAX_ID);
    else if (!is_text && (*value == '/' || *value == '\\'))
        Faults_Error(reading->faults, entry->line,
                     "a path must be relative, and stay inside the mod's folder");
    else if (*value && (!is_text || ShownText_Read(value, reading->faults, entry->line)) &&
             !add(reading, entry, is_text ? "" : TRANSLATION_FOLDER "/", value))
        Faults_Error(reading->faults, entry->line, "out of memory");
}

static void drop_repeats(Translation *translation, Faults *faults) {
    int32_t kept = 0;
    for (int32_t i = 0; i < translation->count; i++) {
        const Translated entry = translation->entries[i];
        if (kept && compare_with(entry.kind, entry.id, &translation->entries[kept - 1]) == 0) {
            Faults_Error(faults, entry.line, "'%s' is already on line %d", entry.id,
                         (int)translation->entries[kept - 1].line);
            free(entry.id);
        } else {
            translation->entries[kept++] = entry;
        }
    }
    translation->count = kept;
}

bool Translation_Parse(Translation *translation, const char *text, size_t size, Faults *faults) {
    const int errors = faults->errors;
    Reading reading = {.translation = translation, .faults = faults};
    translation->entries = NULL;
    translation->count = 0;
    IniFile_Parse(text, size, &(IniHandler){on_section, on_entry, &reading}, faults);
    if (translation->entries) {
        qsort(translation->entries, (size_t)translation->count, sizeof(Translated), by_id_then_line);
        drop_repeats(translation, faults);
    }
    return faults->errors == errors;
}

bool Translation_ReadBeside(Translation *translation, const char *beside, CineLanguage language,
                            Faults *faults) {
    char name[sizeof TRANSLATION_FOLDER "/en.ini"];
    const char *file = faults->file;
    struct stat status;
    size_t size;
    *translation = (Translation){.entries = NULL};
    snprintf(name, sizeof name, TRANSLATION_FOLDER "/%s.ini", Language_Code(language));
    const char *why = ModPath_Resolve(beside, ModPath_FolderLength(beside), name, translation->path);
    if (why) {
        translation->path[0] = '\0';
        Faults_Error(faults, 0, "cannot use '%s': %s", name, why);
    }
    if (why || stat(translation->path, &status) != 0)
        return !why;
    char *text = IniFile_Load(translation->path, TRANSLATION_MAX_BYTES, &size, faults);
    const bool is_fine = text && Translation_Parse(translation, text, size, faults);
    free(text);
    faults->file = file;
    return is_fine;
}

void Translation_Free(Translation *translation) {
    for (int32_t i = 0; i < translation->count; i++)
        free(translation->entries[i].id);
    free(translation->entries);
    translation->entries = NULL;
    translation->count = 0;
}
