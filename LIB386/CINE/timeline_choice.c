/* A [choice NAME] and its answers. */
#include "CINE/scan.h"
#include "CINE/shown_text.h"
#include "CINE/timeline_reader.h"
#include "CINE/typed_text.h"

#include <stdio.h>

static TimelineAnswer *answers_of(TimelineReader *reader, const TimelineElement *choice) {
    return choice->choice.count ? (TimelineAnswer *)(void *)reader->answers.bytes + choice->choice.first
                                : NULL;
}

static TimelineAnswer *find(TimelineReader *reader, const TimelineElement *choice, int32_t value) {
    for (int32_t i = 0; i < choice->choice.count; i++)
        if (answers_of(reader, choice)[i].value == value)
            return &answers_of(reader, choice)[i];
    return NULL;
}

/* It has no line until its text is read. NULL after a fault. */
static TimelineAnswer *find_or_add(TimelineReader *reader, TimelineElement *choice, int32_t value) {
    const TimelineAnswer added = {.value = value};
    if (find(reader, choice, value))
        return find(reader, choice, value);
    if (choice->choice.count == TIMELINE_MAX_ANSWERS) {
        READER_ERROR(reader, "the game's menu holds at most %d answers", TIMELINE_MAX_ANSWERS);
        return NULL;
    }
    if (choice->choice.count == 0)
        choice->choice.first = (int32_t)(reader->answers.used / sizeof added);
    Reader_Append(reader, &reader->answers, &added, sizeof added);
    choice->choice.count += !reader->stopped;
    return find(reader, choice, value);
}

static void read_answer(TimelineReader *reader, TimelineAnswer *answer, const IniEntry *entry) {
    if (answer->line) {
        READER_ERROR(reader, "the answer %d is already on line %d", answer->value, answer->line);
        return;
    }
    ShownText_WarnOfComment(entry, reader->faults);
    if (*entry->value == '"')
        TypedText_Unquote(entry->value);
    answer->line = entry->line;
    answer->text = Reader_Text(reader, entry->value);
    const char *why = answer->text ? ShownText_WhyNoAnswer(entry->value) : NULL;
    if (why)
        READER_ERROR(reader, "%s", why);
}

static void read_condition(TimelineReader *reader, TimelineAnswer *answer, const IniEntry *entry) {
    char *text = TypedText_Tidy(entry->value);
    TypedText_Unquote(text);
    if (answer->condition)
        READER_ERROR(reader, "if.%d is given twice", answer->value);
    else if (!Reader_AddCondition(reader, text, &answer->condition))
        READER_ERROR(reader, "if.%d takes " READER_CONDITION_SHAPE ", not '%.60s'", answer->value, text);
}

bool Reader_ChoiceEntry(TimelineReader *reader, TimelineElement *choice, const IniEntry *entry) {
    const char *key = entry->key;
    const bool is_condition = Scan_Word(&key, "if") && Scan_Symbol(&key, '.');
    int32_t value;
    if (!Scan_IntegerIn(is_condition ? key : entry->key, VAR_LOWEST, VAR_HIGHEST, &value))
        return false;
    TimelineAnswer *answer = find_or_add(reader, choice, value);
    if (answer && is_condition)
        read_condition(reader, answer, entry);
    else if (answer)
        read_answer(reader, answer, entry);
    return true;
}

/* An if.N may stand above its answer, and must not move that in the menu. */
static void sort_by_line(TimelineAnswer *answers, int32_t count) {
    for (int32_t i = 1; i < count; i++) {
        const TimelineAnswer moved = answers[i];
        int32_t at = i;
        for (; at > 0 && answers[at - 1].line > moved.line; at--)
            answers[at] = answers[at - 1];
        answers[at] = moved;
    }
}

static void translate(TimelineReader *reader, TimelineElement *choice) {
    char own[READER_MAX_NAME + 1], id[TRANSLATION_MAX_ID + 1];
    snprintf(own, sizeof own, "%s", reader->texts.bytes + (choice->id ? choice->id : choice->name));
    Reader_Translate(reader, own, &choice->text, PHRASE_SPOKEN, &choice->asset);
    for (int32_t i = 0; i < choice->choice.count; i++) {
        TimelineAnswer *answer = &answers_of(reader, choice)[i];
        snprintf(id, sizeof id, "%s.%d", own, (int)answer->value);
        reader->line = answer->line;
        Reader_Translate(reader, id, &answer->text, PHRASE_ANSWER, NULL);
    }
}

void Reader_CheckChoice(TimelineReader *reader, TimelineElement *choice) {
    enum {
        ROWS_ABOVE_THE_BOX = 5
    };
    TimelineAnswer *answers = answers_of(reader, choice);
    const char *name = reader->texts.bytes + choice->name;
    int32_t always_shown = 0;
    if (!(choice->given & GIVEN_VAR) || !(choice->given & GIVEN_TEXT) || !answers)
        READER_ERROR(reader, "[choice %s] needs a text, a var, and answers such as '1 = Yes.'", name);
    else
        Reader_WarnOfWrite(reader, choice->choice.var);
    if ((choice->given & GIVEN_VALUE) && !find(reader, choice, choice->choice.fallback))
        READER_ERROR(reader, "the default of '%s' is %d, which is none of its answers", name,
                     choice->choice.fallback);
    for (int32_t i = 0; answers && i < choice->choice.count; i++) {
        always_shown += !answers[i].condition;
        if (!answers[i].line)
            READER_ERROR(reader, "'%s' has an if.%d, but no answer %d", name, answers[i].value,
                         answers[i].value);
    }
    if (always_shown > ROWS_ABOVE_THE_BOX)
        Faults_Warning(reader->faults, reader->line, "more than %d answers at once cover the question",
                       ROWS_ABOVE_THE_BOX);
    if (answers)
        sort_by_line(answers, choice->choice.count);
    translate(reader, choice);
}
