#include "CINE/cutscene/box_text.h"

#include <string.h>

enum {
    PAGE_CODE = '@' /* at the start of a word */
};

/* The box joins some signs to their word with its hard space, which may be the wider, and which we also put
 * before each of its codes. It counts a space after a line's last word, and another before the break. */
static void widen(CineFont *font) {
    uint8_t *advance = font->advance;
    advance[' '] = advance[BOX_HARD_SPACE] > advance[' '] ? advance[BOX_HARD_SPACE] : advance[' '];
    advance[PAGE_CODE] = (uint8_t)(advance[PAGE_CODE] + advance[BOX_HARD_SPACE]);
}

static char *add_line(char *out, LetteringLine line) {
    for (int32_t i = 0; i < line.count; i++) {
        const bool starts_word = i == 0 || line.letters[i - 1] == ' ';
        if (line.letters[i] == ' ' && starts_word)
            continue;
        if (line.letters[i] == PAGE_CODE && starts_word)
            *out++ = BOX_HARD_SPACE;
        *out++ = line.letters[i];
    }
    return out;
}

void BoxText_Make(const CineFont *font, const char *utf8, int32_t width, char text[BOX_TEXT_SIZE]) {
    static CineFont wide; /* too large for a stack */
    char letters[TIMELINE_MAX_TEXT + 1], *out = text;
    LetteringLine line;
    memcpy(wide.advance, font->advance, sizeof wide.advance);
    widen(&wide);
    Lettering_Convert(utf8, letters);
    width -= 3 * LETTERING_SPACE;
    for (const char *rest = letters; Lettering_NextLine(&wide, &rest, width, &line);) {
        if (line.count > BOX_MOST_LETTERS) {
            int32_t count = BOX_MOST_LETTERS;
            while (count > 0 && line.letters[count] != ' ')
                count--;
            line.count = count > 0 ? count : BOX_MOST_LETTERS;
            rest = line.letters + line.count;
        }
        char *const start = out;
        out = add_line(out, line);
        out -= out > start && out[-1] == ' ';
        /* The box passes over whatever follows a word, so that must be a space. An empty line needs a
         * word. */
        if (out == start)
            *out++ = BOX_HARD_SPACE;
        if (*rest) {
            *out++ = ' ';
            *out++ = BOX_LINE_BREAK;
        }
    }
    if (out == text)
        *out++ = BOX_HARD_SPACE;
    *out = '\0';
}
