/* A mod's text as the game's dialogue box must be given it. The box trusts its texts: it has codes of its
 * own, lines of a fixed size, and no end for a word that is wider than itself. So we break the lines. */
#ifndef CINE_BOX_TEXT_H
#define CINE_BOX_TEXT_H
#include "CINE/lettering.h"
#include "CINE/timeline.h"

enum {
    BOX_TEXT_SIZE = 6 * TIMELINE_MAX_TEXT + 2, /* each letter may get hard spaces and a line of its own */
    BOX_LINE_BREAK = 1,
    BOX_HARD_SPACE = '*',
    BOX_MOST_LETTERS = 120 /* in a line */
};

/* `width` is that of the box's lines. */
void BoxText_Make(const CineFont *font, const char *utf8, int32_t width, char text[BOX_TEXT_SIZE]);

#endif
