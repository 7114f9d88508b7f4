/* The forms of the console's `cine` that play timelines. */
#ifndef CINE_CUTSCENE_COMMAND_H
#define CINE_CUTSCENE_COMMAND_H
#include <stdbool.h>

void CutsceneCommand_Reset(void);
/* What follows `cine`. Returns false after saying what was wrong. */
bool CutsceneCommand_Run(const char *rest);
/* At the top of each tick. A line typed within a tick is replayed at another point of it, so while a
 * recording is made or played, the commands that change the game wait for this. */
void CutsceneCommand_RunWaiting(void);

#endif
