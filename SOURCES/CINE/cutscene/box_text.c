#include "CINE/cutscene/box_text.h"

#include <string.h>

/* At the start of a word, the first is one of the box's codes. The second is a quote that the box joins to
 * the next word, whatever follows it. */
enum {
    PAGE_CODE = '@',
    QUOTE = '"'
};

/* The box joins some signs to their word with its hard space, which may be wider than a space. We do that
 * first, so that each line is measured as the box will set it. */
static void join_signs(const char *letters, char *joined) {
    bool starts_word = true, follows_quote = false;
    char *out = joined;
    for (const char *in = letters; *in; in++) {
        if (*in == ' ' && (starts_word || in[1] == ' ' || in[1] == '\n' || !in[1]))
            continue;
        if (*in == PAGE_CODE && starts_word)
            *out++ = BOX_HARD_SPACE;
        const char letter =
            (char)(*in == ' ' && (follows_quote || strchr("!?);:", in[1])) ? BOX_HARD_SPACE : *in);
        follows_quote = starts_word && letter == QUOTE;
        starts_word = letter == ' ' || letter == '\n';
        *out++ = letter;
    }
    *out = '\0';
}

/* A word that was cut may have left a code or a quote at the start of the line, or a quote alone at its
 * end. */
static char *add_line(char *out, LetteringLine line) {
    if (line.count == 0 || *line.letters == PAGE_CODE ||
        (*line.letters == QUOTE && (line.count == 1 || line.letters[1] == ' ')))
        *out++ = BOX_HARD_SPACE;
    memcpy(out, line.letters, (size_t)line.count);
    out += line.count;
    if (line.count > 1 && out[-1] == QUOTE && out[-2] == ' ')
        *out++ = BOX_HARD_SPACE;
    return out;
}

static int32_t count_that_fits(LetteringLine line) {
    int32_t count = BOX_MOST_LETTERS;
    while (count > 0 && line.letters[count] != ' ')
        count--;
    return count > 0 ? count : BOX_MOST_LETTERS;
}

void BoxText_Make(const CineFont *font, const char *utf8, int32_t width, char text[BOX_TEXT_SIZE]) {
    char letters[TIMELINE_MAX_TEXT + 1], joined[2 * TIMELINE_MAX_TEXT + 1], *out = text;
    LetteringLine line;
    Lettering_Convert(utf8, letters);
    join_signs(letters, joined);
    /* The box counts a space after a line's last word, and another before the break. */
    width -= 2 * LETTERING_SPACE + 2 * font->advance[BOX_HARD_SPACE];
    for (const char *rest = joined; Lettering_NextLine(font, &rest, width, &line);) {
        if (line.count > BOX_MOST_LETTERS) {
            line.count = count_that_fits(line);
            rest = line.letters + line.count + (line.letters[line.count] == ' ');
        }
        out = add_line(out, line);
        /* The box passes over whatever follows a word, so that must be a space. */
        if (*rest) {
            *out++ = ' ';
            *out++ = BOX_LINE_BREAK;
        }
    }
    if (out == text)
        *out++ = BOX_HARD_SPACE;
    *out = '\0';
}
