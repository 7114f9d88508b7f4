/* What an index tells of its run, for people: the program, its version, and what the route gave. They are
 * comments in the index, so one of 0.1 has none, and a reader of 0.1 passes over them. */
#ifndef CINE_INDEX_NOTES_H
#define CINE_INDEX_NOTES_H
#include "common/files.h"

#include <stdio.h>

/* All zero is none. No text has a control character. */
typedef struct {
    char *program, *version; /* each may be NULL */
    FileList given;          /* from RouteLines_Make */
    bool is_stopped;         /* by --expect, at its last frame */
} IndexNotes;

/* A copy, for free(), in which a question mark stands for each control character and each stray byte. */
char *IndexNotes_Clean(const char *text);
/* Writes those that it has. */
void IndexNotes_Write(const IndexNotes *notes, FILE *out);
/* Takes the text after a comment's '#', if it is a note. */
void IndexNotes_Read(IndexNotes *notes, const char *comment);
void IndexNotes_Free(IndexNotes *notes);

/* The lines that were given to `a` and not to `b`, in their order. */
FileList IndexNotes_OnlyIn(const IndexNotes *a, const IndexNotes *b);

#endif
