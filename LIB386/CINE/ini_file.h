/* The one INI reader: UTF-8, any line ending and indentation, values and headings of any length. A line that
   starts with ;, # or // is a comment, and so is what follows " ;" outside double quotes. No heading, key or
   value holds a control character other than a tab. */
#ifndef CINE_INI_FILE_H
#define CINE_INI_FILE_H
#include "CINE/faults.h"

#include <stdbool.h>

typedef struct {
    const char *key;     /* never empty */
    char *value;         /* trimmed, with its quotes; the callback may cut it up */
    const char *comment; /* what followed " ;", or NULL */
    int line;
} IniEntry;

/* Texts last only until the callback returns. */
typedef struct {
    void (*section)(void *user, char *heading, int line); /* what is between the brackets, trimmed */
    /* Not called for keys above the first heading or under a broken one: those are faults. */
    void (*entry)(void *user, const IniEntry *entry);
    void *user;
} IniHandler;

/* Both go on past a bad line, so that one run shows every fault, and return true if no error was added
   to `faults`, by themselves or by the callbacks. */
bool IniFile_Parse(const char *text, size_t size, const IniHandler *handler, Faults *faults);
/* As IniFile_Parse, and also gives `stray` each faulty line that the handler does not get. */
typedef void IniStray(void *user, const char *line);
bool IniFile_ParseWithStrays(const char *text, size_t size, const IniHandler *handler, IniStray *stray,
                             Faults *faults);
/* Sets faults->file to `path`. Refuses a file of more than `limit` bytes unread. */
bool IniFile_Read(const char *path, size_t limit, const IniHandler *handler, Faults *faults);

/* The first half of IniFile_Read: the bytes, for free(), or NULL after a fault. */
char *IniFile_Load(const char *path, size_t limit, size_t *size, Faults *faults);

#endif
