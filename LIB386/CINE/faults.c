#include "CINE/faults.h"

#include "CINE/utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    HINT_LONGEST = 64
};

void Faults_MakePrintable(char *text) {
    while (*text) {
        const char *next = text;
        int32_t code = Utf8_Next(&next);
        size_t length = (size_t)(next - text);
        if (code == UTF8_INVALID || Utf8_IsControl(code))
            memset(text, code == '\t' ? ' ' : '?', length);
        text += length;
    }
}

__attribute__((format(printf, 4, 0))) static void report(const Faults *faults, int line, const char *kind,
                                                         const char *format, va_list arguments) {
    char what[FAULT_TEXT_SIZE], place[16] = "", message[3 * FAULT_TEXT_SIZE];
    if (!faults->report)
        return;
    if ((*kind ? faults->warnings : faults->errors) > FAULT_MAX_SHOWN)
        snprintf(what, sizeof what, "more than %d faults; the rest are not shown", FAULT_MAX_SHOWN);
    else
        vsnprintf(what, sizeof what, format, arguments);
    if (line > 0)
        snprintf(place, sizeof place, ":%d", line);
    snprintf(message, sizeof message, "%.900s%s: %s%s", faults->file ? faults->file : "input", place, kind,
             what);
    Faults_MakePrintable(message);
    faults->report(faults->user, message);
}

void Faults_Error(Faults *faults, int line, const char *format, ...) {
    va_list arguments;
    if (++faults->errors > FAULT_MAX_SHOWN + 1)
        return;
    va_start(arguments, format);
    report(faults, line, "", format, arguments);
    va_end(arguments);
}

void Faults_Warning(Faults *faults, int line, const char *format, ...) {
    va_list arguments;
    if (++faults->warnings > FAULT_MAX_SHOWN + 1)
        return;
    va_start(arguments, format);
    report(faults, line, "warning: ", format, arguments);
    va_end(arguments);
}

void Faults_Print(void *stream, const char *message) {
    fprintf(stream, "%s\n", message);
}

static bool alike(char a, char b) {
    return (a | 0x20) == (b | 0x20);
}

static int least(int a, int b) {
    return a < b ? a : b;
}

/* Letters added, dropped, changed or swapped with a neighbour. */
static int edit_distance(const char *a, int a_length, const char *b, int b_length) {
    int rows[3][HINT_LONGEST + 1] = {{0}};
    for (int i = 0; i <= a_length; i++) {
        int *row = rows[i % 3];
        const int *above = rows[(i + 2) % 3], *two_above = rows[(i + 1) % 3];
        for (int j = 0; j <= b_length; j++) {
            if (i == 0 || j == 0) {
                row[j] = i + j;
                continue;
            }
            row[j] =
                least(least(above[j], row[j - 1]) + 1, above[j - 1] + (alike(a[i - 1], b[j - 1]) ? 0 : 1));
            if (i > 1 && j > 1 && alike(a[i - 1], b[j - 2]) && alike(a[i - 2], b[j - 1]))
                row[j] = least(row[j], two_above[j - 2] + 1);
        }
    }
    return rows[a_length % 3][b_length];
}

void Hint_Start(Hint *hint, const char *typed) {
    size_t length = strlen(typed);
    hint->typed = typed;
    hint->distance = length > HINT_LONGEST ? 0 : (length < 5 ? 2 : 3 + (int)length / 10);
    hint->text[0] = '\0';
}

void Hint_Offer(Hint *hint, const char *word) {
    size_t length = strlen(word);
    if (length > HINT_LONGEST || abs((int)length - (int)strlen(hint->typed)) >= hint->distance)
        return;
    int distance = edit_distance(hint->typed, (int)strlen(hint->typed), word, (int)length);
    if (distance >= hint->distance)
        return;
    hint->distance = distance;
    snprintf(hint->text, sizeof hint->text, "; did you mean '%.64s'?", word);
}

const char *Hint_Among(Hint *hint, const char *typed, const char *const *words) {
    Hint_Start(hint, typed);
    for (; *words; words++)
        Hint_Offer(hint, *words);
    return hint->text;
}
