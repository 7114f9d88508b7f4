#include "CINE/utf8.h"

#include <stddef.h>
#include <string.h>

int32_t Utf8_Next(const char **text) {
    static const int32_t SMALLEST[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*text)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4)
        return UTF8_INVALID;
    const int more = bytes[0] >= 0xF0 ? 3 : (bytes[0] >= 0xE0 ? 2 : 1);
    int32_t code = bytes[0] & (0x3F >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UTF8_INVALID;
        code = code << 6 | (bytes[i] & 0x3F);
    }
    if (code < SMALLEST[more] || code > 0x10FFFF || (code >= 0xD800 && code < 0xE000))
        return UTF8_INVALID;
    *text += more;
    return code;
}

/* The letter and the mark as one character, or 0. */
static int32_t composed(int32_t letter, int32_t mark) {
    static const struct {
        int32_t mark;
        const char *letters, *accented; /* the second in Latin-1 */
    } MARKS[] = {
        {0x300, "AEIOUaeiou", "\xC0\xC8\xCC\xD2\xD9\xE0\xE8\xEC\xF2\xF9"},
        {0x301, "AEIOUYaeiouy", "\xC1\xC9\xCD\xD3\xDA\xDD\xE1\xE9\xED\xF3\xFA\xFD"},
        {0x302, "AEIOUaeiou", "\xC2\xCA\xCE\xD4\xDB\xE2\xEA\xEE\xF4\xFB"},
        {0x303, "ANOano", "\xC3\xD1\xD5\xE3\xF1\xF5"},
        {0x308, "AEIOUaeiouy", "\xC4\xCB\xCF\xD6\xDC\xE4\xEB\xEF\xF6\xFC\xFF"},
        {0x30A, "Aa", "\xC5\xE5"},
        {0x327, "Cc", "\xC7\xE7"},
    };
    for (size_t i = 0; i < sizeof MARKS / sizeof *MARKS; i++) {
        const char *found =
            mark == MARKS[i].mark && letter > 0 && letter < 0x80 ? strchr(MARKS[i].letters, letter) : NULL;
        if (found)
            return (unsigned char)MARKS[i].accented[found - MARKS[i].letters];
    }
    return 0;
}

int32_t Utf8_NextComposed(const char **text) {
    const int32_t code = Utf8_Next(text);
    const char *after = *text;
    const int32_t accented =
        code > 0 && (unsigned char)*after >= 0x80 ? composed(code, Utf8_Next(&after)) : 0;
    if (accented)
        *text = after;
    return accented ? accented : code;
}

bool Utf8_IsControl(int32_t code) {
    const bool is_ascii_or_c1 = (code >= 0 && code < ' ') || (code >= 0x7F && code < 0xA0);
    const bool breaks_or_turns = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return is_ascii_or_c1 || breaks_or_turns;
}

const char *Utf8_FindControl(const char *text) {
    while (*text) {
        const char *start = text;
        if (Utf8_IsControl(Utf8_Next(&text)))
            return start;
    }
    return NULL;
}

/* The C library's towlower follows the locale, which is the game's to set. */
static int32_t to_small(int32_t code) {
    static const struct {
        int32_t first, last, step, to_small;
    } CAPITALS[] = {
        {'A', 'Z', 1, 0x20},
        {0xC0, 0xD6, 1, 0x20},
        {0xD8, 0xDE, 1, 0x20},
        {0x100, 0x12E, 2, 1},
        {0x139, 0x147, 2, 1},
        {0x14A, 0x176, 2, 1},
        {0x178, 0x178, 1, -0x79},
        {0x179, 0x17D, 2, 1},
        {0x391, 0x3AB, 1, 0x20},
        {0x400, 0x40F, 1, 0x50},
        {0x410, 0x42F, 1, 0x20},
    };
    for (size_t i = 0; i < sizeof CAPITALS / sizeof *CAPITALS && code >= CAPITALS[i].first; i++)
        if (code <= CAPITALS[i].last && (code - CAPITALS[i].first) % CAPITALS[i].step == 0)
            return code + CAPITALS[i].to_small;
    return code;
}

static int32_t next_folded(const char **text) {
    enum {
        PAST_UNICODE = 0x110000
    };
    const unsigned char byte = (unsigned char)**text;
    const int32_t code = Utf8_NextComposed(text);
    return code == UTF8_INVALID ? PAST_UNICODE + byte : to_small(code);
}

int Utf8_CompareFolded(const char *a, const char *b) {
    for (;;) {
        const int32_t first = next_folded(&a), second = next_folded(&b);
        if (first != second || first == 0)
            return first - second;
    }
}
