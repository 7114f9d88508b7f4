/* Where the console's words go: to the terminal, and for a moment to the window. */
#ifndef PLAY_MESSAGES_H
#define PLAY_MESSAGES_H
#include <stdbool.h>
#include <stdint.h>

/* For StageSetup. Outside a job, the first writes to standard output and the second to standard error. */
void Messages_Print(const char *line);
void Messages_Log(const char *line);

/* What is printed during a job is held until its end, and is an error if it failed. Returns `ok`. */
void Messages_Begin(void);
bool Messages_End(bool ok);
/* Runs console lines, joined by semicolons, as far as the first that fails. Returns false then. */
bool Messages_Run(const char *lines);
/* The same for lines that the user did not ask for: only a failure is told. */
bool Messages_RunQuietly(const char *lines);

/* The first lines of what was last said, or "" once that has been shown for long enough. */
const char *Messages_Latest(void);
void Messages_Pass(int32_t ms);

#endif
