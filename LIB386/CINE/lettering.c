#include "CINE/lettering.h"

#include "CINE/utf8.h"

#include <string.h>

/* Code page 850 holds all of U+00A0 to U+00FF, in another order. */
static const uint8_t FROM_LATIN[96] = {
    0x20, 0xAD, 0xBD, 0x9C, 0xCF, 0xBE, 0xDD, 0xF5, 0xF9, 0xB8, 0xA6, 0xAE, 0xAA, 0xF0, 0xA9, 0xEE,
    0xF8, 0xF1, 0xFD, 0xFC, 0xEF, 0xE6, 0xF4, 0xFA, 0xF7, 0xFB, 0xA7, 0xAF, 0xAC, 0xAB, 0xF3, 0xA8,
    0xB7, 0xB5, 0xB6, 0xC7, 0x8E, 0x8F, 0x92, 0x80, 0xD4, 0x90, 0xD2, 0xD3, 0xDE, 0xD6, 0xD7, 0xD8,
    0xD1, 0xA5, 0xE3, 0xE0, 0xE2, 0xE5, 0x99, 0x9E, 0x9D, 0xEB, 0xE9, 0xEA, 0x9A, 0xED, 0xE8, 0xE1,
    0x85, 0xA0, 0x83, 0xC6, 0x84, 0x86, 0x91, 0x87, 0x8A, 0x82, 0x88, 0x89, 0x8D, 0xA1, 0x8C, 0x8B,
    0xD0, 0xA4, 0x95, 0xA2, 0x93, 0xE4, 0x94, 0xF6, 0x9B, 0x97, 0xA3, 0x96, 0x81, 0xEC, 0xE7, 0x98};

static const char *plain_form(int32_t code) {
    static const struct {
        int32_t first, last;
        const char *plain;
    } FORMS[] = {
        {'\t', '\t', " "},
        {0x152, 0x152, "OE"},
        {0x153, 0x153, "oe"},
        {0x2000, 0x200A, " "},
        {0x200B, 0x200F, ""}, /* spaces and marks with no width */
        {0x2010, 0x2014, "-"},
        {0x2018, 0x201A, "'"},
        {0x201C, 0x201F, "\""},
        {0x2026, 0x2026, "..."},
        {0x202F, 0x202F, " "},
        {0x2060, 0x2060, ""},
        {0x2212, 0x2212, "-"},
        {0xFEFF, 0xFEFF, ""},
    };
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++)
        if (code >= FORMS[i].first && code <= FORMS[i].last)
            return FORMS[i].plain;
    return NULL;
}

const char *Lettering_Convert(const char *utf8, char *letters) {
    const char *lacking = NULL;
    while (*utf8) {
        const char *start = utf8;
        const int32_t code = Utf8_NextComposed(&utf8);
        if (code == '\n' || (code >= ' ' && code < 0x7F)) {
            *letters++ = (char)code;
        } else if (code >= 0xA0 && code <= 0xFF) {
            *letters++ = (char)FROM_LATIN[code - 0xA0];
        } else {
            const char *plain = plain_form(code);
            if (!plain && !lacking)
                lacking = start;
            for (plain = plain ? plain : "?"; *plain; plain++)
                *letters++ = *plain;
        }
    }
    *letters = '\0';
    return lacking;
}

bool Lettering_NextLine(const CineFont *font, const char **letters, int32_t width, LetteringLine *line) {
    const char *text = *letters;
    LetteringLine all = {text, 0, 0}, words = all;
    if (!*text)
        return false;
    for (;; all.count++) {
        const unsigned char c = (unsigned char)text[all.count];
        const bool at_end = !c || c == '\n';
        if ((at_end || c == ' ') && all.count && text[all.count - 1] != ' ')
            words = all;
        if (at_end) {
            *line = words;
            *letters = text + all.count + (c == '\n' ? 1 : 0);
            return true;
        }
        if (c != ' ' && all.count && all.width + font->advance[c] > width)
            break;
        all.width += font->advance[c];
    }
    *line = words.count ? words : all;
    *letters = text + line->count + strspn(text + line->count, " ");
    return true;
}
