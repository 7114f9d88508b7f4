/* Private to the readers of INI files: a text that players will read. */
#ifndef CINE_SHOWN_TEXT_H
#define CINE_SHOWN_TEXT_H
#include "CINE/ini_file.h"

#include <stdint.h>

enum {
    SHOWN_TEXT_MAX = 2000, /* bytes */
    SHOWN_ANSWER_MAX = 255 /* letters in a row of the game's menu */
};

/* Turns \n into a line break, in place. Returns false after a fault: the text is too long, or the font lacks
 * one of its letters. */
bool ShownText_Read(char *text, Faults *faults, int line);
/* For a text that has been read. NULL, or why it cannot be an answer. */
const char *ShownText_WhyNoAnswer(const char *text);
/* For an entry whose value is such a text. ; and # are common in sentences, so what the author meant by one
 * cannot be told. */
void ShownText_WarnOfComment(const IniEntry *entry, Faults *faults);
/* The milliseconds that it takes to read. */
int32_t ShownText_ReadingTime(const char *text);

#endif
