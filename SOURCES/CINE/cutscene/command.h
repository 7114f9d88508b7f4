/* The forms of the console's `cine` that play timelines. */
#ifndef CINE_CUTSCENE_COMMAND_H
#define CINE_CUTSCENE_COMMAND_H
#include <stdbool.h>

#define CINE_USAGE                                                                                    \
    "cine play NAME | stop | skip | pause | seek SECONDS | reload | list | edit NAME | fly | pose | " \
    "vars | set MOD NAME VALUE | answer CHOICE N | actors | labels 0/1 | anim SLOT N | menu | version"

void CutsceneCommand_Reset(void);
/* What follows `cine`. Returns false after saying what was wrong. */
bool CutsceneCommand_Run(const char *rest);
/* The file of the cutscene that the user has named, until the mod folder is read again. NULL after saying
 * that there is none. */
const char *CutsceneCommand_Find(const char *typed);
/* At the top of each tick. A line typed within a tick is replayed at another point of it, so while a
 * recording is made or played, the commands that change the game wait for this. */
void CutsceneCommand_RunWaiting(void);

#endif
