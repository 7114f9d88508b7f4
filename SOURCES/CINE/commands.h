/* The director's console lines. */
#ifndef CINE_COMMANDS_H
#define CINE_COMMANDS_H
#include <stdbool.h>

/* not in blend { */
typedef struct {
    const char *name, *usage, *help;
    /* Takes the rest of the line. Returns false after saying what was wrong. */
    bool (*run)(const char *rest);
} CineCommand;

/* Every command in turn, from 0; NULL past the last. The variables are the director's settings. */
const CineCommand *Commands_At(int index);
/* } not in blend */

/* Runs one line, such as a variable with or without a new value. Returns false after saying what was
 * wrong. */
bool Commands_Run(const char *line);

#endif
