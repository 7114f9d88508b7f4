/* `cine edit`: plays a cutscene for its author, takes up each save of it, and leaves the game as it was. */
#ifndef CINE_UI_EDITOR_H
#define CINE_UI_EDITOR_H
#include "CINE/ui/shot_line.h"

/* Returns false after saying why not. A file with faults is taken, and waits for its next save. */
bool Editor_Open(const char *path);
/* Puts the game back. */
void Editor_Close(void);
/* For a game that is being replaced, and so is not put back. */
void Editor_Drop(void);
bool Editor_IsOpen(void);
/* Once a tick, before the keys are read: the only moment at which the game can be put back. */
void Editor_BeginTick(void);
void Editor_Watch(int32_t elapsed_ms);
/* The first half of that, for a host that must close its dialogue box before Editor_Reload. */
bool Editor_SeesSave(int32_t elapsed_ms);

void Editor_Reload(void);
/* From the start of the playing cutscene. With none, or for the `whole_chain`, it puts the game back
 * first. */
void Editor_Restart(bool whole_chain);
/* Into the file of the playing cutscene. */
void Editor_Insert(const ShotLine *line);
/* Lines for the screen; "" while all is well. */
const char *Editor_Faults(void);

#endif
