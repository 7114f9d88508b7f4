/* inih tells keys from values. Its build options cap lines, join indented ones and cut headings short, so
   it is fed one trimmed line at a time, and the texts are then taken from the uncut original. */
#include "CINE/ini_file.h"

#include "CINE/utf8.h"
#include "CINE/whole_file.h"

#include <stdlib.h>
#include <string.h>

#ifdef CINE_HAVE_INIH
#include <ini.h>

typedef enum {
    ABOVE_HEADINGS,
    IN_SECTION,
    IN_BROKEN_SECTION
} Place;

typedef struct {
    char *next, *end; /* what is left of our copy of the file */
    char *pending;    /* the line given to inih, until it finds a key there */
    int line;
    int told_encoding;
    Place place;
    const IniHandler *handler;
    IniStray *stray;
    Faults *faults;
} Reader;

static int is_blank(char c) {
    return c == ' ' || c == '\t' || c == '\v' || c == '\f';
}

static char *trim(char *start, char *end) {
    while (end > start && is_blank(end[-1]))
        end--;
    *end = '\0';
    while (is_blank(*start))
        start++;
    return start;
}

static int is_utf8(const char *text, const char *end) {
    unsigned char all = 0;
    for (const char *c = text; c < end; c++)
        all |= (unsigned char)*c;
    while (all >= 0x80 && text < end)
        if (Utf8_Next(&text) == UTF8_INVALID)
            return 0;
    return 1;
}

static char *next_line(Reader *reader) {
    char *start = reader->next, *end = start + strcspn(start, "\r\n");
    reader->next = end + 1 + (end[0] == '\r' && end[1] == '\n');
    reader->line++;
    if (strncmp(start, "\xEF\xBB\xBF", 3) == 0)
        start += 3;
    start = trim(start, end);
    if (*start != ';' && *start != '#' && !reader->told_encoding && !is_utf8(start, end)) {
        reader->told_encoding = 1;
        Faults_Error(reader->faults, reader->line,
                     "this line is not UTF-8 (Windows-1252 or Latin-1?); save the file as UTF-8");
    }
    return start;
}

static void pass_stray(const Reader *reader, const char *line) {
    if (reader->stray)
        reader->stray(reader->handler->user, line);
}

static void read_heading(Reader *reader, char *line) {
    char *close = strchr(line, ']');
    const char *rest = close ? close + 1 + strspn(close + 1, " \t") : "";
    reader->place = IN_BROKEN_SECTION;
    if (!close) {
        Faults_Error(reader->faults, reader->line, "this heading lacks its closing ]");
    } else if (*rest && *rest != ';' && *rest != '#') {
        Faults_Error(reader->faults, reader->line, "'%.60s' follows the heading; give it a line of its own",
                     rest);
    } else {
        reader->place = IN_SECTION;
        reader->handler->section(reader->handler->user, trim(line + 1, close), reader->line);
    }
    if (reader->place == IN_BROKEN_SECTION)
        pass_stray(reader, line);
}

static char *feed_line(char *buffer, int size, void *stream) {
    Reader *reader = stream;
    if (reader->pending) {
        Faults_Error(reader->faults, reader->line, "expected 'key = value' or a [heading], not '%.60s'",
                     reader->pending);
        pass_stray(reader, reader->pending);
    }
    reader->pending = NULL;
    while (!reader->pending && reader->next < reader->end) {
        char *line = next_line(reader);
        if (*line == '[')
            read_heading(reader, line);
        else if (*line && *line != ';' && *line != '#')
            reader->pending = line;
    }
    if (!reader->pending)
        return NULL;
    /* The value is left out, since inih would cut it. So are colons, which it takes for "=". */
    size_t length = strcspn(reader->pending, "=") + 1;
    if (length > (size_t)size - 3)
        length = 0;
    for (size_t i = 0; i < length; i++)
        buffer[i] = (char)(reader->pending[i] == ':' ? '.' : reader->pending[i]);
    memcpy(buffer + length, "\n", 2);
    return buffer;
}

/* The semicolon that starts a comment, or the end of the text. A lone quote is an ordinary character. */
static char *find_comment(char *text) {
    for (char *c = text;; c++) {
        c += strcspn(c, "\";");
        if (!*c || (*c == ';' && c > text && is_blank(c[-1])))
            return c;
        char *close = *c == '"' ? strchr(c + 1, '"') : NULL;
        if (close)
            c = close;
    }
}

static int take_key(void *user, const char *section, const char *name, const char *value) {
    Reader *reader = user;
    char *line = reader->pending, *equals = line ? strchr(line, '=') : NULL;
    (void)section;
    if (!name || !value || !*name || !equals)
        return 1;
    reader->pending = NULL;
    char *end = find_comment(equals + 1);
    IniEntry entry = {NULL, NULL, *end ? end + 1 : NULL, reader->line};
    entry.value = trim(equals + 1, end);
    entry.key = trim(line, equals);
    if (reader->place == IN_SECTION)
        reader->handler->entry(reader->handler->user, &entry);
    else if (reader->place == ABOVE_HEADINGS)
        Faults_Error(reader->faults, reader->line, "'%.60s' needs a [heading] above it", entry.key);
    if (reader->place != IN_SECTION)
        pass_stray(reader, entry.key);
    return 1;
}

static int is_text(const char *text, size_t size, Faults *faults) {
    int marked = size >= 2 && (memcmp(text, "\xFF\xFE", 2) == 0 || memcmp(text, "\xFE\xFF", 2) == 0);
    if (marked || (size >= 2 && !text[0] != !text[1]))
        Faults_Error(faults, 1, "this file is UTF-16; save it as UTF-8");
    else if (memchr(text, '\0', size))
        Faults_Error(faults, 1, "this is not a text file: it holds a zero byte");
    else
        return 1;
    return 0;
}

int IniFile_ParseWithStrays(const char *text, size_t size, const IniHandler *handler, IniStray *stray,
                            Faults *faults) {
    int errors = faults->errors;
    if (size == 0 || !is_text(text, size, faults))
        return size == 0;
    char *copy = malloc(size + 2);
    if (copy) {
        Reader reader = {copy, copy + size, NULL, 0, 0, ABOVE_HEADINGS, handler, stray, faults};
        memcpy(copy, text, size);
        copy[size] = copy[size + 1] = '\0';
        if (ini_parse_stream(feed_line, &reader, take_key, &reader) < 0 || reader.next < reader.end)
            Faults_Error(faults, reader.line, "inih stopped reading here");
    } else {
        Faults_Error(faults, 0, "out of memory");
    }
    free(copy);
    return faults->errors == errors;
}

#else

int IniFile_ParseWithStrays(const char *text, size_t size, const IniHandler *handler, IniStray *stray,
                            Faults *faults) {
    (void)text;
    (void)size;
    (void)handler;
    (void)stray;
    Faults_Error(faults, 0, "cannot be read: this program was built without inih (Debian: libinih-dev)");
    return 0;
}

#endif

int IniFile_Parse(const char *text, size_t size, const IniHandler *handler, Faults *faults) {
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

int IniFile_Read(const char *path, size_t limit, const IniHandler *handler, Faults *faults) {
    size_t size;
    char *text = IniFile_Load(path, limit, &size, faults);
    int fine = text && IniFile_Parse(text, size, handler, faults);
    free(text);
    return fine;
}
