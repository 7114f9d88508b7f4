/* Private to the readers of INI files: the spaces and quotes that word processors and web pages put in. */
#ifndef CINE_TYPED_TEXT_H
#define CINE_TYPED_TEXT_H
#include <stdbool.h>
#include <stddef.h>

/* Whether a byte is printable ASCII and no space, as nearly all of a line is. Loops ask this first, for
 * speed. */
static inline bool TypedText_IsPlain(char c) {
    return c > ' ' && c <= '~';
}

/* The length in bytes of the space that `text` starts with, or 0. Tabs, no-break and invisible spaces
 * count. */
size_t TypedText_SpaceLength(const char *text);
char *TypedText_SkipSpaces(char *text);
/* Makes every space a plain one, and trims the text. Returns its new start. */
char *TypedText_PlainSpaces(char *text);

/* The length in bytes of the straight or curly double quote that `text` starts with, or 0. */
size_t TypedText_QuoteLength(const char *text);
/* For a text that starts with a quote: the place after the closing one, or NULL. Two quotes together stand
 * for one. Within straight quotes, curly ones are ordinary characters. */
char *TypedText_QuotedEnd(char *text);
/* Takes off quotes that enclose the whole text. `"No," he said. "Never."` is not enclosed, and stays. */
void TypedText_Unquote(char *text);

/* Whether a word starts a remark at the end of a line, as #, // and ; do. */
bool TypedText_IsRemark(const char *word);
/* For a value that is not free text: plain spaces, and no remark. Returns its new start. */
char *TypedText_Tidy(char *value);
/* The same for a file's name. That may hold a #, so a remark starts only after its ending or its closing
 * quote. */
char *TypedText_TidyPath(char *path);

#endif
