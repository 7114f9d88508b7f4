/* The stage: the test island, a hero and a stand-in camera, as a host for the director. Like the director it
 * is one to a process. Its frames depend only on the calls made here, and are the same on every platform. */
#ifndef STAGE_STAGE_H
#define STAGE_STAGE_H
#include "CINE/view.h"
#include "stage/setup.h"

/* Starts a new game, with every variable at its default. */
void Stage_Start(const StageSetup *setup);
void Stage_Stop(void);
void Stage_Resize(int32_t w, int32_t h);

/* One line of the director's console or the stage's own. Returns 0 after printing what was wrong. */
int Stage_Run(const char *line);
void Stage_Tick(const StageInput *input, int32_t dt_ms);
/* The last tick's frame, which the caller may draw over. It lasts until the next call. Drawing changes
 * nothing, so frames may be left out. */
CinePicture Stage_Draw(void);

/* The last tick's views: always at least one. Indoors their focal length is LENS_ISOMETRIC. */
const CineViews *Stage_Views(void);

#endif
