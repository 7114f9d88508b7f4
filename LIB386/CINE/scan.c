#include "CINE/scan.h"

#include <string.h>

static const char *skip_spaces(const char *text) {
    return text + strspn(text, " \t\r\n");
}

static int is_digit(char c) {
    return c >= '0' && c <= '9';
}

static int lower(char c) {
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

int Scan_AtEnd(const char *text) {
    return *skip_spaces(text) == '\0';
}

int Scan_Is(const char *text, const char *word) {
    return Scan_Word(&text, word) && Scan_AtEnd(text);
}

int Scan_IntegerIn(const char *text, int32_t low, int32_t high, int32_t *value) {
    int32_t number;
    if (!Scan_Decimal(&text, 0, &number) || !Scan_AtEnd(text) || number < low || number > high)
        return 0;
    *value = number;
    return 1;
}

int Scan_Switch(const char *text, int32_t *value) {
    static const char *const WORDS[] = {"0", "1", "off", "on", "no", "yes", "false", "true"};
    for (int i = 0; i < (int)(sizeof WORDS / sizeof *WORDS); i++) {
        if (Scan_Is(text, WORDS[i])) {
            *value = i % 2;
            return 1;
        }
    }
    return 0;
}

int Scan_Symbol(const char **text, char symbol) {
    const char *at = skip_spaces(*text);
    if (*at != symbol)
        return 0;
    *text = at + 1;
    return 1;
}

int Scan_Word(const char **text, const char *word) {
    const char *at = skip_spaces(*text);
    for (; *word; word++, at++)
        if (lower(*at) != lower(*word))
            return 0;
    if (is_digit(*at) || *at == '_' || (lower(*at) >= 'a' && lower(*at) <= 'z'))
        return 0;
    *text = at;
    return 1;
}

int Scan_Decimal(const char **text, int places, int32_t *value) {
    const char *at = skip_spaces(*text);
    const int negative = *at == '-';
    int64_t number = 0;
    at += *at == '-' || *at == '+';
    if (!is_digit(*at) && !(places > 0 && *at == '.' && is_digit(at[1])))
        return 0;
    for (; is_digit(*at) && number <= INT32_MAX; at++)
        number = number * 10 + (*at - '0');
    const int has_fraction = places > 0 && *at == '.';
    at += has_fraction;
    for (int place = 0; place < places && number <= INT32_MAX; place++)
        number = number * 10 + (has_fraction && is_digit(*at) ? *at++ - '0' : 0);
    if (has_fraction) {
        number += is_digit(*at) && *at >= '5';
        at += strspn(at, "0123456789");
    }
    if (number > INT32_MAX)
        return 0;
    *value = (int32_t)(negative ? -number : number);
    *text = at;
    return 1;
}
