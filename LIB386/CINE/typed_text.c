#include "CINE/typed_text.h"

#include "CINE/scan.h"
#include "CINE/utf8.h"

#include <string.h>

static size_t space_length(const char *text) {
    if ((unsigned char)*text < 0xC2)
        return *text == ' ' || *text == '\t' ? 1 : 0;
    const char *next = text;
    const int32_t code = Utf8_Next(&next);
    const bool is_space = code == 0xA0 || (code >= 0x2000 && code <= 0x200F) || code == 0x202F ||
                          code == 0x205F || code == 0x2060 || code == 0x3000 || code == 0xFEFF;
    return is_space ? (size_t)(next - text) : 0;
}

size_t TypedText_SpaceLength(const char *text) {
    return space_length(text);
}

char *TypedText_SkipSpaces(char *text) {
    for (size_t length; !TypedText_IsPlain(*text) && (length = space_length(text)) > 0;)
        text += length;
    return text;
}

char *TypedText_PlainSpaces(char *text) {
    char *const start = TypedText_SkipSpaces(text), *out = start, *end = start;
    for (const char *in = start; *in;) {
        const size_t space = space_length(in);
        if (space) {
            *out++ = ' ';
            in += space;
        } else {
            *out++ = *in++;
            end = out;
        }
    }
    *end = '\0';
    return start;
}

/* U+201C to U+201F: English, German and Swedish each pair them in another way, so any closes any. */
size_t TypedText_QuoteLength(const char *text) {
    const unsigned char *bytes = (const unsigned char *)text;
    if (*text == '"')
        return 1;
    return bytes[0] == 0xE2 && bytes[1] == 0x80 && bytes[2] >= 0x9C && bytes[2] <= 0x9F ? 3 : 0;
}

static size_t inner_quote_length(const char *text, bool is_straight) {
    return is_straight && *text != '"' ? 0 : TypedText_QuoteLength(text);
}

char *TypedText_QuotedEnd(char *text) {
    const bool is_straight = *text == '"';
    for (char *c = text + TypedText_QuoteLength(text); *c;) {
        const size_t quote = inner_quote_length(c, is_straight);
        const size_t second = quote ? inner_quote_length(c + quote, is_straight) : 0;
        if (quote && !second)
            return c + quote;
        c += quote ? quote + second : 1;
    }
    return NULL;
}

void TypedText_Unquote(char *text) {
    const bool is_straight = *text == '"';
    const char *end = TypedText_QuoteLength(text) ? TypedText_QuotedEnd(text) : NULL;
    if (!end || *end)
        return;
    const char *in = text + TypedText_QuoteLength(text);
    char *out = text;
    for (size_t quote; in + (quote = inner_quote_length(in, is_straight)) < end || !quote;) {
        if (quote) {
            in += quote + inner_quote_length(in + quote, is_straight);
            *out++ = '"';
        } else {
            *out++ = *in++;
        }
    }
    *out = '\0';
}

bool TypedText_IsRemark(const char *word) {
    return word[0] == '#' || word[0] == ';' || (word[0] == '/' && word[1] == '/');
}

char *TypedText_Tidy(char *value) {
    const char *end = value;
    while (TypedText_IsPlain(*end))
        end++;
    if (!*end)
        return value;
    value = TypedText_PlainSpaces(value);
    for (char *space = strchr(value, ' '); space; space = strchr(space + 1, ' ')) {
        if (TypedText_IsRemark(space + 1)) {
            *space = '\0';
            return TypedText_PlainSpaces(value);
        }
    }
    return value;
}

char *TypedText_TidyPath(char *path) {
    static const char *const ENDINGS[] = {".png", ".wav", ".ogg", ".ini", NULL};
    path = TypedText_SkipSpaces(path);
    char *end = TypedText_QuoteLength(path) ? TypedText_QuotedEnd(path) : NULL;
    for (char *dot = strchr(path, '.'); dot && !end; dot = strchr(dot + 1, '.')) {
        for (const char *const *ending = ENDINGS; *ending && !end; ending++) {
            const char *after = dot;
            if (Scan_Word(&after, *ending) && TypedText_SpaceLength(after))
                end = dot + strlen(*ending);
        }
    }
    if (end && (!*TypedText_SkipSpaces(end) || TypedText_IsRemark(TypedText_SkipSpaces(end))))
        *end = '\0';
    return path;
}
