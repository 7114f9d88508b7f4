/* A timeline's sections. Acts are put aside until the end, since they may name what is declared below. */
#include "CINE/fixed.h"
#include "CINE/ini_file.h"
#include "CINE/scan.h"
#include "CINE/shown_text.h"
#include "CINE/timeline_reader.h"

#include <stdlib.h>
#include <string.h>

/* What a line's time counts from. */
typedef enum {
    FROM_SCENE_START,
    FROM_START_ABOVE,
    FROM_END_ABOVE
} TimeBase;

typedef struct {
    TimeBase base;
    int32_t time, line;
    int32_t text;
} ActLine;

typedef struct {
    TimelineReader reader;
    bool in_acts;
    ReaderForm form; /* no keys in a section that was refused */
    TimelineElement *element;
    int form_line, cutscene_line, acts_line;
    uint32_t trigger_given;
    int32_t at_lines[TIMELINE_MAX_ELEMENTS];
    ReaderBuffer act_lines, act_texts;
} Sections;

static bool is_in_trigger(const Sections *sections) {
    return sections->form.keys == TIMELINE_TRIGGER_KEYS;
}

static void close_section(Sections *sections) {
    TimelineReader *reader = &sections->reader;
    reader->line = sections->form_line;
    if (sections->element && !reader->stopped) {
        sections->element->given = sections->form.given;
        Reader_CheckElement(reader, sections->element);
    } else if (is_in_trigger(sections)) {
        const int errors = reader->faults->errors;
        sections->trigger_given = sections->form.given;
        Reader_CheckTrigger(reader, sections->form.given);
        if (reader->faults->errors > errors)
            reader->timeline->trigger.half_read = true;
    }
    sections->element = NULL;
    sections->form.keys = NULL;
    sections->in_acts = false;
}

static void open_single(Sections *sections, const TimelineKey *keys, const char *owner, int *line) {
    if (*line) {
        READER_ERROR(&sections->reader, "%s is already on line %d", owner, *line);
        return;
    }
    *line = sections->form_line;
    sections->form = (ReaderForm){.keys = keys, .target = sections->reader.timeline, .owner = owner};
}

static void open_element(Sections *sections, const char *word, const char *name) {
    Hint hint;
    Hint_Among(&hint, word, (const char *const[]){"cutscene", "trigger", "timeline", NULL});
    for (int i = 0; i < ELEMENT_KINDS; i++) {
        if (!TIMELINE_ELEMENT_KEYS[i])
            continue;
        const char *kind = Timeline_KindName((ElementKind)i);
        if (Reader_Same(word, kind)) {
            sections->element = Reader_Declare(&sections->reader, (ElementKind)i, name);
            if (sections->element)
                sections->form = (ReaderForm){
                    .keys = TIMELINE_ELEMENT_KEYS[i], .target = sections->element, .owner = kind};
            return;
        }
        Hint_Offer(&hint, kind);
    }
    READER_ERROR(&sections->reader, "unknown section '%.60s%s%.60s'%s", word, *name ? " " : "", name,
                 hint.text);
}

static void open_section(Sections *sections, char *heading, int line) {
    sections->reader.line = sections->form_line = line;
    if (Reader_Same(heading, "timeline")) {
        sections->in_acts = true;
        sections->acts_line = line;
    } else if (Reader_Same(heading, "cutscene")) {
        open_single(sections, TIMELINE_CUTSCENE_KEYS, "[cutscene]", &sections->cutscene_line);
    } else if (Reader_Same(heading, "trigger")) {
        open_single(sections, TIMELINE_TRIGGER_KEYS, "[trigger]", &sections->reader.timeline->trigger.line);
    } else {
        char *gap = heading + strcspn(heading, " \t");
        const char *name = gap + strspn(gap, " \t");
        *gap = '\0';
        open_element(sections, heading, name);
    }
}

static void on_section(void *user, char *heading, int line) {
    Sections *sections = user;
    const bool follows_trigger = is_in_trigger(sections);
    close_section(sections);
    if (!sections->reader.stopped)
        open_section(sections, heading, line);
    if (!sections->in_acts && !sections->form.keys)
        Reader_DoubtTrigger(&sections->reader, heading, follows_trigger);
}

static bool read_time(const char *text, ActLine *line) {
    if (Scan_Is(text, "with")) {
        line->base = FROM_START_ABOVE;
        return true;
    }
    line->base = Scan_Symbol(&text, '+') ? FROM_END_ABOVE : FROM_SCENE_START;
    return !Scan_Symbol(&text, '+') && Timeline_Seconds(text, &line->time);
}

static void put_act_aside(Sections *sections, const IniEntry *entry) {
    TimelineReader *reader = &sections->reader;
    ActLine line = {.line = entry->line};
    if (!read_time(entry->key, &line)) {
        READER_ERROR(
            reader,
            "an act starts with seconds from 0 to 86400, such as 1.5 or +1.5, or the word with, not '%.60s'",
            entry->key);
    } else if (sections->act_lines.used == TIMELINE_MAX_ACTS * sizeof line) {
        READER_ERROR(reader, "more than the limit of %d acts", TIMELINE_MAX_ACTS);
        reader->stopped = true;
    } else {
        line.text = Reader_Append(reader, &sections->act_texts, entry->value, strlen(entry->value) + 1);
        Reader_Append(reader, &sections->act_lines, &line, sizeof line);
    }
}

static void set_key(Sections *sections, const IniEntry *entry) {
    TimelineReader *reader = &sections->reader;
    if (sections->element && sections->element->kind == ELEMENT_CHOICE &&
        Reader_ChoiceEntry(reader, sections->element, entry))
        return;
    if (Reader_Same(entry->key, "text"))
        ShownText_WarnOfComment(entry, reader->faults);
    if (sections->element && Reader_Same(entry->key, "rect"))
        sections->element->rect_line = entry->line;
    if (sections->element && (Reader_Same(entry->key, "at") || Reader_Same(entry->key, "actor")))
        sections->at_lines[sections->element - reader->timeline->elements] = entry->line;
    Reader_SetKey(reader, &sections->form, entry->key, entry->value);
}

static void on_entry(void *user, const IniEntry *entry) {
    Sections *sections = user;
    TimelineReader *reader = &sections->reader;
    const int errors = reader->faults->errors;
    const bool is_passed_over = reader->stopped || (!sections->in_acts && !sections->form.keys);
    const ElementKind kind = sections->element ? sections->element->kind : ELEMENT_KINDS;
    /* [trigger] has keys of these names too. */
    const bool is_sections_own = (kind == ELEMENT_MAP && Reader_Same(entry->key, "cube")) ||
                                 (kind == ELEMENT_CHOICE && Reader_Same(entry->key, "var"));
    reader->line = entry->line;
    if (!is_passed_over && sections->in_acts)
        put_act_aside(sections, entry);
    else if (!is_passed_over)
        set_key(sections, entry);
    if ((is_passed_over || reader->faults->errors > errors) && !is_sections_own)
        Reader_DoubtTrigger(reader, entry->key, is_in_trigger(sections));
}

static void on_stray(void *user, const char *line) {
    Sections *sections = user;
    Reader_DoubtTrigger(&sections->reader, line, is_in_trigger(sections));
}

static int by_time_then_line(const void *a, const void *b) {
    const TimelineAct *first = a, *second = b;
    return first->time != second->time ? first->time - second->time : first->line - second->line;
}

/* Until now, an `at` that names an actor, or a choice's `actor`, has held the name. */
static void find_anchors(Sections *sections) {
    TimelineReader *reader = &sections->reader;
    for (int32_t i = 0; i < reader->timeline->element_count; i++) {
        TimelineAnchor *at = &reader->timeline->elements[i].at;
        reader->line = sections->at_lines[i];
        if (at->actor != TIMELINE_NONE)
            at->actor = Reader_FindActor(reader, reader->texts.bytes + at->actor);
    }
}

static int32_t start_of(TimelineReader *reader, const ActLine *line, int32_t start_above, int32_t end_above) {
    if (line->base != FROM_END_ABOVE)
        return line->base == FROM_START_ABOVE ? start_above : line->time;
    if (end_above + line->time <= TIMELINE_MAX_TIME)
        return end_above + line->time;
    READER_ERROR(reader, "this would start after the limit of %d seconds", TIMELINE_MAX_TIME / 1000);
    reader->stopped = true;
    return TIMELINE_MAX_TIME;
}

static void read_acts(Sections *sections) {
    TimelineReader *reader = &sections->reader;
    Timeline *timeline = reader->timeline;
    const ActLine *lines = (const ActLine *)(void *)sections->act_lines.bytes;
    const int32_t count = (int32_t)(sections->act_lines.used / sizeof *lines);
    timeline->acts = calloc((size_t)count + 1, sizeof *timeline->acts);
    if (!timeline->acts) {
        READER_ERROR(reader, "out of memory");
        return;
    }
    int32_t start_above = 0, end_above = 0;
    find_anchors(sections);
    for (int32_t i = 0; i < count && !reader->stopped && reader->faults->errors <= FAULT_MAX_SHOWN; i++) {
        TimelineAct *act = &timeline->acts[timeline->act_count];
        memset(act, 0, sizeof *act); /* a faulty act may have been here */
        act->line = reader->line = lines[i].line;
        act->time = start_above = start_of(reader, &lines[i], start_above, end_above);
        if (Reader_Act(reader, sections->act_texts.bytes + lines[i].text, act))
            timeline->act_count++;
        /* A line below a branch is reached only if the branch was not taken, and took no time. */
        end_above = act->time + (Timeline_IsBranch(act) ? 0 : Fixed_Clamp(act->length, 0, TIMELINE_MAX_TIME));
    }
    qsort(timeline->acts, (size_t)timeline->act_count, sizeof *timeline->acts, by_time_then_line);
    Reader_CheckWhole(reader);
}

static void clear(Timeline *timeline) {
    const TimelineTrigger none = {.cube = TIMELINE_NONE,
                                  .zone = TIMELINE_NONE,
                                  .life = TIMELINE_NONE,
                                  .var = TIMELINE_NONE,
                                  .done_var = TIMELINE_NONE,
                                  .near_to.slot = TIMELINE_NONE};
    memset(timeline, 0, sizeof *timeline);
    timeline->skippable = 1;
    timeline->trigger = none;
    timeline->map = timeline->change = TIMELINE_NONE;
}

static bool start_reading(TimelineReader *reader) {
    Timeline *timeline = reader->timeline;
    timeline->elements = calloc(TIMELINE_MAX_ELEMENTS, sizeof *timeline->elements);
    timeline->assets = calloc(TIMELINE_MAX_ASSETS, sizeof *timeline->assets);
    if (!timeline->elements || !timeline->assets) {
        READER_ERROR(reader, "out of memory");
        return false;
    }
    Reader_Append(reader, &reader->texts, "", 1); /* text 0 is empty */
    for (int kind = 0; kind <= ELEMENT_GAME; kind++)
        Reader_Declare(reader, (ElementKind)kind, Timeline_KindName((ElementKind)kind));
    return !reader->stopped;
}

static void hand_over_lists(TimelineReader *reader) {
    Timeline *timeline = reader->timeline;
    timeline->texts = reader->texts.bytes;
    timeline->answers = (TimelineAnswer *)(void *)reader->answers.bytes;
    timeline->conditions = (Condition *)(void *)reader->conditions.bytes;
    timeline->condition_count = (int32_t)(reader->conditions.used / sizeof *timeline->conditions);
    timeline->phrases = (TimelinePhrase *)(void *)reader->phrases.bytes;
    timeline->phrase_count = (int32_t)(reader->phrases.used / sizeof *timeline->phrases);
}

bool Timeline_ParseIn(Timeline *timeline, const char *text, size_t size, const TimelineContext *context,
                      Faults *faults) {
    const int errors = faults->errors;
    Sections sections = {.reader = {.timeline = timeline, .context = context, .faults = faults}};
    const IniHandler handler = {on_section, on_entry, &sections};
    clear(timeline);
    if (size > TIMELINE_MAX_BYTES) {
        Faults_Error(faults, 0, "larger than the limit of %d KiB", TIMELINE_MAX_BYTES / 1024);
    } else if (start_reading(&sections.reader)) {
        IniFile_ParseWithStrays(text, size, &handler, on_stray, faults);
        close_section(&sections);
        Reader_SettleTrigger(&sections.reader, sections.trigger_given);
        if (!sections.reader.stopped)
            read_acts(&sections);
        if (!sections.acts_line && faults->errors == errors)
            Faults_Error(faults, 1, "there is no [timeline] section");
    }
    if (faults->errors > errors && !sections.form_line) /* not even a heading could be read */
        timeline->trigger.half_read = true;
    hand_over_lists(&sections.reader);
    free(sections.act_lines.bytes);
    free(sections.act_texts.bytes);
    return faults->errors == errors;
}

bool Timeline_Parse(Timeline *timeline, const char *text, size_t size, Faults *faults) {
    return Timeline_ParseIn(timeline, text, size, NULL, faults);
}

bool Timeline_Read(Timeline *timeline, const char *path, Faults *faults) {
    size_t size;
    char *text = IniFile_Load(path, TIMELINE_MAX_BYTES, &size, faults);
    clear(timeline);
    timeline->trigger.half_read = !text;
    const bool fine = text && Timeline_Parse(timeline, text, size, faults);
    free(text);
    return fine;
}
