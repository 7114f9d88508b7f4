/* Text in the game's font, which is laid out as code page 850. */
#ifndef CINE_LETTERING_H
#define CINE_LETTERING_H
#include <stdbool.h>
#include <stdint.h>

enum {
    CINE_FONT_ROWS = 64
};

/* How the game sets its dialogue, in pixels: after a character, for a space, and from line to line. */
enum {
    LETTERING_GAP = 2,
    LETTERING_SPACE = 7,
    LETTERING_LINE = 38
};

typedef struct {
    int32_t line_height;
    uint8_t advance[256];
    uint64_t ink[256][CINE_FONT_ROWS]; /* a character's rows from the top; bit 0 is the leftmost pixel */
} CineFont;

/* Writes UTF-8 text in the font's characters, which never takes more bytes. Curly quotes, dashes and the
   like get their plain forms. What the font lacks becomes '?'; returns the first such place, or NULL. */
const char *Lettering_Convert(const char *utf8, char *letters);

typedef struct {
    const char *letters;
    int32_t count, width;
} LetteringLine;

/* Takes the next line of at most `width` pixels off *letters, breaking at a line feed, else at a space,
   else within a word. Returns false when none is left. */
bool Lettering_NextLine(const CineFont *font, const char **letters, int32_t width, LetteringLine *line);

#endif
