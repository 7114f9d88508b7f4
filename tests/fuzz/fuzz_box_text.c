/* The game's box trusts its texts. The first two bytes choose the box's width and the font, and the rest is
 * the text. */
#include "CINE/cutscene/box_text.h"
#include "fuzz/fuzz.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    NARROWEST = 200,
    WIDEST_LETTER = 40
};

/* Returns the start of the next line, or NULL. */
static const char *check_line(const CineFont *font, const char *line, int32_t width) {
    const char *end = strchr(line, BOX_LINE_BREAK);
    const size_t length = end ? (size_t)(end - line) : strlen(line);
    int32_t used = 0, letters = 0;
    if (length == 0 || *line == ' ' || (end && end[-1] != ' '))
        abort();
    for (size_t i = 0; i < length - (end != NULL); i++) {
        if ((unsigned char)line[i] < ' ' || (line[i] == '@' && (i == 0 || line[i - 1] == ' ')))
            abort();
        const bool is_joined = line[i] == ' '
                                   ? strchr("!?);:", line[i + 1]) != NULL
                                   : line[i] == '"' && line[i + 1] == ' ' && (i == 0 || line[i - 1] == ' ');
        if (is_joined) /* by the box, which would then count another width, or lose the break */
            abort();
        used += font->advance[(unsigned char)line[i]];
        letters += line[i] != BOX_HARD_SPACE;
    }
    if (used > width || letters > BOX_MOST_LETTERS)
        abort();
    return end ? end + 1 : NULL;
}

static void keep_ink(char *text) {
    char *out = text;
    for (; *text; text++)
        if ((unsigned char)*text > ' ' && *text != BOX_HARD_SPACE)
            *out++ = *text;
    *out = '\0';
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static CineFont font;
    static char made[BOX_TEXT_SIZE];
    char text[TIMELINE_MAX_TEXT + 1] = "", letters[TIMELINE_MAX_TEXT + 1];
    if (size < 2)
        return 0;
    const int32_t width = NARROWEST + 3 * data[0];
    uint32_t chance = 1u + data[1];
    for (int i = 0; i < 256; i++)
        font.advance[i] = (uint8_t)Test_Random(&chance, 1, 1 + data[1] % WIDEST_LETTER);
    memcpy(text, data + 2, size - 2 < TIMELINE_MAX_TEXT ? size - 2 : TIMELINE_MAX_TEXT);
    BoxText_Make(&font, text, width, made);
    for (const char *line = made; line;)
        line = check_line(&font, line, width);
    Lettering_Convert(text, letters);
    keep_ink(letters);
    keep_ink(made);
    if (strcmp(letters, made) != 0)
        abort();
    return 0;
}
