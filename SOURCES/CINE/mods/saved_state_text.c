/* The saved state as text: a heading, a line for each note, and a last line that shows it to be whole. */
#include "CINE/mods/saved_state.h"

#include "CINE/scan.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    NAME_SIZE = 4096,
    LINE_SIZE_WITHOUT_NAME = 16 + 12 * NOTE_NUMBERS
};

static const char HEADING[] = "lba2cine state 1", LAST_LINE[] = "end";

static const struct {
    const char *word;
    bool is_named;
    int numbers;
} FORMS[NOTE_KINDS] = {
    [NOTE_PLAYED] = {"played", true, 2},
    [NOTE_UNPLAYED] = {"unplayed", true, 1},
    [NOTE_OWED] = {"owed", true, 5},
    [NOTE_DUE] = {"due", true, 0},
    [NOTE_CHAIN] = {"chain", true, 0},
    [NOTE_REST] = {"rest", true, 0},
    [NOTE_AHEAD] = {"ahead", false, 3},
    [NOTE_SCRIPT] = {"script", false, 4},
    [NOTE_ASTRAY] = {"astray", false, 1},
    [NOTE_CUBE] = {"cube", false, 1},
    [NOTE_VARIABLE] = {"variable", true, 1},
    [NOTE_BEFORE] = {"before", true, 1},
};

/* A name is one word: whatever could end it, or confuse a recording's console line, is written as %XX. */
static char *write_name(char *text, const char *name) {
    *text++ = ' ';
    for (const unsigned char *c = (const unsigned char *)name; *c; c++) {
        if (*c <= ' ' || *c > '~' || strchr("%,|;\"", *c))
            text += sprintf(text, "%%%02X", *c);
        else
            *text++ = (char)*c;
    }
    return text;
}

char *SavedState_Format(const SavedState *state) {
    size_t size = sizeof HEADING + sizeof LAST_LINE + 1;
    for (int32_t i = 0; i < state->count; i++)
        size += LINE_SIZE_WITHOUT_NAME + 3 * strlen(state->notes[i].name);
    char *text = malloc(size), *end = text;
    if (!text)
        return NULL;
    end += sprintf(end, "%s\n", HEADING);
    for (int32_t i = 0; i < state->count; i++) {
        const Note *note = &state->notes[i];
        end += sprintf(end, "%s", FORMS[note->kind].word);
        if (FORMS[note->kind].is_named)
            end = write_name(end, note->name);
        for (int number = 0; number < FORMS[note->kind].numbers; number++)
            end += sprintf(end, " %d", (int)note->numbers[number]);
        *end++ = '\n';
    }
    sprintf(end, "%s\n", LAST_LINE);
    return text;
}

static bool scan_name(const char **text, char name[NAME_SIZE]) {
    const char *at = *text + strspn(*text, " ");
    size_t length = 0;
    for (; (unsigned char)*at > ' ' && length + 1 < NAME_SIZE; at++) {
        const bool is_code = *at == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2]);
        name[length++] = (char)(is_code ? strtol((const char[]){at[1], at[2], '\0'}, NULL, 16) : *at);
        at += is_code ? 2 : 0;
    }
    name[length] = '\0';
    *text = at;
    return *name && (unsigned char)*at <= ' ';
}

static bool scan_note(SavedState *state, const char **text) {
    char name[NAME_SIZE] = "";
    Note note = {.name = name};
    while (note.kind < NOTE_KINDS && !Scan_Word(text, FORMS[note.kind].word))
        note.kind++;
    if (note.kind == NOTE_KINDS || (FORMS[note.kind].is_named && !scan_name(text, name)))
        return false;
    for (int number = 0; number < FORMS[note.kind].numbers; number++)
        if (!Scan_Decimal(text, 0, &note.numbers[number]))
            return false;
    return SavedState_Put(state, note);
}

bool SavedState_Parse(SavedState *state, const char *text) {
    bool is_fine = Scan_Word(&text, HEADING);
    SavedState_Free(state);
    while (is_fine && !Scan_Is(text, LAST_LINE))
        is_fine = scan_note(state, &text);
    if (!is_fine)
        SavedState_Free(state);
    return is_fine;
}
