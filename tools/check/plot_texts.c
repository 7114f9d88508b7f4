#include "check/plot_texts.h"

#include "CINE/utf8.h"
#include "common/memory.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *id, *text;
    const PlotScene *scene;
    const TimelinePhrase *phrase;
} Text;

typedef struct {
    const Plot *plot;
    Text *all; /* those that have an id, in its order */
    size_t count;
} Texts;

static int by_id(const void *a, const void *b) {
    return Utf8_CompareFolded(((const Text *)a)->id, ((const Text *)b)->id);
}

static int by_id_then_place(const void *a, const void *b) {
    const Text *first = a, *second = b;
    if (by_id(a, b))
        return by_id(a, b);
    return first->scene != second->scene ? (int)(first->scene - second->scene)
                                         : first->phrase->line - second->phrase->line;
}

static Texts gather(const Plot *plot) {
    Texts texts = {plot, Memory_Grow(NULL, 0, sizeof(Text)), 0};
    for (const PlotScene *scene = plot->scenes; scene < plot->scenes + plot->count; scene++) {
        const Timeline *timeline = &scene->timeline;
        for (int32_t i = 0; i < timeline->phrase_count; i++) {
            const TimelinePhrase *phrase = &timeline->phrases[i];
            if (!phrase->id)
                continue;
            texts.all = Memory_Grow(texts.all, texts.count, sizeof(Text));
            texts.all[texts.count++] = (Text){Timeline_Text(timeline, phrase->id),
                                              Timeline_Text(timeline, phrase->text), scene, phrase};
        }
    }
    qsort(texts.all, texts.count, sizeof(Text), by_id_then_place);
    return texts;
}

/* ---- Repeated ids ---- */

/* An answer's id is its question's, for which a warning will do. */
static bool has_written_id(const Text *text) {
    const Timeline *timeline = &text->scene->timeline;
    for (int32_t i = 0; i < timeline->element_count; i++)
        if (timeline->elements[i].line == text->phrase->line)
            return timeline->elements[i].id != 0;
    return text->phrase->kind != PHRASE_ANSWER;
}

/* Scenes are free to use one name for different texts, until the mod is translated. */
static void warn_of_repeats(const Texts *texts, bool is_translated) {
    for (size_t i = 1, first = 0; i < texts->count; i++) {
        const Text *earlier = &texts->all[first], *text = &texts->all[i];
        if (by_id(earlier, text))
            first = i;
        if (first == i || strcmp(earlier->text, text->text) == 0 ||
            !(is_translated || (has_written_id(earlier) && has_written_id(text))))
            continue;
        const bool turns = !texts->plot->is_asked_for && !text->scene->is_asked_for;
        const Text *here = turns ? earlier : text, *there = turns ? text : earlier;
        Plot_Warn(texts->plot, here->scene, here->phrase->line,
                  "the id '%s' is also that of another text, on line %d of %.200s, so both get one "
                  "translation; give one an id of its own",
                  here->id, (int)there->phrase->line, there->scene->path);
    }
}

/* ---- Texts with no translation ---- */

static bool has_kind(const Translation *translation, TranslatedKind kind) {
    return translation->count &&
           translation->entries[kind == TRANSLATED_TEXT ? 0 : translation->count - 1].kind == kind;
}

/* "..." and "3" are the same in every language. */
static bool has_words(const char *text) {
    enum {
        FIRST_ACCENTED = 0xC0,
        LAST_ACCENTED = 0x17F
    };
    while (*text) {
        const int32_t code = Utf8_Next(&text);
        if ((code >= FIRST_ACCENTED && code <= LAST_ACCENTED) || (code > 0 && code < 0x80 && isalpha(code)))
            return true;
    }
    return false;
}

static void warn_of_texts(const Plot *plot, const PlotScene *scene, const Translation *translation,
                          const char *code) {
    const Timeline *timeline = &scene->timeline;
    for (int32_t i = 0; i < timeline->phrase_count; i++) {
        const TimelinePhrase *phrase = &timeline->phrases[i];
        const char *id = Timeline_Text(timeline, phrase->id);
        if (!has_words(Timeline_Text(timeline, phrase->text)))
            continue;
        if (!phrase->id)
            Plot_Warn(plot, scene, phrase->line, "this text has no id=, so it cannot be translated");
        else if (!Translation_Find(translation, TRANSLATED_TEXT, id))
            Plot_Warn(plot, scene, phrase->line, "'%s' has no translation in lang/%s.ini", id, code);
    }
}

static void warn_of_voice(const Plot *plot, const PlotScene *scene, int32_t id, int32_t line,
                          const Translation *translation, const char *code) {
    const char *name = Timeline_Text(&scene->timeline, id);
    if (*name && !Translation_Find(translation, TRANSLATED_VOICE, name))
        Plot_Warn(plot, scene, line, "'%s' has no voice in lang/%s.ini, as other lines have", name, code);
}

static void warn_of_voices(const Plot *plot, const PlotScene *scene, const Translation *translation,
                           const char *code) {
    const Timeline *timeline = &scene->timeline;
    for (int32_t i = 0; i < timeline->element_count; i++) {
        const TimelineElement *choice = &timeline->elements[i];
        if (choice->kind == ELEMENT_CHOICE && choice->asset != TIMELINE_NONE)
            warn_of_voice(plot, scene, choice->id ? choice->id : choice->name, choice->line, translation,
                          code);
    }
    for (const TimelineAct *act = timeline->acts; act < timeline->acts + timeline->act_count; act++)
        if (act->verb == VERB_SAY && (act->given & GIVEN_PATH))
            warn_of_voice(plot, scene, act->as.thing.id, act->line, translation, code);
}

/* A file may be meant to give only texts, or only voices. */
static void warn_of_gaps(const Plot *plot, const Translation *translation, const char *code) {
    for (const PlotScene *scene = plot->scenes; scene < plot->scenes + plot->count; scene++) {
        if (has_kind(translation, TRANSLATED_TEXT) || !has_kind(translation, TRANSLATED_VOICE))
            warn_of_texts(plot, scene, translation, code);
        if (has_kind(translation, TRANSLATED_VOICE))
            warn_of_voices(plot, scene, translation, code);
    }
}

/* ---- Translations with no text ---- */

static bool is_spoken(const Texts *texts, const Text *found) {
    while (found > texts->all && by_id(found - 1, found) == 0)
        found--;
    for (const Text *text = found; text < texts->all + texts->count && by_id(text, found) == 0; text++)
        if (text->phrase->kind == PHRASE_SPOKEN)
            return true;
    return false;
}

/* Only an id that still lacks its line can have been meant. */
static const char *offer_id(const Texts *texts, const Translation *translation, const Translated *entry,
                            Hint *hint) {
    Hint_Start(hint, entry->id);
    for (size_t i = 0; i < texts->count && texts->plot->faults->warnings < FAULT_MAX_SHOWN; i++)
        if (!Translation_Find(translation, entry->kind, texts->all[i].id))
            Hint_Offer(hint, texts->all[i].id);
    return hint->text;
}

static void warn_of_leftovers(const Texts *texts, const Translation *translation) {
    Faults *faults = texts->plot->faults;
    faults->file = translation->path;
    for (int32_t i = 0; i < translation->count; i++) {
        const Translated *entry = &translation->entries[i];
        const Text *found = bsearch(&(Text){.id = entry->id}, texts->all, texts->count, sizeof(Text), by_id);
        Hint hint;
        if (!found)
            Faults_Warning(faults, entry->line, "no text of the mod has the id '%s'%s", entry->id,
                           offer_id(texts, translation, entry, &hint));
        else if (entry->kind == TRANSLATED_VOICE && !is_spoken(texts, found))
            Faults_Warning(faults, entry->line, "'%s' is never heard: only a say or a question has a voice",
                           entry->id);
    }
}

void PlotTexts_Check(const Plot *plot, const Languages *languages) {
    const Texts texts = gather(plot);
    warn_of_repeats(&texts, languages->file_count > 0);
    for (int i = 0; i < LANGUAGE_COUNT; i++) {
        if (!languages->has_file[i] || languages->is_faulty[i])
            continue;
        warn_of_gaps(plot, &languages->of[i], Language_Code((CineLanguage)i));
        if (plot->is_asked_for)
            warn_of_leftovers(&texts, &languages->of[i]);
    }
    free(texts.all);
}
