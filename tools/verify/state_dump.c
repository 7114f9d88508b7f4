#include "verify/state_dump.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    KEY_SIZE = 32
};

int32_t StateDump_Number(const char *text, const char *key) {
    char label[KEY_SIZE + sizeof "\"\":"];
    snprintf(label, sizeof label, "\"%s\":", key);
    const char *found = strstr(text, label);
    return found ? (int32_t)strtoll(found + strlen(label), NULL, 10) : -1;
}

void StateDump_KeepGame(char *text) {
    static const char *const CLOCKS[] = {"\"wall_ms\":", "\"clock_src_ms\":", "\"fps\":"};
    char *log = strstr(text, "\"log\":");
    if (log)
        *log = '\0';
    for (size_t i = 0; i < sizeof CLOCKS / sizeof *CLOCKS; i++) {
        char *start = strstr(text, CLOCKS[i]);
        const char *rest = start ? start + strcspn(start, "\n") : NULL;
        if (start)
            memmove(start, rest, strlen(rest) + 1);
    }
}

/* Copies the key that opens at `quote`, if it is one. */
static bool take_key(const char *quote, char key[KEY_SIZE]) {
    const size_t length = *quote == '"' ? strspn(quote + 1, "abcdefghijklmnopqrstuvwxyz0123456789_") : 0;
    if (!length || length >= KEY_SIZE || strncmp(quote + 1 + length, "\":", 2) != 0)
        return false;
    snprintf(key, KEY_SIZE, "%.*s", (int)length, quote + 1);
    return true;
}

bool StateDump_Differ(const char *stock, const char *patched, char *where, size_t size) {
    char part[KEY_SIZE] = "the state", key[KEY_SIZE] = "";
    size_t at = 0, line = 0, key_at = 0;
    for (; stock[at] && stock[at] == patched[at]; at++) {
        if (stock[at] == '\n')
            line = at + 1;
        if (!take_key(stock + at, key))
            continue;
        if (!strcmp(key, "index"))
            snprintf(part, sizeof part, "actor %d", StateDump_Number(stock + at, key));
        else if (key_at < line)
            snprintf(part, sizeof part, "%s", key);
        key_at = at;
    }
    if (stock[at] == patched[at])
        return false;
    const int32_t theirs = StateDump_Number(stock + key_at, key),
                  ours = StateDump_Number(patched + key_at, key);
    const bool same_key = at > key_at + strlen(key) + 1;
    if (!same_key || theirs == ours)
        snprintf(where, size, "there is a difference in %s", part);
    else if (!strcmp(part, key))
        snprintf(where, size, "%s is %d, and in the stock engine %d", key, ours, theirs);
    else
        snprintf(where, size, "%s of %s is %d, and in the stock engine %d", key, part, ours, theirs);
    return true;
}
