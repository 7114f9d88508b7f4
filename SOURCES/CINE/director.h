/* The director chooses what is shown. A host tells it what happens, and draws the views that it returns. */
#ifndef CINE_DIRECTOR_H
#define CINE_DIRECTOR_H
#include "CINE/camera/camera.h"
#include "CINE/cutscene/cutscene.h"
#include "CINE/players/players.h"
#include "CINE/ui/ui.h"

/* Forgets everything and sets every setting to its default. */
void Director_Start(CineHosts hosts);
/* Every setting in turn, from 0; NULL past the last. */
const Setting *Director_Setting(int index);

/* ---- A turn of the game's main loop, in order ---- */

void Director_BeginTick(void);
/* not in blend { */
/* Once the keys are read, and before the world moves. */
void Director_PlayCutscene(PlaybackFrame frame);
/* After the game's own actors have moved. */
void Director_StepPlayers(void);
/* } not in blend */
/* Just before the world is drawn. */
void Director_Tick(void);
/* Before each drawing of the world. `held` is for a drawing outside the main loop, as behind a menu,
 * where no time passes. The views last until the next call. */
const CineViews *Director_Views(bool held);

/* ---- At any time ---- */

/* The game's camera is being moved, or the game is doing something that cuts. Tell HANDOFF_FOLLOW each time
 * that the follow camera aims. `zone` counts only for HANDOFF_ZONE_IN. */
void Director_Handoff(HandoffCause cause, int32_t zone);

/* not in blend { */
/* Brings the folders below, which never call back, up to date with the recording's mode, the cutscene's shot
 * and the party. The calls above do so themselves; a console line needs it before and after. */
void Director_PassOnNews(void);
/* Frees what it holds. It may be called before any start. */
void Director_Stop(void);
/* } not in blend */

#endif
