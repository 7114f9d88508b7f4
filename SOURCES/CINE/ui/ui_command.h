/* The forms of `cine` that are for making a cutscene. */
#ifndef CINE_UI_COMMAND_H
#define CINE_UI_COMMAND_H
#include <stdbool.h>

/* Both take the line after "cine". */
bool UiCommand_Takes(const char *line);
/* Returns false after saying what was wrong. */
bool UiCommand_Run(const char *line);

#endif
