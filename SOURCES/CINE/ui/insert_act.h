/* Adds an act to a timeline's file. It only inserts: every other byte stays, and no other act moves in
 * time. */
#ifndef CINE_UI_INSERT_ACT_H
#define CINE_UI_INSERT_ACT_H
#include "CINE/faults.h"
#include "CINE/ui/shot_line.h"

/* The new text, for free(), or NULL after a fault. The act goes after those of its time, as far as that can
 * be done without coming between an act and one that is timed from it. */
char *InsertAct_InText(const char *text, size_t size, const ShotLine *line, Faults *faults);
/* Returns false after a fault, with the file as it was. */
bool InsertAct_InFile(const char *path, const ShotLine *line, Faults *faults);

#endif
