/* The values of a timeline's keys. */
#include "CINE/fixed.h"
#include "CINE/lens.h"
#include "CINE/scan.h"
#include "CINE/shown_text.h"
#include "CINE/timeline_reader.h"
#include "CINE/typed_text.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_PATH = 240
};

/* A number with a decimal point or comma, followed by one of the units. */
static bool read_thousandths(const char *text, const char *const *units, int32_t *thousandths) {
    char pointed[32];
    const char *comma = strchr(text, ',');
    if (comma && strlen(text) < sizeof pointed) {
        memcpy(pointed, text, strlen(text) + 1);
        pointed[comma - text] = '.';
        text = pointed;
    }
    if (!Scan_Decimal(&text, 3, thousandths))
        return false;
    while (*units && !Scan_Is(text, *units))
        units++;
    return *units != NULL;
}

bool Timeline_Seconds(const char *text, int32_t *time) {
    static const char *const UNITS[] = {"", "s", NULL};
    return read_thousandths(text, UNITS, time) && *time >= 0 && *time <= TIMELINE_MAX_TIME;
}

enum {
    MOST_TURNS = 16 /* of a turn=, and of any angle without a unit */
};

static bool read_turn(const char *text, int32_t *angle) {
    /* The degree sign, and the two that look like it on Spanish and Apple keyboards. */
    static const char *const DEGREES[] = {"deg", "\xC2\xB0", "\xC2\xBA", "\xCB\x9A", NULL};
    int32_t thousandths;
    if (Scan_IntegerIn(text, -MOST_TURNS * ANGLE_TURN, MOST_TURNS * ANGLE_TURN, angle))
        return true;
    if (!read_thousandths(text, DEGREES, &thousandths))
        return false;
    *angle = (int32_t)Fixed_Divide((int64_t)thousandths * ANGLE_TURN, 360000);
    return true;
}

static bool read_angle(const char *text, int32_t *angle) {
    const bool is_angle = read_turn(text, angle);
    *angle = Angle_Wrap(*angle);
    return is_angle;
}

static int32_t *second_of(const ReaderForm *form, const TimelineKey *key) {
    return (int32_t *)(void *)((char *)form->target + key->second);
}

/* The engine and `cine pose` write headings up to 4095, so only a whole turn is suspect without a unit. */
static bool read_heading(ReaderForm *form, const TimelineKey *key, const char *text, int32_t *angle) {
    int32_t *written = second_of(form, key), plain;
    if (!read_turn(text, written))
        return false;
    *angle = Angle_Wrap(*written);
    if (abs(*written) > ANGLE_TURN / 2 && !Scan_IntegerIn(text, 1 - ANGLE_TURN, ANGLE_TURN - 1, &plain))
        form->given |= GIVEN_LONG_WAY;
    return true;
}

static bool read_percent(const char *text, int32_t *percent) {
    if (!Scan_Decimal(&text, 0, percent))
        return false;
    (void)Scan_Symbol(&text, '%');
    return Scan_AtEnd(text) && *percent >= 0 && *percent <= 100;
}

static bool read_numbers(const char *text, int count, int32_t low, int32_t high, int32_t *numbers) {
    for (int i = 0; i < count; i++)
        if ((i && !Scan_Symbol(&text, ',')) || !Scan_Decimal(&text, 0, &numbers[i]) || numbers[i] < low ||
            numbers[i] > high)
            return false;
    return !*text;
}

static bool read_point(const char *text, const TimelineKey *key, CinePoint *point) {
    int32_t n[3] = {0, 0, 0};
    if (!read_numbers(text, key->type == KEY_XY ? 2 : 3, key->low, key->high, n))
        return false;
    *point = (CinePoint){n[0], n[1], n[2]};
    return true;
}

static bool read_rect(const char *text, CineRect *rect) {
    int32_t n[4];
    if (!read_numbers(text, 4, 0, 32767, n) || !n[2] || !n[3])
        return false;
    *rect = (CineRect){n[0], n[1], n[2], n[3]};
    return true;
}

static bool read_colour(const char *text, int32_t *colour) {
    if (*text == '#')
        text++;
    if (strspn(text, "0123456789abcdefABCDEF") != 6 || text[6])
        return false;
    *colour = (int32_t)strtol(text, NULL, 16);
    return true;
}

static bool read_choice(const char *text, const char *const *choices, int32_t *choice) {
    for (int32_t i = 0; choices[i]; i++) {
        if (Reader_Same(text, choices[i])) {
            *choice = i;
            return true;
        }
    }
    return false;
}

int32_t Reader_Text(TimelineReader *reader, char *text) {
    if (!ShownText_Read(text, reader->faults, reader->line))
        return 0;
    return Reader_Append(reader, &reader->texts, text, strlen(text) + 1);
}

static bool read_box(const char *text, const TimelineKey *key, TriggerBox *box) {
    int32_t n[6];
    if (!read_numbers(text, 6, key->low, key->high, n))
        return false;
    for (int i = 0; i < 3; i++) {
        const int32_t low = n[i] < n[i + 3] ? n[i] : n[i + 3];
        n[i + 3] += n[i] - low;
        n[i] = low;
    }
    *box = (TriggerBox){1, {n[0], n[1], n[2]}, {n[3], n[4], n[5]}};
    return true;
}

static bool read_near(const char *text, TriggerNear *near_to) {
    enum {
        LAST_SLOT = 99,
        FURTHEST = 60000
    };
    int32_t n[2];
    if (!read_numbers(text, 2, 1, FURTHEST, n) || n[0] > LAST_SLOT)
        return false;
    *near_to = (TriggerNear){n[0], n[1]};
    return true;
}

static bool read_length(ReaderForm *form, const char *text, int32_t *length) {
    if (!Reader_Same(text, "auto"))
        return Timeline_Seconds(text, length);
    form->given |= GIVEN_AUTO;
    return true;
}

static bool read_word(TimelineReader *reader, const char *text, int32_t *stored) {
    *stored = Reader_Append(reader, &reader->texts, text, strlen(text) + 1);
    return *text && !strpbrk(text, " =:,;#[\"") && strlen(text) <= READER_MAX_NAME;
}

/* No name has a comma. A section may name an actor that is declared below it, so it keeps the name for
 * now. */
static bool read_place(TimelineReader *reader, ReaderForm *form, const TimelineKey *key, const char *text,
                       CinePoint *point) {
    const char *number = text;
    int32_t first;
    if (!*text || strchr(text, ','))
        return read_point(text, key, point);
    if (Scan_Decimal(&number, 0, &first) && Scan_AtEnd(number) && form->is_act &&
        Reader_Look(reader, text) == TIMELINE_NONE)
        return false;
    *second_of(form, key) = form->is_act ? Reader_FindActor(reader, text)
                                         : Reader_Append(reader, &reader->texts, text, strlen(text) + 1);
    form->given |= GIVEN_ACTOR;
    return true;
}

/* 0 stands for an overview. */
static unsigned char read_followed(TimelineReader *reader, const char *name) {
    const int32_t element = Reader_Same(name, "-") ? TIMELINE_NONE : Reader_Find(reader, name);
    if (element == TIMELINE_NONE)
        return 0;
    const ElementKind kind = reader->timeline->elements[element].kind;
    if (element == ELEMENT_CAMERA)
        READER_ERROR(reader, "view 1 shows 'camera' by itself; for another view, declare a [camera NAME]");
    else if (kind != ELEMENT_ACTOR && kind != ELEMENT_CAMERA)
        READER_ERROR(reader, "'%s' is not an actor or a camera", name);
    return (unsigned char)element;
}

static bool read_actors(TimelineReader *reader, char *text, int32_t *stored) {
    unsigned char list[1 + LAYOUT_MAX_VIEWS] = {0};
    for (char *name = text + strspn(text, " \t,"); *name; name += strspn(name, " \t,")) {
        char *end = name + strcspn(name, " \t,");
        const char after = *end;
        if (list[0] == LAYOUT_MAX_VIEWS)
            return false;
        *end = '\0';
        list[++list[0]] = read_followed(reader, name);
        *end = after;
        name = end;
    }
    *stored = Reader_Append(reader, &reader->texts, list, 1u + list[0]);
    return list[0] > 0;
}

/* Returns false if the value has the wrong shape. Other faults are reported on the way. */
static bool read_value(TimelineReader *reader, ReaderForm *form, const TimelineKey *key, char *text) {
    void *target = (char *)form->target + key->offset;
    int32_t *number = target;
    switch (key->type) {
    case KEY_BARE:
        return false;
    case KEY_NUMBER:
        return Scan_IntegerIn(text, key->low, key->high, number);
    case KEY_CUBE_VAR:
        if (!Scan_IntegerIn(text, key->low, key->high, number))
            return false;
        *number += TIMELINE_GAME_VARS;
        return true;
    case KEY_SWITCH:
        return Scan_Switch(text, number);
    case KEY_CHOICE:
        return read_choice(text, key->choices, number);
    case KEY_SECONDS:
        return Timeline_Seconds(text, number);
    case KEY_ANGLE:
        return read_angle(text, number);
    case KEY_TURN:
        return read_turn(text, number) && abs(*number) <= MOST_TURNS * ANGLE_TURN;
    case KEY_HEADING:
        return read_heading(form, key, text, number);
    case KEY_FOV:
        return read_turn(text, number) && *number >= LENS_NARROWEST_FOV && *number <= LENS_WIDEST_FOV;
    case KEY_PERCENT:
        return read_percent(text, number);
    case KEY_PLACE:
        return read_place(reader, form, key, text, target);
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
        *number = Reader_FindActor(reader, text);
        return true;
    case KEY_TEXT:
        *number = Reader_Text(reader, text);
        return true;
    case KEY_WORD:
        return read_word(reader, text, number);
    case KEY_LENGTH:
        return read_length(form, text, number);
    case KEY_BOX:
        return read_box(text, key, target);
    case KEY_NEAR:
        return read_near(text, target);
    case KEY_VAR:
        return Reader_Variable(reader, text, number);
    case KEY_ITEM:
        *number = Reader_Item(reader, text);
        return true;
    case KEY_CONDITION:
        return form->is_act ? Reader_AddCondition(reader, text, number)
                            : Reader_Condition(reader, text, target);
    case KEY_ASSET:
        if (!*text || strlen(text) > LONGEST_PATH)
            return false;
        *number = Reader_Asset(reader, (AssetKind)key->low, text, false);
        return true;
    }
    return false;
}

static void report_value(TimelineReader *reader, const TimelineKey *key, const char *text) {
    static const char *const SHAPES[] = {
        [KEY_BARE] = "no value",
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
        [KEY_ACTORS] = "up to 16 names of actors or cameras, with commas between",
        [KEY_TURN] = "an angle of at most 16 turns, such as 360deg or -1024",
        [KEY_HEADING] = "an angle, such as 1024 or 90deg",
        [KEY_FOV] = "an angle from 10deg to 100deg, such as 40deg",
        [KEY_PERCENT] = "a percentage",
        [KEY_PLACE] = "x, y, z: three whole numbers",
        [KEY_WORD] = "one word of at most 64 bytes",
        [KEY_LENGTH] = "seconds from 0 to 86400, or the word auto",
        [KEY_BOX] = "x, y, z, x, y, z: two opposite corners",
        [KEY_NEAR] = "a slot from 1 to 99 and a distance, such as 2, 2000",
        [KEY_VAR] = "a variable's name, or the number of one of the game's from 0 to 255",
        [KEY_CONDITION] = READER_CONDITION_SHAPE,
        [KEY_LAYOUT] = LAYOUT_CHOICES};
    char detail[96] = "";
    Hint hint = {NULL, 0, ""};
    if (key->low < key->high)
        snprintf(detail, sizeof detail, " from %d to %d", key->low, key->high);
    if (key->type == KEY_PLACE)
        snprintf(detail + strlen(detail), sizeof detail - strlen(detail), ", or an actor's name");
    for (int i = 0; key->choices && key->choices[i]; i++)
        snprintf(detail + strlen(detail), sizeof detail - strlen(detail), "%s%s",
                 i == 0 ? "" : (key->choices[i + 1] ? ", " : " or "), key->choices[i]);
    if (key->choices)
        Hint_Among(&hint, text, key->choices);
    const bool may_hold_remark = *text && strpbrk(text + 1, ";#");
    READER_ERROR(reader, "%s takes %s%s, not '%.60s'%s", key->name, SHAPES[key->type], detail, text,
                 may_hold_remark ? "; a comment needs a space before it" : hint.text);
}

static void report_key(TimelineReader *reader, const ReaderForm *form, const char *typed, bool bare) {
    char known[160] = "; it takes none";
    Hint hint;
    Hint_Start(&hint, typed);
    for (const TimelineKey *key = form->keys; key->name; key++) {
        const size_t used = key == form->keys ? 0 : strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", used ? ", " : "; it takes ", key->name);
        Hint_Offer(&hint, key->name);
    }
    if (bare && (form->given & (GIVEN_TEXT | GIVEN_PATH)))
        READER_ERROR(reader, "'%.60s' is left over; put a value with spaces in \"double quotes\"", typed);
    else
        READER_ERROR(reader, "%s has no key '%.60s'%s", form->owner, typed, *hint.text ? hint.text : known);
}

/* In a section, `text` is the rest of its line as it stands: only straight quotes around it are taken off. */
static char *tidy_value(const ReaderForm *form, const TimelineKey *key, char *value) {
    if (key->type == KEY_ASSET)
        value = TypedText_TidyPath(value);
    else if (key->type != KEY_TEXT)
        value = TypedText_Tidy(value);
    if (key->type != KEY_TEXT || form->is_act || *value == '"')
        TypedText_Unquote(value);
    return value;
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
    if (value)
        value = tidy_value(form, found, value);
    if (form->seen & bit)
        READER_ERROR(reader, "%s is given twice", found->name);
    else if (!value && found->type != KEY_BARE)
        READER_ERROR(reader, "%s needs a value, as in %s=...", found->name, found->name);
    else if (value && !read_value(reader, form, found, value))
        report_value(reader, found, value);
    form->seen |= bit;
    form->given |= found->given;
}
