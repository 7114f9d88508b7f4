#include "CINE/shown_text.h"

#include "CINE/lettering.h"
#include "CINE/typed_text.h"
#include "CINE/utf8.h"

#include <string.h>

bool ShownText_Read(char *text, Faults *faults, int line) {
    char letters[SHOWN_TEXT_MAX + 1], *out = text;
    for (const char *in = text; *in; in++) {
        const bool escaped = in[0] == '\\' && (in[1] == 'n' || in[1] == '\\');
        if (escaped)
            in++;
        *out++ = (char)(escaped && *in == 'n' ? '\n' : *in);
    }
    *out = '\0';
    if (out - text > SHOWN_TEXT_MAX) {
        Faults_Error(faults, line, "this text is longer than the limit of %d bytes", SHOWN_TEXT_MAX);
        return false;
    }
    const char *lacking = Lettering_Convert(text, letters), *end = lacking;
    const int32_t code = lacking ? Utf8_Next(&end) : UTF8_INVALID;
    if (code != UTF8_INVALID) /* which the INI reader has reported */
        Faults_Error(faults, line, "the game's font has no '%.*s' (U+%04X)", (int)(end - lacking), lacking,
                     (unsigned)code);
    return !lacking;
}

static size_t count_letters(const char *text) {
    char letters[SHOWN_TEXT_MAX + 1];
    Lettering_Convert(text, letters);
    return strlen(letters);
}

const char *ShownText_WhyNoAnswer(const char *text) {
    if (strchr(text, '\n'))
        return "an answer is one line of the game's menu, so it cannot hold \\n";
    if (count_letters(text) > SHOWN_ANSWER_MAX)
        return "the game's menu takes answers of at most 255 letters";
    return text[strspn(text, " ")] ? NULL : "an answer needs a text";
}

void ShownText_WarnOfComment(const IniEntry *entry, Faults *faults) {
    const char *end = *entry->value == '"' ? TypedText_QuotedEnd(entry->value) : NULL;
    if (entry->comment && !TypedText_QuoteLength(entry->value))
        Faults_Warning(faults, entry->line,
                       "the text ends at ' ;', which starts a comment; put the text in quotes");
    else if (strstr(end ? end : entry->value, " # "))
        Faults_Warning(faults, entry->line,
                       "what follows ' #' is shown as a part of the text; start a comment with ' ;', or put "
                       "the whole text in quotes");
}

int32_t ShownText_ReadingTime(const char *text) {
    enum {
        TIME_TO_NOTICE = 1000,
        TIME_A_LETTER = 60
    };
    return TIME_TO_NOTICE + TIME_A_LETTER * (int32_t)count_letters(text);
}
