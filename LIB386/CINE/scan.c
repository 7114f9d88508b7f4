#include "CINE/scan.h"

#include <string.h>

static const char *skip_spaces(const char *text) {
    while (*text == ' ' || *text == '\t' || *text == '\r' || *text == '\n')
        text++;
    return text;
}

static bool is_digit(char c) {
    return c >= '0' && c <= '9';
}

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

bool Scan_AtEnd(const char *text) {
    return *skip_spaces(text) == '\0';
}

bool Scan_Is(const char *text, const char *word) {
    return Scan_Word(&text, word) && Scan_AtEnd(text);
}

int Scan_Among(const char *text, const char *const *words) {
    int place = 0;
    while (words[place] && !Scan_Is(text, words[place]))
        place++;
    return place;
}

bool Scan_IntegerIn(const char *text, int32_t low, int32_t high, int32_t *value) {
    int32_t number;
    if (!Scan_Decimal(&text, 0, &number) || !Scan_AtEnd(text) || number < low || number > high)
        return false;
    *value = number;
    return true;
}

bool Scan_Switch(const char *text, int32_t *value) {
    static const char *const WORDS[] = {"0", "1", "off", "on", "no", "yes", "false", "true", NULL};
    const int place = Scan_Among(text, WORDS);
    if (WORDS[place])
        *value = place % 2;
    return WORDS[place] != NULL;
}

bool Scan_Symbol(const char **text, char symbol) {
    const char *at = skip_spaces(*text);
    if (*at != symbol)
        return false;
    *text = at + 1;
    return true;
}

bool Scan_Word(const char **text, const char *word) {
    const char *at = skip_spaces(*text);
    for (; *word; word++, at++)
        if (lower(*at) != lower(*word))
            return false;
    if (is_digit(*at) || *at == '_' || (lower(*at) >= 'a' && lower(*at) <= 'z'))
        return false;
    *text = at;
    return true;
}

/* Word processors turn a hyphen before a number into an en dash or a minus sign. */
static size_t minus_length(const char *text) {
    if (*text == '\xE2' && (strncmp(text, "\xE2\x80\x93", 3) == 0 || strncmp(text, "\xE2\x88\x92", 3) == 0))
        return 3;
    return *text == '-' ? 1 : 0;
}

bool Scan_Decimal(const char **text, int places, int32_t *value) {
    const char *at = skip_spaces(*text);
    const size_t minus = minus_length(at);
    int64_t number = 0;
    at += *at == '+' ? 1 : minus;
    if (!is_digit(*at) && !(places > 0 && *at == '.' && is_digit(at[1])))
        return false;
    for (; is_digit(*at) && number <= INT32_MAX; at++)
        number = number * 10 + (*at - '0');
    const bool has_fraction = places > 0 && *at == '.';
    if (has_fraction)
        at++;
    for (int place = 0; place < places && number <= INT32_MAX; place++)
        number = number * 10 + (has_fraction && is_digit(*at) ? *at++ - '0' : 0);
    if (has_fraction) {
        if (is_digit(*at) && *at >= '5')
            number++;
        at += strspn(at, "0123456789");
    }
    if (number > INT32_MAX)
        return false;
    *value = (int32_t)(minus ? -number : number);
    *text = at;
    return true;
}
