/* Texts and voices in the player's language, and the length of a line. */
#include "CINE/shown_text.h"
#include "CINE/timeline_reader.h"

#include <stdio.h>
#include <string.h>

static const Translated *find(const TimelineReader *reader, TranslatedKind kind, const char *id) {
    const Translation *translation = reader->context ? reader->context->translation : NULL;
    return translation && *id ? Translation_Find(translation, kind, id) : NULL;
}

static int32_t measure(const TimelineReader *reader, const char *path, bool is_translated) {
    const TimelineContext *context = reader->context;
    return context && context->voice_length ? context->voice_length(context->user, path, is_translated) : 0;
}

/* A fault of a translation must not stop the story, so the timeline's own text or voice stands in. */
static void warn_of_translation(TimelineReader *reader, const Translated *entry, const char *why) {
    const char *file = reader->faults->file;
    reader->faults->file = reader->context->translation->path;
    Faults_Warning(reader->faults, entry->line, "'%s' is not used: %s", entry->id, why);
    reader->faults->file = file;
}

static void translate_voice(TimelineReader *reader, const Translated *entry, int32_t *voice) {
    char path[MOD_PATH_SIZE];
    snprintf(path, sizeof path, "%s", entry->value);
    if (measure(reader, path, true) > 0)
        *voice = Reader_Asset(reader, ASSET_AUDIO, path, true);
    else
        warn_of_translation(reader, entry,
                            "its file is missing, outside the mod, or no sound that the game takes");
}

void Reader_Translate(TimelineReader *reader, const char *id, int32_t *text, PhraseKind kind,
                      int32_t *voice) {
    char own_id[TRANSLATION_MAX_ID + 1]; /* `id` may lie in the texts, which move as they grow */
    snprintf(own_id, sizeof own_id, "%s", id);
    const int32_t stored_id = *own_id ? Reader_Append(reader, &reader->texts, own_id, strlen(own_id) + 1) : 0;
    const TimelinePhrase phrase = {kind, stored_id, *text, reader->line};
    const Translated *words = find(reader, TRANSLATED_TEXT, own_id);
    const Translated *spoken = kind == PHRASE_SPOKEN ? find(reader, TRANSLATED_VOICE, own_id) : NULL;
    Reader_Append(reader, &reader->phrases, &phrase, sizeof phrase);
    if (words && kind == PHRASE_ANSWER && ShownText_WhyNoAnswer(words->value))
        warn_of_translation(reader, words, ShownText_WhyNoAnswer(words->value));
    else if (words)
        *text = Reader_Append(reader, &reader->texts, words->value, strlen(words->value) + 1);
    if (spoken)
        translate_voice(reader, spoken, voice);
}

void Reader_FinishSay(TimelineReader *reader, TimelineAct *act) {
    int32_t *voice = &act->as.thing.asset;
    if (!(act->given & GIVEN_PATH))
        *voice = TIMELINE_NONE;
    if (!reader->texts.bytes[act->as.thing.text])
        READER_ERROR(reader, "say needs a text that is not empty");
    Reader_Translate(reader, reader->texts.bytes + act->as.thing.id, &act->as.thing.text, PHRASE_SPOKEN,
                     voice);
    if (!(act->given & GIVEN_AUTO))
        return;
    const TimelineAsset *asset = *voice == TIMELINE_NONE ? NULL : &reader->timeline->assets[*voice];
    act->length = asset ? measure(reader, reader->texts.bytes + asset->path, asset->is_translated) : 0;
    if (act->length > 0)
        return;
    act->length = ShownText_ReadingTime(reader->texts.bytes + act->as.thing.text);
    reader->guesses_times =
        reader->guesses_times || asset || !reader->context || !reader->context->voice_length;
}
