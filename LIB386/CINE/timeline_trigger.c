/* How far a faulty timeline's [trigger] can be trusted. */
#include "CINE/timeline_reader.h"

#include <stdio.h>
#include <string.h>

static bool resembles(const char *typed, const char *word) {
    Hint hint;
    return *Hint_Among(&hint, typed, (const char *const[]){word, NULL}) != '\0';
}

static void get_first_word(const char *line, char word[READER_MAX_NAME]) {
    line += strspn(line, "[ \t");
    snprintf(word, READER_MAX_NAME, "%.*s", (int)strcspn(line, "]=: \t"), line);
}

static const TimelineKey *find_key(const char *word) {
    for (const TimelineKey *key = TIMELINE_TRIGGER_KEYS; key->name; key++)
        if (Reader_Same(word, key->name))
            return key;
    return NULL;
}

void Reader_DoubtTrigger(TimelineReader *reader, const char *line, bool is_in_trigger) {
    char word[READER_MAX_NAME];
    get_first_word(line, word);
    const TimelineKey *key = find_key(word);
    if (is_in_trigger || key || resembles(word, "trigger"))
        reader->timeline->trigger.half_read = true;
    if (!key && is_in_trigger && resembles(word, "once"))
        key = find_key("once");
    if (key)
        reader->doubted_trigger_keys |= 1u << (key - TIMELINE_TRIGGER_KEYS);
}

void Reader_SettleTrigger(TimelineReader *reader, uint32_t given) {
    TimelineTrigger *trigger = &reader->timeline->trigger;
    trigger->has_value = (given & GIVEN_VALUE) != 0;
    if ((given & GIVEN_VAR) && (given & GIVEN_CUBE_VAR))
        trigger->var = TIMELINE_NONE;
    for (const TimelineKey *key = TIMELINE_TRIGGER_KEYS; key->name; key++) {
        int32_t *member = (int32_t *)(void *)((char *)reader->timeline + key->offset);
        if (!(reader->doubted_trigger_keys & 1u << (key - TIMELINE_TRIGGER_KEYS)))
            continue;
        *member = member == &trigger->once ? 1 : TIMELINE_NONE;
        if (member == &trigger->value)
            trigger->has_value = false;
    }
}
