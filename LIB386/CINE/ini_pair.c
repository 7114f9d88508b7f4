/* inih is used as it is built by default, since only Debian's has switches to set at run time. So it reads
 * 200 bytes of a line, takes a colon for "=", and cuts a value at " ;" even within quotes. A longer line goes
 * in as continuation lines, and those two signs go in as control characters, which no line holds. */
#include "CINE/ini_pair.h"

#include <stddef.h>

#ifdef CINE_TIMELINES
#include <ini.h>
#include <string.h>

enum {
    FOR_COLON = 1,
    FOR_SEMICOLON = 2,
    FENCE = '|' /* stands on both sides of a cut, where inih would trim spaces */
};

typedef struct {
    const char *rest;                /* what inih has not been given */
    const char *end, *last_word_end; /* of the line, with and without its closing spaces */
    bool is_continued;               /* the piece that it was last given ends at a cut */
    bool has_disguise;
    char *line;
    char *value, *value_end; /* within `line`; NULL until the first piece comes back */
} Pair;

static bool replace_all(char *text, size_t length, char old, char new) {
    char *const first = memchr(text, old, length);
    for (char *c = first; c; c = memchr(c, old, length - (size_t)(c - text)))
        *c = new;
    return first != NULL;
}

static char *give_piece(char *buffer, int size, void *stream) {
    enum {
        FRAME =
            6 /* an indent, two fences, a line break, a NUL, and the byte by which inih knows a long line */
    };
    Pair *pair = stream;
    char *out = buffer;
    if (pair->rest != pair->line) {
        if (!pair->is_continued || !pair->value)
            return NULL;
        if (pair->value == pair->value_end)
            pair->rest += strspn(pair->rest, " \t");
        *out++ = ' ';
        *out++ = FENCE;
    }
    const size_t room = (size_t)size - FRAME, left = (size_t)(pair->end - pair->rest);
    const size_t length = left < room ? left : room;
    memcpy(out, pair->rest, length);
    const bool had_colon = replace_all(out, length, ':', FOR_COLON);
    pair->has_disguise = replace_all(out, length, ';', FOR_SEMICOLON) || had_colon;
    out += length;
    pair->rest += length;
    pair->is_continued = pair->rest < pair->last_word_end;
    if (pair->is_continued)
        *out++ = FENCE;
    memcpy(out, "\n", 2);
    return buffer;
}

/* What comes back is never longer than what has gone in, so it cannot overtake `rest`. */
static char *put_back(const Pair *pair, char *out, const char *text, size_t length) {
    memcpy(out, text, length);
    if (pair->has_disguise) {
        replace_all(out, length, FOR_COLON, ':');
        replace_all(out, length, FOR_SEMICOLON, ';');
    }
    return out + length;
}

static int take_piece(void *user, const char *section, const char *key, const char *piece) {
    Pair *pair = user;
    (void)section;
    if (!key || !piece || !*key)
        return 0;
    if (pair->value) {
        piece++;
    } else {
        char *key_end = put_back(pair, pair->line, key, strlen(key));
        *key_end = '\0';
        pair->value = pair->value_end = key_end + 1;
    }
    pair->value_end = put_back(pair, pair->value_end, piece, strlen(piece) - (pair->is_continued ? 1 : 0));
    return 1;
}

char *IniPair_Split(char *line) {
    Pair pair = {.rest = line, .end = line + strlen(line), .line = line};
    pair.last_word_end = pair.end;
    while (pair.last_word_end > line && (pair.last_word_end[-1] == ' ' || pair.last_word_end[-1] == '\t'))
        pair.last_word_end--;
    if (!*line || ini_parse_stream(give_piece, &pair, take_piece, &pair) != 0 || !pair.value)
        return NULL;
    *pair.value_end = '\0';
    return pair.value;
}

#else

char *IniPair_Split(char *line) {
    (void)line;
    return NULL;
}

#endif
