/* Lines, headings and comments are found here, since inih cuts them short in silence. Keys and values come
 * from inih, through ini_pair.c. */
#include "CINE/ini_file.h"

#include "CINE/ini_pair.h"
#include "CINE/typed_text.h"
#include "CINE/utf8.h"
#include "CINE/whole_file.h"

#include <stdlib.h>
#include <string.h>

#ifdef CINE_TIMELINES

typedef enum {
    ABOVE_HEADINGS,
    IN_SECTION,
    IN_BROKEN_SECTION
} Place;

typedef struct {
    int line;
    bool has_told_encoding;
    Place place;
    const IniHandler *handler;
    IniStray *stray;
    Faults *faults;
} Reader;

static void pass_stray(const Reader *reader, const char *line) {
    if (reader->stray)
        reader->stray(reader->handler->user, line);
}

static bool is_plain_ascii(const char *text) {
    while (*text >= ' ' && *text <= '~')
        text++;
    return !*text;
}

/* So that no text of a file can drive a terminal, whoever prints it. Returns false after an error. */
static bool check_characters(Reader *reader, const char *text) {
    for (const char *next = text; *next;) {
        const int32_t code = Utf8_Next(&next);
        if (code == UTF8_INVALID && !reader->has_told_encoding) {
            reader->has_told_encoding = true;
            Faults_Error(reader->faults, reader->line,
                         "this line is not UTF-8 (Windows-1252 or Latin-1?); save the file as UTF-8");
        } else if (code != '\t' && Utf8_IsControl(code)) {
            Faults_Error(reader->faults, reader->line,
                         "this line holds an invisible control character (U+%04X): '%.60s'", (unsigned)code,
                         text);
            return false;
        }
    }
    return true;
}

static void read_heading(Reader *reader, char *line) {
    char *close = strchr(line, ']');
    const char *rest = close ? TypedText_SkipSpaces(close + 1) : "";
    reader->place = IN_BROKEN_SECTION;
    if (!close) {
        Faults_Error(reader->faults, reader->line, "this heading lacks its closing ]");
    } else if (*rest && !TypedText_IsRemark(rest)) {
        Faults_Error(reader->faults, reader->line, "'%.60s' follows the heading; give it a line of its own",
                     rest);
    } else {
        *close = '\0';
        if (check_characters(reader, line))
            reader->place = IN_SECTION;
    }
    if (reader->place == IN_SECTION)
        reader->handler->section(reader->handler->user, TypedText_PlainSpaces(line + 1), reader->line);
    else
        pass_stray(reader, line);
}

/* A lone quote is an ordinary character, and so is a curly one that does not start a value. */
static char *skip_quoted(char *c, bool starts_value) {
    char *end = NULL;
    if (*c == '"')
        end = strchr(c + 1, '"');
    else if (starts_value && TypedText_QuoteLength(c) && (end = TypedText_QuotedEnd(c)) != NULL)
        end--;
    return end ? end : c;
}

/* Returns what followed " ;", or NULL. */
static const char *cut_comment(char *line) {
    bool starts_value = false;
    if (!strchr(line, ';'))
        return NULL;
    for (char *c = line + 1; *c; c++) {
        if (*c == ';' && (c[-1] == ' ' || c[-1] == '\t')) {
            *c = '\0';
            return c + 1;
        }
        c = skip_quoted(c, starts_value);
        starts_value = *c == '=' || (starts_value && (*c == ' ' || *c == '\t'));
    }
    return NULL;
}

static void read_entry(Reader *reader, char *line) {
    IniEntry entry = {line, NULL, cut_comment(line), reader->line};
    const bool is_plain = is_plain_ascii(line);
    if (is_plain || check_characters(reader, line)) {
        entry.value = IniPair_Split(line);
        if (!entry.value)
            Faults_Error(reader->faults, reader->line, "expected 'key = value' or a [heading], not '%.60s'",
                         TypedText_PlainSpaces(line));
    }
    if (entry.value && !is_plain)
        entry.key = TypedText_PlainSpaces(line);
    if (entry.value && reader->place == ABOVE_HEADINGS)
        Faults_Error(reader->faults, reader->line, "'%.60s' needs a [heading] above it", entry.key);
    if (entry.value && reader->place == IN_SECTION)
        reader->handler->entry(reader->handler->user, &entry);
    else
        pass_stray(reader, line);
}

/* Old editors mark pages with form feeds, and the end of a file with Ctrl-Z. */
static void blank_page_marks(char *text, size_t size) {
    for (char *c = strpbrk(text, "\f\v"); c; c = strpbrk(c, "\f\v"))
        *c = ' ';
    if (text[size - 1] == '\x1A')
        text[size - 1] = ' ';
}

static void read_lines(Reader *reader, char *text) {
    for (char *next = text; *next;) {
        char *line = TypedText_SkipSpaces(next), *end = line + strcspn(line, "\r\n");
        next = end + (strncmp(end, "\r\n", 2) == 0 ? 2 : strnlen(end, 1));
        *end = '\0';
        reader->line++;
        if (*line == '[')
            read_heading(reader, line);
        else if (*line && !TypedText_IsRemark(line))
            read_entry(reader, line);
    }
}

static bool is_text(const char *text, size_t size, Faults *faults) {
    const bool is_marked =
        size >= 2 && (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0);
    if (is_marked || (size >= 2 && !text[0] != !text[1]))
        Faults_Error(faults, 1, "this file is UTF-16; save it as UTF-8");
    else if (size >= 5 && (memcmp(text, "{\\rtf", 5) == 0 || memcmp(text, "PK\3\4", 4) == 0))
        Faults_Error(faults, 1, "this is a word processor's document; save it as plain text in UTF-8");
    else if (memchr(text, '\0', size))
        Faults_Error(faults, 1, "this is not a text file: it holds a zero byte");
    else
        return true;
    return false;
}

bool IniFile_ParseWithStrays(const char *text, size_t size, const IniHandler *handler, IniStray *stray,
                             Faults *faults) {
    const int errors = faults->errors;
    if (size == 0 || !is_text(text, size, faults))
        return size == 0;
    char *copy = malloc(size + 1);
    if (copy) {
        Reader reader = {0, false, ABOVE_HEADINGS, handler, stray, faults};
        memcpy(copy, text, size);
        copy[size] = '\0';
        blank_page_marks(copy, size);
        read_lines(&reader, copy);
    } else {
        Faults_Error(faults, 0, "out of memory");
    }
    free(copy);
    return faults->errors == errors;
}

#else

bool IniFile_ParseWithStrays(const char *text, size_t size, const IniHandler *handler, IniStray *stray,
                             Faults *faults) {
    (void)text;
    (void)size;
    (void)handler;
    (void)stray;
    Faults_Error(faults, 0, "cannot be read: this program was built with CINE_TIMELINES=OFF");
    return false;
}

#endif

bool IniFile_Parse(const char *text, size_t size, const IniHandler *handler, Faults *faults) {
    return IniFile_ParseWithStrays(text, size, handler, NULL, faults);
}

char *IniFile_Load(const char *path, size_t limit, size_t *size, Faults *faults) {
    const char *why;
    char *text = WholeFile_Read(path, limit, size, &why);
    faults->file = path;
    if (why == WHOLE_FILE_TOO_LARGE)
        Faults_Error(faults, 0, "larger than the limit of %lu KiB", (unsigned long)(limit / 1024));
    else if (!text)
        Faults_Error(faults, 0, "cannot be read: %s", why);
    return text;
}

bool IniFile_Read(const char *path, size_t limit, const IniHandler *handler, Faults *faults) {
    size_t size;
    char *text = IniFile_Load(path, limit, &size, faults);
    const bool fine = text && IniFile_Parse(text, size, handler, faults);
    free(text);
    return fine;
}
