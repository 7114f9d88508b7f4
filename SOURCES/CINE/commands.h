/* The console lines that both hosts take. */
#ifndef CINE_COMMANDS_H
#define CINE_COMMANDS_H

typedef struct {
    const char *name, *usage, *help;
    /* Takes the rest of the line. Returns 0 after saying what was wrong. */
    int (*run)(const char *rest);
} CineCommand;

/* Every command in turn, from 0; NULL past the last. The variables are in vars.h. */
const CineCommand *Commands_At(int index);
/* Runs one line: a command, or a variable with or without a new value. Returns 0 after saying what was
 * wrong. */
int Commands_Run(const char *line);

#endif
