/* One line of [timeline]. */
#include "CINE/timeline_reader.h"
#include "CINE/typed_text.h"

#include <stdio.h>
#include <string.h>

static bool is_in_word(const char *c) {
    return TypedText_IsPlain(*c) || (*c && *c != ' ' && !TypedText_SpaceLength(c));
}

static char *find_word_end(char *word) {
    while (*word != '=' && is_in_word(word))
        word++;
    return word;
}

/* Cuts a word off *text, and tells whether "=" follows it. */
static char *take_word(char **text, bool *has_value) {
    char *word = *text, *end = find_word_end(word);
    *text = TypedText_SkipSpaces(end);
    *has_value = **text == '=';
    if (*has_value)
        *text = TypedText_SkipSpaces(*text + 1);
    *end = '\0';
    return word;
}

/* A no-break space in an unquoted text, as French has before "!", belongs to it unless a key follows. */
static bool joins_text(char *space, char *next_word) {
    return (unsigned char)*space >= 0x80 && *TypedText_SkipSpaces(find_word_end(next_word)) != '=';
}

/* A value ends at a space, unless that is within quotes or beside a comma. NULL if a quote is left open. */
static char *take_value(char **text, bool is_bare_text) {
    char *value = *text, *end = TypedText_QuoteLength(value) ? TypedText_QuotedEnd(value) : value;
    if (!end)
        return NULL;
    for (;;) {
        while (is_in_word(end))
            end++;
        *text = TypedText_SkipSpaces(end);
        if (!**text || !(**text == ',' || end[-1] == ',' || (is_bare_text && joins_text(end, *text))))
            break;
        end = *text;
    }
    *end = '\0';
    return value;
}

static const TimelineForm *find_form(TimelineReader *reader, int32_t element, const char *verb) {
    static const TimelineKey NO_KEYS[] = {{NULL, KEY_BARE, 0, 0, 0, 0, 0, NULL}};
    static const TimelineForm COMMON[] = {{ELEMENT_KINDS, VERB_ENABLE, NO_KEYS, 0, NULL},
                                          {ELEMENT_KINDS, VERB_DISABLE, NO_KEYS, 0, NULL}};
    const ElementKind kind = reader->timeline->elements[element].kind;
    for (const TimelineForm *form = TIMELINE_FORMS; form->keys; form++)
        if (form->kind == kind && Reader_Same(verb, Timeline_VerbName(form->verb)))
            return form;
    for (int i = 0; i < 2; i++)
        if (Reader_Same(verb, Timeline_VerbName(COMMON[i].verb)))
            return &COMMON[i];

    char known[128] = "; it takes enable, disable";
    Hint hint;
    Hint_Among(&hint, verb, (const char *const[]){"enable", "disable", NULL});
    for (const TimelineForm *form = TIMELINE_FORMS; form->keys; form++) {
        if (form->kind != kind || form->verb <= VERB_DISABLE)
            continue;
        Hint_Offer(&hint, Timeline_VerbName(form->verb));
        snprintf(known + strlen(known), sizeof known - strlen(known), ", %s", Timeline_VerbName(form->verb));
    }
    READER_ERROR(
        reader, "%s%s%s has no verb '%.60s'%s", Timeline_KindName(kind), element > ELEMENT_GAME ? " " : "",
        element > ELEMENT_GAME ? Reader_Name(reader, element) : "", verb, *hint.text ? hint.text : known);
    return NULL;
}

/* Returns false after a fault. */
static bool read_keys(TimelineReader *reader, ReaderForm *form, char *text) {
    enum {
        MOST_ERRORS = 8
    };
    const int errors = reader->faults->errors;
    bool is_bare_text = false; /* after which a # may be the rest of the sentence */
    while (*text && (is_bare_text || !TypedText_IsRemark(text)) &&
           reader->faults->errors - errors < MOST_ERRORS) {
        bool has_value;
        const char *key = take_word(&text, &has_value);
        is_bare_text =
            has_value && (*key | 0x20) == 't' && Reader_Same(key, "text") && !TypedText_QuoteLength(text);
        char *value = has_value ? take_value(&text, is_bare_text) : NULL;
        if (has_value && !value) {
            READER_ERROR(reader, "the quote after %.60s= is never closed", key);
            return false;
        }
        Reader_SetKey(reader, form, key, value);
        if (!has_value && reader->faults->errors > errors)
            break; /* the rest of an unquoted sentence */
    }
    return reader->faults->errors == errors;
}

bool Reader_Act(TimelineReader *reader, char *text, TimelineAct *act) {
    const int errors = reader->faults->errors;
    bool name_has_value, verb_has_value;
    text = TypedText_SkipSpaces(text);
    TypedText_Unquote(text); /* some tools quote every value of an INI file */
    const char *name = take_word(&text, &name_has_value), *verb = take_word(&text, &verb_has_value);
    if (!*verb || name_has_value || verb_has_value) {
        READER_ERROR(reader, "an act is 'SECONDS = ELEMENT VERB key=value ...'");
        return false;
    }
    act->element = Reader_Find(reader, name);
    const TimelineForm *found = act->element == TIMELINE_NONE ? NULL : find_form(reader, act->element, verb);
    if (!found)
        return false;
    ReaderForm form = {
        .keys = found->keys, .target = act, .owner = Timeline_VerbName(found->verb), .is_act = true};
    if (!read_keys(reader, &form, text))
        return false;
    act->verb = found->verb;
    act->given = form.given;
    if (found->needs && !(act->given & found->needs))
        READER_ERROR(reader, "%s needs %s", form.owner, found->needs_text);
    else
        Reader_FinishAct(reader, act);
    return reader->faults->errors == errors;
}
