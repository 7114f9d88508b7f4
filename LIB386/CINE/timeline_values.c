/* The values of a timeline's keys. */
#include "CINE/fixed.h"
#include "CINE/lettering.h"
#include "CINE/scan.h"
#include "CINE/timeline_reader.h"
#include "CINE/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_PATH = 240
};

int Timeline_Seconds(const char *text, int32_t *time) {
    char pointed[32];
    const char *comma = strchr(text, ',');
    if (comma && strlen(text) < sizeof pointed) {
        memcpy(pointed, text, strlen(text) + 1);
        pointed[comma - text] = '.';
        text = pointed;
    }
    return Scan_Decimal(&text, 3, time) && (!*text || Scan_Is(text, "s")) && *time >= 0 &&
           *time <= TIMELINE_MAX_TIME;
}

static int read_angle(const char *text, int32_t *angle) {
    int32_t thousandths;
    if (Scan_IntegerIn(text, -16 * ANGLE_TURN, 16 * ANGLE_TURN, angle)) {
        *angle = Angle_Wrap(*angle);
        return 1;
    }
    if (!Scan_Decimal(&text, 3, &thousandths) || !(Scan_Is(text, "deg") || Scan_Is(text, "\xC2\xB0")))
        return 0;
    *angle = Angle_Wrap((int32_t)Fixed_Divide((int64_t)thousandths * ANGLE_TURN, 360000));
    return 1;
}

static int read_numbers(const char *text, int count, int32_t low, int32_t high, int32_t *numbers) {
    for (int i = 0; i < count; i++)
        if ((i && !Scan_Symbol(&text, ',')) || !Scan_Decimal(&text, 0, &numbers[i]) || numbers[i] < low ||
            numbers[i] > high)
            return 0;
    return !*text;
}

static int read_point(const char *text, const TimelineKey *key, CinePoint *point) {
    int32_t n[3] = {0, 0, 0};
    if (!read_numbers(text, key->type == KEY_XY ? 2 : 3, key->low, key->high, n))
        return 0;
    *point = (CinePoint){n[0], n[1], n[2]};
    return 1;
}

static int read_rect(const char *text, CineRect *rect) {
    int32_t n[4];
    if (!read_numbers(text, 4, 0, 32767, n) || !n[2] || !n[3])
        return 0;
    *rect = (CineRect){n[0], n[1], n[2], n[3]};
    return 1;
}

static int read_colour(const char *text, int32_t *colour) {
    text += *text == '#';
    if (strspn(text, "0123456789abcdefABCDEF") != 6 || text[6])
        return 0;
    *colour = (int32_t)strtol(text, NULL, 16);
    return 1;
}

static int read_choice(const char *text, const char *const *choices, int32_t *choice) {
    for (int32_t i = 0; choices[i]; i++) {
        if (Reader_Same(text, choices[i])) {
            *choice = i;
            return 1;
        }
    }
    return 0;
}

/* Within quotes, "" is one quote. Text such as `"No," he said. "Never."` is not quoted, and stays. */
static char *unquote(char *text) {
    if (*text != '"')
        return text;
    const char *close = strchr(text + 1, '"');
    while (close && close[1] == '"')
        close = strchr(close + 2, '"');
    if (!close || close[1])
        return text;
    char *out = text;
    for (const char *in = text + 1; in < close; in += 1 + (*in == '"'))
        *out++ = *in;
    *out = '\0';
    return text;
}

static int32_t read_text(TimelineReader *reader, char *text) {
    char letters[TIMELINE_MAX_TEXT + 1], *out = text;
    for (const char *in = text; *in; in++) {
        const int escaped = in[0] == '\\' && (in[1] == 'n' || in[1] == '\\');
        in += escaped;
        *out++ = (char)(escaped && *in == 'n' ? '\n' : *in);
    }
    *out = '\0';
    if (out - text > TIMELINE_MAX_TEXT) {
        READER_ERROR(reader, "this text is longer than the limit of %d bytes", TIMELINE_MAX_TEXT);
        return 0;
    }
    const char *lacking = Lettering_Convert(text, letters);
    if (lacking) {
        const char *end = lacking;
        const int32_t code = Utf8_Next(&end);
        if (code != UTF8_INVALID) /* which the INI reader has reported */
            READER_ERROR(reader, "the game's font has no '%.*s' (U+%04X)", (int)(end - lacking), lacking,
                         (unsigned)code);
    }
    return Reader_Append(reader, &reader->texts, text, (size_t)(out - text) + 1);
}

static int32_t read_actor(TimelineReader *reader, const char *name) {
    const int32_t element = Reader_Find(reader, name);
    if (element != TIMELINE_NONE && reader->timeline->elements[element].kind != ELEMENT_ACTOR)
        READER_ERROR(reader, "'%s' is not an actor", name);
    return element;
}

static int read_actors(TimelineReader *reader, char *text, int32_t *stored) {
    unsigned char list[1 + LAYOUT_MAX_VIEWS] = {0};
    for (char *name = text + strspn(text, " \t,"); *name; name += strspn(name, " \t,")) {
        char *end = name + strcspn(name, " \t,");
        const char after = *end;
        if (list[0] == LAYOUT_MAX_VIEWS)
            return 0;
        *end = '\0';
        list[++list[0]] = Reader_Same(name, "-") ? 0 : (unsigned char)read_actor(reader, name);
        *end = after;
        name = end;
    }
    *stored = Reader_Append(reader, &reader->texts, list, 1u + list[0]);
    return list[0] > 0;
}

/* Returns 0 if the value has the wrong shape. Other faults are reported on the way. */
static int read_value(TimelineReader *reader, const TimelineKey *key, char *text, void *target) {
    int32_t *number = target;
    switch (key->type) {
    case KEY_BARE:
        return 0;
    case KEY_NUMBER:
        return Scan_IntegerIn(text, key->low, key->high, number);
    case KEY_CUBE_VAR:
        if (!Scan_IntegerIn(text, key->low, key->high, number))
            return 0;
        *number += TIMELINE_GAME_VARS;
        return 1;
    case KEY_SWITCH:
        return Scan_Switch(text, number);
    case KEY_CHOICE:
        return read_choice(text, key->choices, number);
    case KEY_SECONDS:
        return Timeline_Seconds(text, number);
    case KEY_ANGLE:
        return read_angle(text, number);
    case KEY_XY:
    case KEY_XYZ:
        return read_point(text, key, target);
    case KEY_RECT:
        return read_rect(text, target);
    case KEY_COLOUR:
        return read_colour(text, number);
    case KEY_EASE:
        return Ease_Parse(text, target);
    case KEY_LAYOUT:
        return Layout_ParseKind(text, target);
    case KEY_ACTORS:
        return read_actors(reader, text, number);
    case KEY_ACTOR:
        *number = read_actor(reader, text);
        return 1;
    case KEY_TEXT:
        *number = read_text(reader, text);
        return 1;
    case KEY_ASSET:
        if (!*text || strlen(text) > LONGEST_PATH)
            return 0;
        *number = Reader_Asset(reader, (AssetKind)key->low, text);
        return 1;
    }
    return 0;
}

static void report_value(TimelineReader *reader, const TimelineKey *key, const char *text) {
    static const char *const SHAPES[] = {[KEY_BARE] = "no value",
                                         [KEY_NUMBER] = "a whole number",
                                         [KEY_CUBE_VAR] = "a whole number",
                                         [KEY_SWITCH] = "yes or no",
                                         [KEY_CHOICE] = "",
                                         [KEY_SECONDS] = "seconds from 0 to 86400, such as 1.5",
                                         [KEY_ANGLE] = "an angle, such as 1024 or 90deg",
                                         [KEY_XY] = "x, y: two whole numbers",
                                         [KEY_XYZ] = "x, y, z: three whole numbers",
                                         [KEY_RECT] = "x, y, width, height in pixels",
                                         [KEY_COLOUR] = "six hex digits, such as #FFD080",
                                         [KEY_EASE] = EASE_CHOICES,
                                         [KEY_ASSET] = "a file's name of at most 240 bytes",
                                         [KEY_ACTORS] = "up to 16 actors' names, with commas between",
                                         [KEY_LAYOUT] = LAYOUT_CHOICES};
    char detail[96] = "";
    Hint hint = {NULL, 0, ""};
    if (key->low < key->high)
        snprintf(detail, sizeof detail, " from %d to %d", key->low, key->high);
    for (int i = 0; key->choices && key->choices[i]; i++)
        snprintf(detail + strlen(detail), sizeof detail - strlen(detail), "%s%s",
                 i == 0 ? "" : (key->choices[i + 1] ? ", " : " or "), key->choices[i]);
    if (key->choices)
        Hint_Among(&hint, text, key->choices);
    READER_ERROR(reader, "%s takes %s%s, not '%.60s'%s", key->name, SHAPES[key->type], detail, text,
                 hint.text);
}

static void report_key(TimelineReader *reader, const ReaderForm *form, const char *typed, int bare) {
    char known[160] = "; it takes none";
    Hint hint;
    Hint_Start(&hint, typed);
    for (const TimelineKey *key = form->keys; key->name; key++) {
        const size_t used = key == form->keys ? 0 : strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "; it takes ", key->name);
        Hint_Offer(&hint, key->name);
    }
    if (bare && (form->given & (GIVEN_TEXT | GIVEN_PATH)))
        READER_ERROR(reader, "'%.60s' is left over; put a value with spaces in \"straight quotes\"", typed);
    else
        READER_ERROR(reader, "%s has no key '%.60s'%s", form->owner, typed, *hint.text ? hint.text : known);
}

void Reader_SetKey(TimelineReader *reader, ReaderForm *form, const char *key, char *value) {
    const TimelineKey *found = form->keys;
    while (found->name && ((*key | 0x20) != *found->name || !Reader_Same(key, found->name)))
        found++;
    if (!found->name) {
        report_key(reader, form, key, !value);
        return;
    }
    const uint32_t bit = 1u << (found - form->keys);
    if (form->seen & bit)
        READER_ERROR(reader, "%s is given twice", found->name);
    else if (!value && found->type != KEY_BARE)
        READER_ERROR(reader, "%s needs a value, as in %s=...", found->name, found->name);
    else if (value && !read_value(reader, found, unquote(value), (char *)form->target + found->offset))
        report_value(reader, found, value);
    form->seen |= bit;
    form->given |= found->given;
}
