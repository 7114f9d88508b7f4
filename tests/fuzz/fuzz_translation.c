/* The game goes on with a faulty translation. So whatever one holds, a good timeline must still be good in
 * it, with texts that the game can show. */
#include "CINE/lettering.h"
#include "CINE/timeline.h"
#include "fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

static void ignore(void *user, const char *message) {
    (void)user;
    if (strchr(message, '\n'))
        abort();
}

static void check_text(const char *text) {
    char letters[TIMELINE_MAX_TEXT + 1];
    if (!*text || strlen(text) > TIMELINE_MAX_TEXT || Lettering_Convert(text, letters))
        abort();
}

static int32_t voice_length(void *user, const char *path, bool is_translated) {
    (void)user;
    if (is_translated && strncmp(path, TRANSLATION_FOLDER "/", sizeof TRANSLATION_FOLDER) != 0)
        abort();
    return strstr(path, ".ogg") && !strchr(path, ':') ? 1500 : 0;
}

static void translate(const Translation *translation, Faults *faults) {
    static const char SCENE[] =
        "[text sign]\ntext = Toll\n[choice toll]\ntext = Pay?\nvar = 200\n1 = Yes\n"
        "0 = No\n[timeline]\n0 = game say id=halt text=Halt for=auto\n+0 = toll ask\n";
    const TimelineContext context = {&(ModInfo){.variables = NULL}, translation, voice_length, NULL};
    Timeline timeline;
    if (!Timeline_ParseIn(&timeline, SCENE, sizeof SCENE - 1, &context, faults) || timeline.duration <= 0)
        abort();
    check_text(Timeline_Text(&timeline, timeline.acts[0].as.thing.text));
    for (int i = 0; i < 2; i++)
        if (strchr(Timeline_Text(&timeline, timeline.answers[i].text), '\n'))
            abort();
    Timeline_Free(&timeline);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Faults faults = {ignore, NULL, "fr.ini", 0, 0};
    Translation translation = {.path = "fr.ini"};
    if (Translation_Parse(&translation, (const char *)data, size, &faults) != (faults.errors == 0))
        abort();
    for (int32_t i = 0; i < translation.count; i++) {
        const Translated *entry = &translation.entries[i];
        if (Translation_Find(&translation, entry->kind, entry->id) != entry)
            abort();
        if (entry->kind == TRANSLATED_TEXT)
            check_text(entry->value);
    }
    translate(&translation, &(Faults){ignore, NULL, "a.ini", 0, 0});
    Translation_Free(&translation);
    return 0;
}
